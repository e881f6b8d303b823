import { HOST_SEAT } from '../../domain/match/decide/guards.js';
import type { MatchState } from '../../domain/match/state.js';
import type { Terms } from '../../domain/match/terms.js';

const BYTES_PER_GAME = 6000;
/** Decks take several times their JSON in memory, with the cards and texts made from them. */
const BYTES_PER_DECK_CHARACTER = 8;
/** All the shipped decks together stay well below it. */
const LARGE_BYTES = 256 * 1024;

const estimates = new WeakMap<Terms, number>();

/** Spares writing out the decks again, for whoever has just read them as this much JSON. */
export function noteDeckSize(terms: Terms, characters: number): number {
  const bytes = BYTES_PER_GAME + BYTES_PER_DECK_CHARACTER * characters;
  estimates.set(terms, bytes);
  return bytes;
}

/** What a game on these terms takes in memory. */
export function estimatedBytes(terms: Terms): number {
  return estimates.get(terms) ?? noteDeckSize(terms, JSON.stringify(terms.decks).length);
}

export function isLarge(terms: Terms): boolean {
  return estimatedBytes(terms) > LARGE_BYTES;
}

/** What a game costs by itself is charged to the player who chose its terms. */
export function hostOf({ id, seats }: MatchState): string {
  return seats[HOST_SEAT]?.playerId ?? id;
}
