import { z } from 'zod';
import { SCHEMAS_PATH } from '../../infra/http/schema-ref.js';
import { allWithin, type JsonSchema, membersOf, reachedFrom, replace, type Schemas } from './json-schema.js';
import { nameSchemas, type Placed } from './naming.js';
import { leaveRoomToGrow } from './room-to-grow.js';
import { settleAlias, settleUnion, VARIANTS } from './unions.js';

/** The schemas that a document has outside its components, by who writes the value. */
export interface Uses {
  readonly requests: readonly Placed[];
  readonly answers: readonly Placed[];
}

/** Drops what says nothing to a reader: JavaScript's own integer range, and patterns behind a format. */
function tidy({ jsonSchema: schema }: { jsonSchema: Record<string, unknown> }): void {
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  if (schema.format) delete schema.pattern;
  // In TypeScript it forbids changes; in OpenAPI it would forbid sending the field.
  delete schema.readOnly;
  // A union over the games can have one member, which linters and some generators refuse.
  if (Array.isArray(schema.anyOf) && schema.anyOf.length === 1) {
    Object.assign(schema, schema.anyOf[0]);
    delete schema.anyOf;
  }
}

/** Some generators insist on a constant even where it is only one member of a union. An enum they try, and go on. */
function constantsAsEnums(schema: JsonSchema): void {
  for (const member of allWithin(schema).flatMap(membersOf)) {
    const { const: word, ...rest } = member;
    if (typeof word === 'string') replace(member, { ...rest, enum: [word] });
  }
}

function zodSchemas(): Schemas {
  const { schemas } = z.toJSONSchema(z.globalRegistry, {
    io: 'input',
    uri: (id) => SCHEMAS_PATH + id,
    override: tidy,
  });
  for (const schema of Object.values(schemas)) {
    delete schema.$schema;
    delete schema.$id;
    delete schema.id;
  }
  return schemas as Schemas;
}

/**
 * The named schemas that a document needs, in the form that generated clients can use. `own` are those that
 * it has besides the zod schemas. What is written out in `uses` becomes a reference.
 */
export function componentSchemas({ requests, answers }: Uses, own: Schemas = {}): Schemas {
  const all = zodSchemas();
  Object.values(all).forEach(constantsAsEnums);
  // These are named first and by themselves, so that they get the same names in every document.
  nameSchemas(all);
  nameSchemas(Object.assign(all, own), [...answers, ...requests]);
  for (const schema of Object.values(all)) settleAlias(schema, all);
  for (const schema of Object.values(all)) settleUnion(schema, all);
  leaveRoomToGrow(
    answers.map(([, schema]) => schema),
    all,
  );
  const used = reachedFrom(
    [...requests, ...answers].map(([, schema]) => schema),
    all,
  );
  const variants = Object.values(used).flatMap((schema) => (schema[VARIANTS] ?? []) as JsonSchema[]);
  const needed = { ...used, ...reachedFrom(variants, all) };
  // Generators that read plain JSON Schema take a type's name from its title.
  for (const [name, schema] of Object.entries(needed)) schema.title = name;
  return sortedByKey(needed);
}

export function sortedByKey<Value>(record: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
}
