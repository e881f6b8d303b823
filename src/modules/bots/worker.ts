import { LRUCache } from 'lru-cache';
import { rulesetOf } from '../../domain/match/state.js';
import type { Terms } from '../../domain/match/terms.js';
import type { DomainEvent, Move } from '../../domain/rules/ruleset.js';
import { strongMove } from '../../domain/strategy/levels.js';
import { type Review, Reviewer } from '../../domain/strategy/review.js';
import { Rng } from '../../domain/strategy/rng.js';
import type { Situation } from '../../domain/strategy/strategy.js';
import { type EventRow, parsedEvent } from '../../infra/event-store/event-row.js';
import { waitForSpareCore, type SearchPriority } from './search-priority.js';

// What runs in worker threads.

/** All that a thinking bot gets. The long parts are JSON, which is far cheaper to hand to a thread. */
export interface ThinkingTask extends Pick<Situation, 'seat' | 'table' | 'moves'> {
  readonly terms: Pick<Terms, 'ruleset' | 'rulesVersion'>;
  readonly setupJson: string;
  readonly eventsJson: string;
  readonly seed: string;
  readonly effort: number;
}

export interface ReviewStep {
  readonly gameId: string;
  /** How many moves the whole game has. */
  readonly moves: number;
  readonly effort: number;
  /** The next events, or none if those of an earlier step are not yet done. */
  readonly rows: readonly EventRow[];
  /** False once the game's history is too large to keep. */
  readonly remembers: boolean;
  readonly searchPriority: SearchPriority['flag'];
}

/** A step ends with the decision that takes it past this. */
const STEP_MS = 100;

const reviews = new Map<string, { reviewer: Reviewer; rows: EventRow[] }>();

/** A strategy keeps what it has learnt of a deck for as long as it is given the same object. */
const setups = new LRUCache<string, Situation['setup']>({
  max: 16,
  memoMethod: (json) => JSON.parse(json) as Situation['setup'],
});

export function think({
  terms,
  setupJson,
  eventsJson,
  seed,
  effort,
  seat,
  table,
  moves,
}: ThinkingTask): Move {
  const ruleset = rulesetOf({ terms: terms as Terms });
  const events = JSON.parse(eventsJson) as DomainEvent[];
  return strongMove(
    { ruleset, setup: setups.memo(setupJson), seat, table, moves, events },
    new Rng(seed),
    effort,
  );
}

/** Takes a review a little further, and gives the last event that is done. */
export function reviewStep({ gameId, moves, effort, rows, remembers, searchPriority }: ReviewStep): number {
  if (rows[0]?.seq === 1) reviews.set(gameId, { reviewer: new Reviewer(gameId, moves, effort), rows: [] });
  const { reviewer, rows: waiting } = reviewOf(gameId);
  waiting.push(...rows);
  if (!remembers) reviewer.forgetPast();
  waitForSpareCore(searchPriority);
  const until = performance.now() + STEP_MS;
  for (let row = waiting.shift(); row; row = performance.now() < until ? waiting.shift() : undefined) {
    if (row.seq !== reviewer.version + 1)
      throw new Error(`Game ${gameId} lacks event ${reviewer.version + 1}.`);
    reviewer.add(parsedEvent(row));
  }
  return reviewer.version;
}

export function endReview(gameId: string): Review {
  const { reviewer } = reviewOf(gameId);
  reviews.delete(gameId);
  return reviewer.review;
}

function reviewOf(gameId: string): { reviewer: Reviewer; rows: EventRow[] } {
  const review = reviews.get(gameId);
  if (!review) throw new Error(`This thread has no review of game ${gameId} in hand.`);
  return review;
}
