import type { ChainEvent } from '../match/events.js';
import type { Sealer } from '../match/execute.js';
import type { MatchState } from '../match/state.js';
import type { GameSecrets } from '../store/append-statement.js';

/** A game at one version. Many requests share it, so nobody changes its state. */
export interface Game {
  readonly state: MatchState;
  readonly secrets: GameSecrets;
  readonly sealer: Sealer;
}

/** Events that this instance has just committed, and the game after them. */
export interface Commit {
  readonly game: Game;
  readonly events: readonly ChainEvent[];
}
