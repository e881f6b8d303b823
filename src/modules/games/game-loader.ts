import { Injectable } from '@nestjs/common';
import { evolve } from '../../domain/match/evolve.js';
import { cloneMatch } from '../../domain/match/state.js';
import { sealerOf } from '../../domain/record/chain.js';
import { EventReader } from '../../infra/event-store/event-reader.js';
import { foldStored } from '../../infra/event-store/fold-stored.js';
import { nodePrimitives } from '../../infra/platform/node-primitives.js';
import { GameCache } from './game-cache.js';
import type { Game } from './game.js';

/** Folds games from their events, through a bounded cache that is never taken for the truth. */
@Injectable()
export class GameLoader {
  private readonly cache = new GameCache();

  constructor(private readonly reader: EventReader) {}

  /** Perhaps out of date: good only for deciding an append, which is conditional. */
  cached(id: string): Game | undefined {
    return this.cache.get(id);
  }

  /** The game as the database has it now. */
  async current(id: string): Promise<Game | undefined> {
    const cached = this.cache.get(id);
    if (cached && (await this.reader.head(id)) === cached.state.head) return cached;
    const game = (cached && (await this.catchUp(cached))) ?? (await this.load(id));
    if (!game) this.forget(id);
    // A commit may have overtaken this read.
    else if (this.cache.get(id) === cached) this.remember(game);
    return game;
  }

  remember(game: Game): void {
    this.cache.set(game);
  }

  forget(id: string): void {
    this.cache.delete(id);
  }

  /** Undefined if the stored history is not the cached one continued, as after a restore. */
  private async catchUp(cached: Game): Promise<Game | undefined> {
    const [known, ...tail] = await this.reader.events(cached.state.id, cached.state.version - 1);
    if (known?.hash !== cached.state.head) return undefined;
    const state = cloneMatch(cached.state);
    for (const event of tail) evolve(state, event);
    return { state, secrets: cached.secrets, sealer: cached.sealer };
  }

  private async load(id: string): Promise<Game | undefined> {
    const secrets = await this.reader.secrets(id);
    if (!secrets) return undefined;
    const { state } = await foldStored(this.reader, id);
    return { state, secrets, sealer: sealerOf(nodePrimitives, id, secrets.seed) };
  }
}
