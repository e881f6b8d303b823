import { LRUCache } from 'lru-cache';
import type { ChainEvent } from '../../domain/match/events.js';
import { rulesetOf } from '../../domain/match/state.js';
import type { Terms } from '../../domain/match/terms.js';
import type { DomainEvent, Move } from '../../domain/rules/ruleset.js';
import { strongMove } from '../../domain/strategy/levels.js';
import { type Review, reviewGame } from '../../domain/strategy/review.js';
import { Rng } from '../../domain/strategy/rng.js';
import type { Situation } from '../../domain/strategy/strategy.js';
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

export interface ReviewTask {
  readonly gameId: string;
  readonly events: readonly ChainEvent[];
  readonly effort: number;
  readonly searchPriority: SearchPriority['flag'];
}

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

export function review({ gameId, events, effort, searchPriority }: ReviewTask): Review {
  return reviewGame(gameId, events, { effort, pause: () => waitForSpareCore(searchPriority) });
}
