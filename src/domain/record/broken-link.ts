import { isObject } from '../json.js';
import type { UnsealedEvent } from '../match/events.js';
import { timeSchema } from '../match/terms.js';
import { type Message, say } from '../messages/message.js';
import { fitsWithin, shown } from './json-values.js';

/** The largest command, a game's creation with its decks, has about 40,000 values. */
export const MAX_VALUES = 100_000;
export const MAX_DEPTH = 24;

const CHANGED = say('flaw.changed');

/** The first event holds its terms twice. */
export function isWithinLimits(event: object): boolean {
  return fitsWithin(event, 2 * MAX_VALUES, MAX_DEPTH);
}

function hashFault(
  event: object,
  hash: unknown,
  hashOf: (event: UnsealedEvent) => string,
): Message | undefined {
  if (!isWithinLimits(event)) return CHANGED;
  try {
    if (hashOf(event as UnsealedEvent) === hash) return undefined;
    const composed = JSON.parse(JSON.stringify(event).normalize('NFC')) as UnsealedEvent;
    return hashOf(composed) === hash ? say('flaw.accents') : CHANGED;
  } catch {
    // An event that has no canonical form cannot be the one that was hashed.
    return CHANGED;
  }
}

/**
 * Why what a record holds is not link `seq` of the chain, if it is not. It says so if a tool seems to have
 * rewritten the event.
 */
export function whyNoLink(
  recorded: unknown,
  seq: number,
  hashOf: (event: UnsealedEvent) => string,
): Message | undefined {
  if (!isObject(recorded)) return say('flaw.noEvent', { value: shown(recorded) });
  const { hash, ...event } = recorded;
  if (typeof event.seq !== 'number') return say('flaw.seq', { value: shown(event.seq) });
  if (event.seq !== seq) return say('flaw.order', { seq: String(event.seq) });
  if (!timeSchema.safeParse(event.at).success) {
    return say('flaw.inexactTime', { value: shown(event.at) });
  }
  return hashFault(event, hash, hashOf);
}
