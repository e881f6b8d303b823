import { z } from 'zod';
import { isObject } from '../json.js';
import { hashSchema } from '../match/terms.js';
import { faultsOf } from '../rules/faults.js';
import { parseInput } from '../rules/parse-input.js';
import {
  MAX_RECORD_EVENTS,
  RECORD_FORMAT,
  recordedPlayerSchema,
  type UncheckedRecord,
  Unreadable,
} from './format.js';
import { fieldAt, fitsWithin, shown } from './json-values.js';
import { readJson } from './read-json.js';
import { givenIdSchema, givenReceiptSchema, type Receipt } from './receipt.js';

const MAX_PLAYER_VALUES = 10_000;

const envelopeSchema = z.object({
  gameId: givenIdSchema,
  seed: hashSchema,
  players: z.array(recordedPlayerSchema.extend({ id: givenIdSchema })).default([]),
});

function parsed<Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value {
  const result = parseInput(schema, value);
  if (result.success) return result.data;
  const [fault] = faultsOf(result.error);
  throw new Unreadable(`It is not a well-formed ${what}. ${fault?.pointer ?? ''}: ${fault?.detail ?? ''}`);
}

/** What people save by mistake, in place of a record. */
function whatElse(value: unknown): string {
  if (!isObject(value)) return `It holds ${shown(value)}, and a record is one JSON object.`;
  const { format, detail } = value;
  if (typeof format === 'string' && /^makimono-record\/\d+$/.test(format)) {
    return `Its format is ${shown(format)}, and this release reads "${RECORD_FORMAT}". Upgrade Makimono.`;
  }
  if (typeof detail === 'string') return `It is an error from a server, and no record: ${shown(detail)}`;
  const advice = 'A record comes from GET /v1/games/{id}/record.';
  if ('signature' in value) return `It is a receipt, and no record. ${advice}`;
  if ('legalMoves' in value || 'frames' in value) return `It is a view or a replay, and no record. ${advice}`;
  return `It is no Makimono record: its "format" is ${shown(format)}, and not "${RECORD_FORMAT}".`;
}

/** Reads a record's outer shape, or throws `Unreadable`. */
export function readRecord(input: Uint8Array | string): UncheckedRecord {
  const value = readJson(input);
  if (!isObject(value) || value.format !== RECORD_FORMAT) throw new Unreadable(whatElse(value));
  const { events, receipt } = value;
  if (!Array.isArray(events)) throw new Unreadable(`Its "events" is ${shown(events)}, and not a list.`);
  if (events.length > MAX_RECORD_EVENTS) {
    throw new Unreadable(`It has more than ${MAX_RECORD_EVENTS} events, the limit for a record.`);
  }
  if (!fitsWithin(value.players, MAX_PLAYER_VALUES, 8)) throw new Unreadable('Its "players" is too large.');
  return { format: RECORD_FORMAT, ...parsed(envelopeSchema, value, 'record'), events, receipt };
}

/** Reads a receipt, or anything that has one as its field `receipt`. Throws `Unreadable`. */
export function readReceipt(input: Uint8Array | string): Receipt {
  const value = readJson(input);
  const inner = fieldAt(value, 'receipt') ?? fieldAt(value, 'data', 'receipt');
  return parsed(givenReceiptSchema, inner ?? value, 'receipt');
}

/** Reads a key or a commitment as people paste it. Throws `Unreadable`. */
export function readHex(text: string): string {
  const hex = text.replace(/[\s"']/g, '').toLowerCase();
  if (!hashSchema.safeParse(hex).success) throw new Unreadable('It must be 64 hex digits.');
  return hex;
}

const keyListSchema = z.object({ items: z.array(z.object({ publicKey: hashSchema })).min(1) });

/** Reads a saved answer of `GET /v1/keys`, or keys in hex, one to a line. Throws `Unreadable`. */
export function readKeys(text: string): string[] {
  const trimmed = text.trim();
  if (!trimmed.startsWith('{')) return trimmed.split(/[\s,]+/).map(readHex);
  return parsed(keyListSchema, readJson(text), 'list of keys').items.map(({ publicKey }) => publicKey);
}
