import { isObject } from '../json.js';
import type { UnsealedEvent } from '../match/events.js';
import { timeSchema } from '../match/terms.js';
import { fitsWithin, shown } from './json-values.js';

/** The largest command, a game's creation with its decks, has about 40,000 values. */
export const MAX_VALUES = 100_000;
export const MAX_DEPTH = 16;

const CHANGED = 'The event is not the one that was hashed: it, or the chain, has been changed.';
const REWRITTEN = 'Has a tool rewritten it?';

/** The first event holds its terms twice. */
export function isWithinLimits(event: object): boolean {
  return fitsWithin(event, 2 * MAX_VALUES, MAX_DEPTH);
}

function hashFault(
  event: object,
  hash: unknown,
  hashOf: (event: UnsealedEvent) => string,
): string | undefined {
  if (!isWithinLimits(event)) return CHANGED;
  try {
    if (hashOf(event as UnsealedEvent) === hash) return undefined;
    const composed = JSON.parse(JSON.stringify(event).normalize('NFC')) as UnsealedEvent;
    return hashOf(composed) === hash ? `Its accents are in another Unicode form. ${REWRITTEN}` : CHANGED;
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
): string | undefined {
  if (!isObject(recorded)) return `The record has ${shown(recorded)} in place of this event.`;
  const { hash, ...event } = recorded;
  if (typeof event.seq !== 'number') return `Its seq is ${shown(event.seq)}, and no number. ${REWRITTEN}`;
  if (event.seq !== seq)
    return `This event is missing or out of order: the one in its place has seq ${event.seq}.`;
  if (!timeSchema.safeParse(event.at).success) {
    return `Its time is ${shown(event.at)}, and not exact to the millisecond, as 2027-01-01T12:00:00.123Z is. ${REWRITTEN}`;
  }
  return hashFault(event, hash, hashOf);
}
