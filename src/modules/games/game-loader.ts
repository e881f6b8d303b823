import { Injectable } from '@nestjs/common';
import { evolve } from '../../domain/match/evolve.js';
import { cloneMatch } from '../../domain/match/state.js';
import { sealerOf } from '../../domain/record/chain.js';
import { DamagedGame } from '../../infra/event-store/damaged-game.js';
import { EventReader, type StoredHead } from '../../infra/event-store/event-reader.js';
import { parsedEvent } from '../../infra/event-store/event-row.js';
import { requireWhole } from '../../infra/event-store/fold-stored.js';
import { nodePrimitives } from '../../infra/platform/node-primitives.js';
import { GameCache } from './game-cache.js';
import { GameHistory } from './game-history.js';
import { GameTitles } from './game-titles.js';
import type { Game } from './game.js';

/** Folds games from their events, through a bounded cache that is never taken for the truth. */
@Injectable()
export class GameLoader {
  private readonly cache = new GameCache();
  private readonly loading = new Map<string, Promise<Game | undefined>>();

  constructor(
    private readonly reader: EventReader,
    private readonly history: GameHistory,
    private readonly titles: GameTitles,
  ) {}

  /** Perhaps out of date: good only for deciding an append, which is conditional. */
  cached(id: string): Game | undefined {
    return this.cache.get(id);
  }

  /** The game as the database has it now. Throws `DamagedGame`. */
  async current(id: string): Promise<Game | undefined> {
    const cached = this.cache.get(id);
    const stored = await this.reader.head(id);
    if (stored?.damage) throw new DamagedGame(id, stored.damage);
    if (cached && stored?.head === cached.state.head) return cached;
    const game = (cached && (await this.catchUp(cached, stored))) ?? (await this.loadOnce(id, stored));
    if (!game) this.forget(id);
    // A commit may have overtaken this read.
    else if (this.cache.get(id) === cached) this.remember(game);
    return game;
  }

  remember(game: Game): void {
    this.cache.set(game);
    this.history.reached(game.state);
  }

  forget(id: string): void {
    this.cache.delete(id);
    this.history.forget(id);
  }

  /** Undefined if the stored history is not the cached one continued, as after a restore, or is far ahead of it. */
  private async catchUp(cached: Game, stored: StoredHead | undefined): Promise<Game | undefined> {
    const { rows, isFull } = await this.reader.slice(cached.state.id, cached.state.version - 1);
    const [known, ...tail] = rows;
    if (isFull || known?.hash !== cached.state.head) return undefined;
    const state = cloneMatch(cached.state);
    try {
      for (const row of tail) evolve(state, parsedEvent(row));
    } catch {
      // A fold from the start will name the damage.
      return undefined;
    }
    const isWhole =
      state.version === cached.state.version + tail.length && state.version >= (stored?.version ?? 0);
    return isWhole
      ? { state, secrets: cached.secrets, sealer: cached.sealer, title: cached.title }
      : undefined;
  }

  /** Those who ask while a game is being loaded share that work, and then look for what came after it. */
  private async loadOnce(id: string, stored: StoredHead | undefined): Promise<Game | undefined> {
    const running = this.loading.get(id);
    const shared = running && (await running);
    if (shared && shared.state.head === stored?.head) return shared;
    const caughtUp = shared && (await this.catchUp(shared, stored));
    if (caughtUp) return caughtUp;
    const loading = this.load(id, stored).finally(() => this.loading.delete(id));
    this.loading.set(id, loading);
    return loading;
  }

  private async load(id: string, stored: StoredHead | undefined): Promise<Game | undefined> {
    const [secrets, title] = await Promise.all([this.reader.secrets(id), this.titles.of(id)]);
    if (!secrets) return undefined;
    const state = requireWhole(await this.history.latest(id), stored);
    return { state, secrets, sealer: sealerOf(nodePrimitives, id, secrets.seed), title };
  }
}
