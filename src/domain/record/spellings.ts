import { z } from 'zod';
import { type FieldRule, fits, unwrapped } from '../rules/reshape.js';

// The ways in which a client's models write a value back differently, without changing what it says.

const anyOffset = z.iso.datetime({ offset: true });
const FINER_THAN_MS = /\.\d{3}0*[1-9]/;

/** Any RFC 3339 spelling of an instant, as the chain has it. Text that names no whole millisecond is left alone. */
function chainTime(text: string): string {
  const time = text.toUpperCase().replace(' ', 'T');
  return fits(anyOffset, time) && !FINER_THAN_MS.test(time) ? new Date(time).toISOString() : text;
}

/** Only a field that is declared as a time or an id is respelled: an entropy may look like either. */
function chainText(text: unknown, schema: z.core.$ZodType): unknown {
  if (typeof text !== 'string') return text;
  if (schema instanceof z.ZodISODateTime) return chainTime(text);
  return schema instanceof z.ZodGUID ? text.toLowerCase() : text;
}

const isEmptyList = (value: unknown): boolean => Array.isArray(value) && value.length === 0;

/** Models add and drop nulls, empty lists and defaults. In the chain, a field that can be null is never absent. */
function chainBlank(value: unknown, schema: z.core.$ZodType): unknown {
  if (isEmptyList(value) && !(unwrapped(schema) instanceof z.ZodArray)) return value;
  if (fits(schema, null)) return value ?? null;
  const absent = z.safeParse(schema, undefined);
  if (!absent.success) return fits(schema, []) ? [] : value;
  return absent.data === undefined ? undefined : (value ?? absent.data);
}

/** Puts a field back as the chain has it. */
export const chainSpelling: FieldRule = (value, schema) => {
  const isBlank = value === undefined || value === null || isEmptyList(value);
  if (!schema) return isBlank ? undefined : value;
  if (isBlank) return chainBlank(value, schema);
  const inner = unwrapped(schema);
  if (!(inner instanceof z.ZodArray && Array.isArray(value))) return chainText(value, inner);
  return value.map((item) => chainText(item, inner.element));
};

/** A few fields can be absent as well as null, or as well as empty. This takes them the other way. */
const optionalSpelling: FieldRule = (value, schema) => {
  const usual = chainSpelling(value, schema);
  if (!schema || !fits(schema, undefined)) return usual;
  if (usual === null) return undefined;
  return usual === undefined && fits(schema, []) ? [] : usual;
};

/** Who has seen a card is null for all and empty for none, and a model that drops both leaves no trace of which. */
const emptySpelling: FieldRule = (value, schema) =>
  value === undefined && schema && fits(schema, []) ? [] : chainSpelling(value, schema);

/** To be tried where `chainSpelling` does not give an event its hash. */
export const RARER_SPELLINGS = [optionalSpelling, emptySpelling];
