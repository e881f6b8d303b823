import { isObject } from '../json.js';
import { chainEventSchema } from '../match/event-schema.js';
import { reshaped } from '../rules/reshape.js';
import { isWithinLimits, whyNoLink } from './broken-link.js';
import { sealerOf } from './chain.js';
import type { Primitives } from './primitives.js';
import type { History } from './rerun.js';
import { chainSpelling } from './spellings.js';

const SPELLINGS = [chainSpelling('absent'), chainSpelling('empty')];

/** A tool that drops them has changed the time, and the verifier can say so only while that shows. */
const lacksMilliseconds = ({ at }: Record<string, unknown>): boolean =>
  typeof at === 'string' && !at.includes('.');

/**
 * The events as they were hashed, where a client's models have read them and written them out again. An event's
 * own hash says which spelling is the right one. The work stops at the first event that has none, which is
 * respelled too, so that the fault that is told of it is the real one.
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
      const spellings = SPELLINGS.map((rule) => reshaped(chainEventSchema, given, rule));
      const link = spellings.find(isLink);
      restored[index] = link ?? (lacksMilliseconds(given) ? given : spellings[0]);
      if (!link) break;
    }
    head = String(given.hash);
  }
  return restored;
}
