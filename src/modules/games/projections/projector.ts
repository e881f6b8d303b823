import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { Tables } from '../../../infra/database/database.js';
import { isPassing } from '../../../infra/database/failures.js';
import { DamagedGame } from '../../../infra/event-store/damaged-game.js';
import { EventReader } from '../../../infra/event-store/event-reader.js';
import type { GameProjection, PageProjection, Projection } from '../../../infra/event-store/projection.js';
import { GameLoader } from '../game-loader.js';
import { GameRepairs } from '../game-repairs.js';
import { ProjectionLedger } from './projection-ledger.js';

/** By game, the error that kept it from being projected. */
export type Failures = Map<string, unknown>;

/** Brings one projection up to date with some games. A game that fails holds up no other. */
@Injectable()
export class Projector {
  constructor(
    private readonly reader: EventReader,
    private readonly loader: GameLoader,
    private readonly repairs: GameRepairs,
    private readonly ledger: ProjectionLedger,
  ) {}

  /** With `evenIfUnchanged`, a background projection is also shown the games that have no new event for it. */
  async project(
    projection: Projection,
    gameIds: readonly string[],
    { evenIfUnchanged = false } = {},
  ): Promise<Failures> {
    if ('applyPage' in projection) return this.applyPage(projection, gameIds);
    const failures: Failures = new Map();
    for (const id of projection.kind === 'inline' ? gameIds : await this.selected(projection, gameIds)) {
      try {
        if (projection.kind === 'inline') await this.repairs.restore(id, [projection]);
        else await this.applyNewEvents(projection, id, evenIfUnchanged);
      } catch (error) {
        if (isPassing(error)) throw error;
        if (error instanceof DamagedGame) await this.repairs.setAside(error);
        failures.set(id, error);
      }
      // The embedded database answers without ever yielding to the event loop.
      await nextTurn();
    }
    return failures;
  }

  private async applyPage(projection: PageProjection, gameIds: readonly string[]): Promise<Failures> {
    try {
      await this.ledger.locked(projection.name, (tables) => projection.applyPage(tables, gameIds));
    } catch (error) {
      if (isPassing(error)) throw error;
      return new Map(gameIds.map((id) => [id, error]));
    }
    projection.applied?.();
    return new Map();
  }

  private async selected(projection: GameProjection, gameIds: readonly string[]): Promise<readonly string[]> {
    if (!projection.select) return gameIds;
    // The heads are read first, since a later event may be what makes a game matter.
    const heads = await this.reader.heads(gameIds);
    const selected = await projection.select(gameIds);
    const others = [...heads].filter(([id]) => !selected.has(id));
    if (others.length > 0) {
      await this.ledger.passOver(projection.name, new Map(others.map(([id, { version }]) => [id, version])));
    }
    return gameIds.filter((id) => selected.has(id));
  }

  private async applyNewEvents(
    projection: GameProjection,
    id: string,
    evenIfUnchanged: boolean,
  ): Promise<void> {
    const { name, wants } = projection;
    for (;;) {
      const from = await this.ledger.position(name, id);
      const state = (await this.loader.current(id))?.state;
      if (!state) return;
      const events = await this.reader.events(
        id,
        from,
        state.version - from,
        wants === 'all' ? undefined : wants,
      );
      if (events.length === 0 && !evenIfUnchanged) return;
      const apply = (tables: Tables): Promise<void> => projection.apply(tables, { state, events });
      if (await this.ledger.advance(name, id, [from, state.version], apply)) return projection.applied?.();
    }
  }
}
