import type { ChainEvent } from '../../domain/match/events.js';
import type { Sealer } from '../../domain/match/execute.js';
import type { MatchState } from '../../domain/match/state.js';
import type { GameSecrets } from '../../infra/event-store/append-statement.js';

/** A game at one version. Many requests share it, so nobody changes its state. */
export interface Game {
  readonly state: MatchState;
  readonly secrets: GameSecrets;
  readonly sealer: Sealer;
  readonly title: string | null;
}

/** Events that this instance has just committed, and the game after them. */
export interface Commit {
  readonly game: Game;
  readonly events: readonly ChainEvent[];
  /** The hash of the event before these; null if they begin the game. */
  readonly follows: string | null;
}
