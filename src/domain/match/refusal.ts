import { type Message, say, sentences } from '../messages/message.js';
import { errorSpeech, SpokenError } from '../messages/spoken-error.js';
import type { Fault, PlainFault } from '../rules/ruleset.js';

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

/** A command that the rules turn down. Neither its text nor the parameters of that depend on a hidden card. */
export class Refusal extends SpokenError {
  constructor(
    readonly code: RefusalCode,
    text: Message,
    readonly reasons: readonly Fault[] = [],
  ) {
    super(text);
  }

  /** The reasons in the language of `message`. */
  get faults(): readonly PlainFault[] {
    return this.reasons.map((fault) => ({ ...fault, detail: errorSpeech().text(fault.detail) }));
  }
}

export function unplayable(faults: readonly Fault[]): Refusal {
  const [first = say('schema.invalid'), ...rest] = faults.map(({ detail }) => detail);
  return new Refusal('invalid-terms', sentences(first, ...rest), faults);
}
