import { z } from 'zod';
import { isObject } from '../json.js';

// Going through JSON that nobody has checked yet, along the schema that it should fit.

type Schema = z.core.$ZodType;

/** The value that a field is to have, or undefined to leave it out. A field that the object lacks has no schema. */
export type FieldRule = (value: unknown, schema: Schema | undefined) => unknown;

export const fits = (schema: Schema, value: unknown): boolean => z.safeParse(schema, value).success;

/** The schema inside those that only say whether a value may be missing, null or changed. */
export function unwrapped(schema: Schema): Schema {
  const wraps =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodReadonly;
  return wraps ? unwrapped(schema.unwrap()) : schema;
}

function fieldsReshaped({ shape }: z.ZodObject, value: Record<string, unknown>, rule: FieldRule): object {
  const [schemas, given] = [new Map(Object.entries<Schema>(shape)), new Map(Object.entries(value))];
  const fields = [...new Set([...given.keys(), ...schemas.keys()])].map((name): [string, unknown] => {
    const schema = schemas.get(name);
    const field = rule(given.get(name), schema);
    return [name, schema ? reshaped(schema, field, rule) : field];
  });
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
}

function memberReshaped(union: z.ZodUnion, value: unknown, rule: FieldRule): unknown {
  if (union instanceof z.ZodDiscriminatedUnion) {
    const { discriminator } = union.def;
    const tag = isObject(value) ? value[discriminator] : undefined;
    const member = (union.options as readonly z.ZodObject[]).find(
      ({ shape }) => (shape[discriminator] as z.ZodLiteral).value === tag,
    );
    return member ? reshaped(member, value, rule) : value;
  }
  for (const member of union.options) {
    const candidate = reshaped(member, value, rule);
    if (union.options.length === 1 || fits(member, candidate)) return candidate;
  }
  return value;
}

/** A copy with `rule` applied to every field, given or not. It goes no deeper than the schema does. */
export function reshaped(schema: Schema, value: unknown, rule: FieldRule): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const inner = unwrapped(schema);
  if (inner instanceof z.ZodUnion) return memberReshaped(inner, value, rule);
  if (inner instanceof z.ZodObject && isObject(value)) return fieldsReshaped(inner, value, rule);
  if (inner instanceof z.ZodArray && Array.isArray(value)) {
    return value.map((item) => reshaped(inner.element, item, rule));
  }
  return value;
}
