import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { hasEnded, type MatchState } from '../../domain/match/state.js';
import { idSchema } from '../../domain/match/terms.js';
import { DamagedGame } from '../../infra/event-store/damaged-game.js';
import { Problem } from '../../infra/http/problem.js';
import { OperatorError } from '../../infra/platform/operator-error.js';
import { OperatorTasks, type TaskArguments, type TaskOutput } from '../../infra/platform/operator-tasks.js';
import { GameCommands } from '../games/game-commands.js';
import { GameIndex } from '../games/game-index.js';
import { PlayersService } from '../players/players.service.js';
import { Removals } from './removals.js';
import { SignIns } from './sign-ins.js';

const MAX_FOUND = 50;

function idIn({ id = '' }: TaskArguments): string {
  const parsed = idSchema.safeParse(id.trim().toLowerCase());
  if (!parsed.success) throw new OperatorError(`"${id}" is not an id. An id is a UUID.`);
  return parsed.data;
}

/** `makimono player …` and `makimono game …`. */
@Injectable()
export class OperatorCommands {
  constructor(
    private readonly players: PlayersService,
    private readonly signIns: SignIns,
    private readonly removals: Removals,
    private readonly games: GameIndex,
    private readonly commands: GameCommands,
    tasks: OperatorTasks,
  ) {
    const answers: Record<string, (args: TaskArguments) => Promise<string>> = {
      'player find': ({ text = '' }) => this.find(text),
      'player link': (args) => this.link(idIn(args)),
      'player ban': (args) => this.ban(idIn(args)),
      'player unban': (args) => this.unban(idIn(args)),
      'game cancel': (args) => this.cancel(idIn(args)),
    };
    tasks.register('game cancel-all', ({ before = '' }, output) => this.cancelAll(before, output));
    for (const [name, answer] of Object.entries(answers)) {
      tasks.register(name, async (args, output) => {
        output.print(await answer(args));
        return 0;
      });
    }
  }

  private async find(text: string): Promise<string> {
    const rows = await this.players.search(text, MAX_FOUND + 1);
    if (rows.length === 0) throw new OperatorError(`No player’s name or address holds "${text}".`);
    const lines = rows
      .slice(0, MAX_FOUND)
      .map(({ id, name, createdAt, bannedAt }) =>
        [id, createdAt.toISOString().slice(0, 10), bannedAt ? 'banned' : 'active', name].join('  '),
      );
    return [...lines, ...(rows.length > MAX_FOUND ? [`These are the newest ${MAX_FOUND}.`] : [])].join('\n');
  }

  private async link(id: string): Promise<string> {
    const { name, bannedAt } = await this.player(id);
    if (bannedAt) throw new OperatorError(`${name} is banned. Run "makimono player unban ${id}" first.`);
    return this.signIns.operatorLink(id);
  }

  private async ban(id: string): Promise<string> {
    const { name } = await this.player(id);
    await this.removals.ban(id);
    return `${name} is banned.`;
  }

  private async unban(id: string): Promise<string> {
    const { name, bannedAt } = await this.player(id);
    if (!bannedAt) return `${name} is not banned.`;
    await this.removals.unban(id);
    return `${name} can sign in again.`;
  }

  private async cancel(id: string): Promise<string> {
    const after = await this.commands
      .submit(id, ({ state }) => (hasEnded(state) ? null : { by: 'operator', command: { type: 'cancel' } }))
      .catch((error: unknown) => {
        if (error instanceof DamagedGame) {
          throw new OperatorError(
            `${error.message} It cannot be cancelled, and is set aside: it is in no list and on no clock.`,
          );
        }
        const isUnknown = error instanceof Problem && error.code === 'game-not-found';
        throw isUnknown ? new OperatorError(`No game has the id ${id}.`) : error;
      });
    if (after.state.status === 'finished')
      throw new OperatorError('The game has finished, and its result stands.');
    return 'The game is cancelled.';
  }

  /** For after a restore, when the seeds of unended games may have been shown in records that the backup is older than. */
  private async cancelAll(before: string, output: TaskOutput): Promise<number> {
    const time = z.iso.datetime({ offset: true }).safeParse(before.trim());
    if (!time.success)
      throw new OperatorError(`"${before}" is not a time. Write it as 2027-01-31T18:00:00Z.`);
    const isAtRisk = (state: MatchState): boolean =>
      !hasEnded(state) && Date.parse(state.createdAt) <= Date.parse(time.data);
    const ids = await this.games.unendedGameIds();
    let cancelled = 0;
    for (const [index, id] of ids.entries()) {
      try {
        const { state } = await this.commands.submit(id, (game) =>
          isAtRisk(game.state) ? { by: 'operator', command: { type: 'cancel' } } : null,
        );
        if (state.cancellation === 'operator') cancelled++;
      } catch (error) {
        if (!(error instanceof DamagedGame)) throw error;
        output.print(`${error.message} It is set aside.`);
      }
      await output.progress(index + 1, ids.length);
    }
    output.print(`Cancelled ${cancelled} game${cancelled === 1 ? '' : 's'}.`);
    return 0;
  }

  private async player(id: string): Promise<{ name: string; bannedAt: Date | null }> {
    const player = await this.players.standing(id);
    if (!player) throw new OperatorError(`No player has the id ${id}. Try "makimono player find NAME".`);
    return player;
  }
}
