import { Injectable } from '@nestjs/common';
import { isPassing } from '../../../infra/database/failures.js';
import { DamagedGame } from '../../../infra/event-store/damaged-game.js';
import { EventReader } from '../../../infra/event-store/event-reader.js';
import { EventWriter } from '../../../infra/event-store/event-writer.js';
import { ProjectionBacklog } from '../../../infra/event-store/projection-backlog.js';
import {
  type BackgroundProjection,
  type InlineProjection,
  Projections,
} from '../../../infra/event-store/projection.js';
import { describeError } from '../../../infra/platform/log.js';
import { OperatorError } from '../../../infra/platform/operator-error.js';
import { OperatorTasks, type TaskOutput } from '../../../infra/platform/operator-tasks.js';
import { Overloaded } from '../../../infra/platform/overloaded.js';
import { GameRepairs } from '../game-repairs.js';
import { ProjectionLedger } from './projection-ledger.js';
import { ProjectionRunner } from './projection-runner.js';

type Advance = (games: number) => Promise<void>;
type Report = (gameId: string, error: unknown) => void;

function complaint(id: string, error: unknown): string {
  return error instanceof DamagedGame
    ? `Game ${id} is set aside: ${error.reason}.`
    : `Game ${id} failed: ${describeError(error).message}`;
}

/** `makimono rebuild [NAME]`: makes projections again from the events, also while games are played. */
@Injectable()
export class Rebuild {
  constructor(
    private readonly projections: Projections,
    private readonly reader: EventReader,
    private readonly writer: EventWriter,
    private readonly repairs: GameRepairs,
    private readonly ledger: ProjectionLedger,
    private readonly backlog: ProjectionBacklog,
    private readonly runner: ProjectionRunner,
    tasks: OperatorTasks,
  ) {
    tasks.register('rebuild', ({ name }, output) => this.run(name, output));
  }

  private async run(name: string | undefined, output: TaskOutput): Promise<number> {
    const chosen = this.projections.all.filter(
      (projection) => name === undefined || projection.name === name,
    );
    if (chosen.length === 0) {
      const names = this.projections.all.map((projection) => projection.name).join(', ');
      throw new OperatorError(`No projection is called "${name ?? ''}". These are: ${names}.`);
    }
    const inline = chosen.filter((projection) => projection.kind === 'inline');
    const background = chosen.filter((projection) => projection.kind === 'background');
    const total = (await this.reader.gameCount()) * (1 + background.length);
    let done = 0;
    const advance = (games: number): Promise<void> =>
      output.progress(Math.min((done += games), total), total);
    const failed = new Set<string>();
    const report = (id: string, error: unknown): void => {
      if (!failed.has(id)) output.print(complaint(id, error));
      failed.add(id);
    };

    const games = await this.restoreAll(inline, advance, report);
    for (const projection of background) await this.replay(projection, advance, report);

    const rebuilt = games - failed.size;
    output.print(`Rebuilt ${name ?? 'the read models'} of ${rebuilt} game${rebuilt === 1 ? '' : 's'}.`);
    if (failed.size === 0) return 0;
    output.print(`${failed.size} could not be rebuilt. Mend the cause, and run this again.`);
    return 1;
  }

  /** Folds every game from its stored events, which also takes back those that have been mended. */
  private async restoreAll(
    inline: readonly InlineProjection[],
    advance: Advance,
    report: Report,
  ): Promise<number> {
    let games = 0;
    for await (const id of this.reader.gameIds()) {
      await this.repairs.restore(id, inline).catch((error: unknown) => {
        if (isPassing(error) && !(error instanceof Overloaded)) throw error;
        report(id, error);
      });
      games++;
      await advance(1);
    }
    await this.writer.deleteStrayRows(inline);
    return games;
  }

  /** Serving instances may take some of the steps. Either way, each event is applied once. */
  private async replay(projection: BackgroundProjection, advance: Advance, report: Report): Promise<void> {
    await this.ledger.restart(projection);
    await this.backlog.retryAll(projection);
    for (;;) {
      const progress = (await this.ledger.progress([projection.name])).get(projection.name);
      if (!progress || progress.caughtUp) return;
      const { games, failures } = await this.runner.catchUp(projection, progress);
      for (const [id, error] of failures) report(id, error);
      await advance(games);
    }
  }
}
