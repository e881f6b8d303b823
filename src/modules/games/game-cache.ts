import { LRUCache } from 'lru-cache';
import { hasEnded } from '../../domain/match/state.js';
import type { Terms } from '../../domain/match/terms.js';
import type { Game } from './game.js';

const SHELF_BYTES = 32 * 1024 * 1024;
export const MAX_ENDED_GAMES = 500;
const BYTES_PER_GAME = 6000;
/** Decks take several times their JSON in memory, with the cards and texts made from them. */
const BYTES_PER_DECK_CHARACTER = 8;

const estimates = new WeakMap<Terms, number>();

function estimatedBytes({ state: { terms } }: Game): number {
  let bytes = estimates.get(terms);
  if (bytes === undefined) {
    bytes = BYTES_PER_GAME + BYTES_PER_DECK_CHARACTER * JSON.stringify(terms.decks).length;
    estimates.set(terms, bytes);
  }
  return bytes;
}

const SHELF = { maxSize: SHELF_BYTES, sizeCalculation: estimatedBytes };

/** The games used last. Ended ones are kept apart, or a run of quick games would push out those played by post. */
export class GameCache {
  private readonly live = new LRUCache<string, Game>(SHELF);
  private readonly ended = new LRUCache<string, Game>({ ...SHELF, max: MAX_ENDED_GAMES });

  get(id: string): Game | undefined {
    return this.live.get(id) ?? this.ended.get(id);
  }

  set(game: Game): void {
    const [shelf, other] = hasEnded(game.state) ? [this.ended, this.live] : [this.live, this.ended];
    other.delete(game.state.id);
    shelf.set(game.state.id, game);
  }

  delete(id: string): void {
    this.live.delete(id);
    this.ended.delete(id);
  }
}
