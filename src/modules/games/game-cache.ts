import { hasEnded } from '../../domain/match/state.js';
import { FairCache } from '../../infra/platform/fair-cache.js';
import { estimatedBytes, hostOf, isLarge } from './game-weight.js';
import type { Game } from './game.js';

const SHELF_BYTES = 32 * 1024 * 1024;
export const MAX_ENDED_GAMES = 500;

/**
 * The games used last. Ended ones are kept apart, or a run of quick games would push out those played by
 * post. So are those with large decks, of which a few would push out all others.
 */
export class GameCache {
  private readonly live = new FairCache<Game>(SHELF_BYTES);
  private readonly ended = new FairCache<Game>(SHELF_BYTES, Math.floor(SHELF_BYTES / MAX_ENDED_GAMES));
  private readonly large = new FairCache<Game>(SHELF_BYTES);
  private readonly shelves = [this.live, this.ended, this.large];

  get(id: string): Game | undefined {
    return this.live.get(id) ?? this.ended.get(id) ?? this.large.get(id);
  }

  set(game: Game): void {
    const { state } = game;
    const ordinary = hasEnded(state) ? this.ended : this.live;
    const shelf = isLarge(state.terms) ? this.large : ordinary;
    for (const other of this.shelves) if (other !== shelf) other.delete(state.id);
    shelf.set(state.id, game, hostOf(state), estimatedBytes(state.terms));
  }

  delete(id: string): void {
    for (const shelf of this.shelves) shelf.delete(id);
  }
}
