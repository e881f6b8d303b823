import { isObject } from '../json.js';
import { chainEventSchema } from '../match/event-schema.js';
import { reshaped } from '../rules/reshape.js';
import { isWithinLimits, whyNoLink } from './broken-link.js';
import { sealerOf } from './chain.js';
import type { Primitives } from './primitives.js';
import type { History } from './rerun.js';
import { chainSpelling, RARER_SPELLINGS } from './spellings.js';

/** A tool that drops them has changed the time, and the verifier can say so only while that shows. */
const lacksMilliseconds = ({ at }: Record<string, unknown>): boolean =>
  typeof at === 'string' && !at.includes('.');

/**
 * The events as they were hashed, where a client's models have read them and written them out again. An event
 * that has its hash is left alone. The work stops at the first that no spelling mends, which is respelt too, so
 * that the fault that is told of it is the real one.
 */
export function restoredEvents({ gameId, seed, events }: History, primitives: Primitives): unknown[] {
  const sealer = sealerOf(primitives, gameId, seed);
  const restored = [...events];
  let head = gameId;
  for (const [index, given] of events.entries()) {
    if (!isObject(given) || !isWithinLimits(given)) break;
    const isLink = (event: unknown): boolean =>
      whyNoLink(event, index + 1, (unsealed) => sealer.hash(head, unsealed)) === undefined;
    if (!isLink(given)) {
      const respelt = reshaped(chainEventSchema, given, chainSpelling);
      const found = isLink(respelt)
        ? respelt
        : RARER_SPELLINGS.map((rule) => reshaped(chainEventSchema, given, rule)).find(isLink);
      if (found || !lacksMilliseconds(given)) restored[index] = found ?? respelt;
      if (!found) break;
    }
    head = String(given.hash);
  }
  return restored;
}
