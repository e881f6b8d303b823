import { z } from 'zod';
import { type FieldRule, fits, unwrapped } from '../rules/reshape.js';

// The ways in which a client's models write a value back differently, without changing what it says.

const anyOffset = z.iso.datetime({ offset: true });
const FINER_THAN_MS = /\.\d{3}0*[1-9]/;

/** Any RFC 3339 spelling of an instant, as the chain has it. Text that names no whole millisecond is left alone. */
export function chainTime(text: string): string {
  const time = text.toUpperCase().replace(' ', 'T');
  return fits(anyOffset, time) && !FINER_THAN_MS.test(time) ? new Date(time).toISOString() : text;
}

/** Only a field that is declared as a time or an id is respelled: an entropy may look like either. */
function chainText(text: string, schema: z.core.$ZodType): string {
  if (schema instanceof z.ZodISODateTime) return chainTime(text);
  return schema instanceof z.ZodGUID ? text.toLowerCase() : text;
}

const isEmptyList = (value: unknown): boolean => Array.isArray(value) && value.length === 0;

/**
 * Puts a field back as the chain has it. Models add and drop nulls, empty lists and defaults. An optional list
 * is the one thing that the schema does not settle, so `blankList` says what to make of one that is blank.
 */
export function chainSpelling(blankList: 'absent' | 'empty'): FieldRule {
  return (value, schema) => {
    const isBlank = value === undefined || value === null || isEmptyList(value);
    if (!schema) return isBlank ? undefined : value;
    const inner = unwrapped(schema);
    if (typeof value === 'string') return chainText(value, inner);
    if (!isBlank) {
      if (!(inner instanceof z.ZodArray && Array.isArray(value))) return value;
      return value.map((item: unknown) => (typeof item === 'string' ? chainText(item, inner.element) : item));
    }
    if (fits(schema, null)) return value ?? null;
    if (isEmptyList(value) && !(inner instanceof z.ZodArray)) return value;
    const absent = z.safeParse(schema, undefined);
    if (absent.data !== undefined) return value ?? absent.data;
    return fits(inner, []) && (!absent.success || blankList === 'empty') ? [] : undefined;
  };
}
