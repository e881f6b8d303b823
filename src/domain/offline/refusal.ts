import { type RefusalCode, Refusal as SpokenRefusal } from '../match/refusal.js';
import type { PlainFault } from '../rules/ruleset.js';

export interface Refusal extends Error {
  readonly code: RefusalCode;
  readonly faults: readonly PlainFault[];
}

/** The rules' own class. They must give it messages, and a program may give it strings, which stay as they are. */
export const Refusal = SpokenRefusal as unknown as new (
  code: RefusalCode,
  detail: string,
  faults?: readonly PlainFault[],
) => Refusal;
