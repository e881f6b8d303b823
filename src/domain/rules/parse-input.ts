import type { z } from 'zod';
import { type FieldRule, fits, reshaped } from './reshape.js';

/** A null in a required field stays, so that its fault is told as it was sent. */
const withoutIdleNull: FieldRule = (value, schema) =>
  value === null && (!schema || (!fits(schema, null) && fits(schema, undefined))) ? undefined : value;

/**
 * Parses what a client sent. Generated models write null for each field that they have no value for, so a null
 * that has no meaning counts as absent. Input without one is parsed only once.
 */
export function parseInput<Value>(schema: z.ZodType<Value>, input: unknown): z.ZodSafeParseResult<Value> {
  const result = schema.safeParse(input);
  return result.success ? result : schema.safeParse(reshaped(schema, input, withoutIdleNull));
}
