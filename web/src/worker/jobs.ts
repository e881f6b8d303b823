import type { GameView, Replay, Schemas } from '../api/types.js';
import type { Language } from '../platform/language.js';
import type { DeckJobs } from './deck-jobs.js';

/** What this browser holds the server to, for one game. */
export interface Kept {
  /** As it was first seen. A later one never replaces it. */
  readonly commitment: string;
  /** Oldest first. A host sends one for each bot as well. */
  readonly entropies: readonly string[];
  /** The first and the latest. */
  readonly receipts: readonly Schemas['Receipt'][];
}

export type Move = Schemas['Move'];

/** A new game, whose other seats make the `replies` in turn, and then play as casual bots. */
export interface Deal {
  readonly terms: {
    ruleset: string;
    seed: string;
    deal: readonly string[];
    options?: object;
    decks?: Record<string, object>;
  };
  readonly names: readonly string[];
  readonly replies: readonly Move[];
  /** The player moves for every seat, and sees the table of the one that is asked. */
  readonly isSolo?: boolean;
}

/** A recorded game as far as event `seq`. Its other seats go on as strong bots. */
export interface Fork {
  readonly file: Blob;
  readonly seq: number;
}

export interface SeatMove {
  readonly seat: number;
  readonly move: Move;
}

/** A local game from one decision of the player's to the next, through the player's eyes. */
export interface Stretch {
  /** By every seat, since the game's origin. */
  readonly made: readonly SeatMove[];
  /** It has the frames of this stretch alone. */
  readonly replay: Replay;
  readonly view: GameView;
}

export interface Jobs extends DeckJobs {
  verify: { input: { file: Blob; kept: Record<string, Kept> }; output: Schemas['AuditReport'] };
  replay: { input: { file: Blob; as: number | 'all' | 'spectator'; after: number }; output: Replay };
  review: { input: { file: Blob }; output: Schemas['Review'] };
  /** The worker remembers no game, so a move is taken back by forgetting it. Without a `move`, the game begins. */
  play: {
    input: { origin: Deal | Fork; seat: number; made: readonly SeatMove[]; move?: Move };
    output: Stretch;
  };
}

export type Job = {
  [Name in keyof Jobs]: { name: Name; language: Language } & Jobs[Name]['input'];
}[keyof Jobs];

export type Answer<Output> =
  { output: Output } | { error: string } | { isLoaded: false } | { progress: number };
