import { HOST_SEAT } from '../../domain/match/decide/guards.js';
import type { MatchState } from '../../domain/match/state.js';
import type { Terms } from '../../domain/match/terms.js';

const BYTES_PER_GAME = 6000;
/** Decks take several times their JSON in memory, with the cards and texts made from them. */
const BYTES_PER_DECK_CHARACTER = 8;
/** All the shipped decks together stay well below it. */
const LARGE_BYTES = 256 * 1024;

const estimates = new WeakMap<Terms, number>();

/** What a game on these terms takes in memory. */
export function estimatedBytes(terms: Terms): number {
  let bytes = estimates.get(terms);
  if (bytes === undefined) {
    bytes = BYTES_PER_GAME + BYTES_PER_DECK_CHARACTER * JSON.stringify(terms.decks).length;
    estimates.set(terms, bytes);
  }
  return bytes;
}

export function isLarge(terms: Terms): boolean {
  return estimatedBytes(terms) > LARGE_BYTES;
}

/** What a game costs by itself is charged to the player who chose its terms. */
export function hostOf({ id, seats }: MatchState): string {
  return seats[HOST_SEAT]?.playerId ?? id;
}
