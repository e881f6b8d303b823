import type { GameEvent, LegalMove } from '../api/types.js';
import type { Deal, Move } from '../worker/jobs.js';

/** A guided game. The pupil has the first seat. */
export interface Lesson extends Omit<Deal, 'names'> {
  /** The pupil's first moves, each with its reason. No other is offered until they have all been made. */
  readonly steps: readonly { readonly move: Move; readonly text: string }[];
  /** Each stops the game at the first event that it fits. */
  readonly notes: readonly { readonly on: (event: GameEvent) => boolean; readonly text: string }[];
  readonly farewell: string;
}

export function isMove(wanted: Move, legal: LegalMove): boolean {
  const fields = new Map<string, unknown>(Object.entries(legal));
  return Object.entries(wanted).every(([name, value]) => fields.get(name) === value);
}
