import { z } from 'zod';
import { isObject } from '../json.js';
import { hashSchema } from '../match/terms.js';
import { type Message, say } from '../messages/message.js';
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

function parsed<Value>(schema: z.ZodType<Value>, value: unknown, what: 'record' | 'receipt' | 'keys'): Value {
  const result = parseInput(schema, value);
  if (result.success) return result.data;
  const [fault] = faultsOf(result.error);
  throw new Unreadable(
    say('unreadable.malformed', { what, pointer: fault?.pointer ?? '', detail: fault?.detail ?? '' }),
  );
}

/** What people save by mistake, in place of a record. */
function whatElse(value: unknown): Message {
  if (!isObject(value)) return say('unreadable.notObject', { value: shown(value) });
  const { format, detail } = value;
  if (typeof format === 'string' && /^makimono-record\/\d+$/.test(format)) {
    return say('unreadable.laterFormat', { format: shown(format), known: RECORD_FORMAT });
  }
  if (typeof detail === 'string') return say('unreadable.problem', { detail: shown(detail) });

  if ('signature' in value) return say('unreadable.receipt');
  if ('legalMoves' in value || 'frames' in value) return say('unreadable.view');
  return say('unreadable.otherFormat', { format: shown(format), known: RECORD_FORMAT });
}

/** Reads a record's outer shape, or throws `Unreadable`. */
export function readRecord(input: Uint8Array | string): UncheckedRecord {
  const value = readJson(input);
  if (!isObject(value) || value.format !== RECORD_FORMAT) throw new Unreadable(whatElse(value));
  const { events, receipt } = value;
  if (!Array.isArray(events)) throw new Unreadable(say('unreadable.events', { value: shown(events) }));
  if (events.length > MAX_RECORD_EVENTS) {
    throw new Unreadable(say('unreadable.tooManyEvents', { max: MAX_RECORD_EVENTS }));
  }
  if (!fitsWithin(value.players, MAX_PLAYER_VALUES, 8)) throw new Unreadable(say('unreadable.players'));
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
  if (!hashSchema.safeParse(hex).success) throw new Unreadable(say('unreadable.hex'));
  return hex;
}

const keyListSchema = z.object({ items: z.array(z.object({ publicKey: hashSchema })).min(1) });

/** Reads a saved answer of `GET /v1/keys`, or keys in hex, one to a line. Throws `Unreadable`. */
export function readKeys(text: string): string[] {
  const trimmed = text.trim();
  if (!trimmed.startsWith('{')) return trimmed.split(/[\s,]+/).map(readHex);
  return parsed(keyListSchema, readJson(text), 'keys').items.map(({ publicKey }) => publicKey);
}
