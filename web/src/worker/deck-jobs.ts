import type { Completion } from '../../../src/domain/decks/completion.js';
import type { Simulation } from '../../../src/domain/decks/simulate.js';
import type { Schemas } from '../api/types.js';
import type { Deal } from './jobs.js';

export type { Completion, Simulation };

/** What the workshop's editor holds. */
export interface Draft {
  readonly text: string;
  /** The text is CSV, from a file of this name. */
  readonly sheet?: string;
}

export interface DraftFault {
  readonly line: number;
  readonly field: string | null;
  readonly detail: string;
}

export interface DraftCard {
  readonly line: number;
  readonly name: string;
  /** Null while it has faults. */
  readonly face: Schemas['NinjitsuCard'] | null;
  readonly faults: readonly DraftFault[];
}

export interface Inspection {
  /** Null while there are faults. */
  readonly deck: Schemas['NinjitsuDeck'] | null;
  /** Those that belong to no card. */
  readonly faults: readonly DraftFault[];
  readonly cards: readonly DraftCard[];
}

/** A deck, and the shipped decks that are shuffled in with it. */
export interface Mix {
  readonly deck: Schemas['NinjitsuDeck'];
  readonly shipped: readonly string[];
  readonly seats: number;
}

export interface DeckJobs {
  open: { input: { from: File | Schemas['NinjitsuDeck'] }; output: Draft };
  inspect: { input: Draft; output: Inspection };
  complete: { input: { text: string; caret: number }; output: Completion };
  /** Its progress is the number of games played. */
  simulate: { input: Mix & { games: number }; output: Simulation & { names: Record<string, string> } };
  /** Each hand begins with the cards given, and chance fills it. One more stands for the top of the deck. */
  arrange: { input: Mix & { hands: readonly (readonly string[])[]; seed: string }; output: Deal['terms'] };
}
