import { z } from 'zod';
import { SCHEMAS_PATH } from '../../infra/http/schema-ref.js';

type JsonSchema = Record<string, unknown>;

function referencesIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    key === '$ref' && typeof item === 'string' ? [item.slice(SCHEMAS_PATH.length)] : referencesIn(item),
  );
}

/** Drops what says nothing to a reader: JavaScript's own integer range, and patterns behind a format. */
function tidy({ jsonSchema: schema }: { jsonSchema: JsonSchema }): void {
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

function mapTags(schema: JsonSchema, all: Record<string, JsonSchema>): void {
  const discriminator = schema.discriminator as { propertyName: string } | undefined;
  if (!discriminator) return;
  const entries = referencesIn(schema.oneOf).map((name): [string, string] => {
    const properties = all[name]?.properties as Record<string, { const: string }>;
    return [String(properties[discriminator.propertyName]?.const), SCHEMAS_PATH + name];
  });
  schema.discriminator = { ...discriminator, mapping: Object.fromEntries(entries) };
}

/** The JSON Schema of each named zod schema that `document` refers to, however indirectly. */
export function referencedSchemas(document: object): Record<string, JsonSchema> {
  const all: Record<string, JsonSchema> = z.toJSONSchema(z.globalRegistry, {
    io: 'input',
    uri: (id) => SCHEMAS_PATH + id,
    override: tidy,
  }).schemas;
  const names = new Set(referencesIn(document));
  const used: Record<string, JsonSchema> = {};
  for (const name of names) {
    const schema = all[name];
    if (!schema) continue;
    for (const reference of referencesIn(schema)) names.add(reference);
    delete schema.$schema;
    delete schema.$id;
    delete schema.id;
    mapTags(schema, all);
    used[name] = schema;
  }
  return used;
}
