import type { Fault } from '../rules/ruleset.js';

export type RefusalCode =
  | 'invalid-terms'
  | 'not-allowed'
  | 'not-seated'
  | 'not-host'
  | 'removed-by-host'
  | 'seat-not-found'
  | 'already-seated'
  | 'game-full'
  | 'game-started'
  | 'game-not-started'
  | 'game-over'
  | 'too-few-players'
  | 'seat-has-left'
  | 'not-your-turn'
  | 'wrong-decision'
  | 'illegal-move'
  | 'no-standing-orders'
  | 'game-is-timed'
  | 'too-early'
  | 'too-many-changes';

/** A command that the rules turn down. Its message depends on no hidden card. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    detail: string,
    readonly faults: readonly Fault[] = [],
  ) {
    super(detail);
  }
}
