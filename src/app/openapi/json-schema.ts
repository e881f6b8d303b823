import { SCHEMAS_PATH } from '../../infra/http/schema-ref.js';

/** As much of JSON Schema as the making of the documents looks at. */
export interface JsonSchema {
  $ref?: string;
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  properties?: Schemas;
  required?: string[];
  additionalProperties?: JsonSchema | boolean;
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  allOf?: JsonSchema[];
  discriminator?: { propertyName: string; mapping?: Record<string, string> };
  description?: string;
  examples?: unknown[];
  [keyword: string]: unknown;
}

export type Schemas = Record<string, JsonSchema>;

export const refTo = (name: string): { $ref: string } => ({ $ref: SCHEMAS_PATH + name });

export const nameIn = (ref: string): string => ref.slice(SCHEMAS_PATH.length);

export const membersOf = (schema: JsonSchema): JsonSchema[] => schema.oneOf ?? schema.anyOf ?? [];

/** The schema itself, or the one that its references lead to. */
export function resolved(schema: JsonSchema, all: Schemas): JsonSchema {
  const target = schema.$ref === undefined ? undefined : all[nameIn(schema.$ref)];
  return target ? resolved(target, all) : schema;
}

/** The schemas that are written inside one, each with the field or role that it has there. */
export function partsOf(schema: JsonSchema): [role: string, part: JsonSchema][] {
  const parts = Object.entries(schema.properties ?? {});
  if (schema.items) parts.push(['item', schema.items]);
  if (typeof schema.additionalProperties === 'object') parts.push(['value', schema.additionalProperties]);
  for (const member of [...membersOf(schema), ...(schema.allOf ?? [])]) parts.push(['', member]);
  return parts;
}

/** A schema and all that are written inside it, however deep. */
export function allWithin(schema: JsonSchema): JsonSchema[] {
  return [schema, ...partsOf(schema).flatMap(([, part]) => allWithin(part))];
}

/** The named schemas that `roots` refer to, however indirectly. */
export function reachedFrom(roots: readonly JsonSchema[], all: Schemas): Schemas {
  const reached: Schemas = {};
  const visit = (schema: JsonSchema): void => {
    for (const { $ref } of allWithin(schema)) {
      const name = nameIn($ref ?? '');
      const target = all[name];
      if (target && !(name in reached)) visit((reached[name] = target));
    }
  };
  roots.forEach(visit);
  return reached;
}

/** Changes a schema where it stands, so that whatever holds it holds the new one. */
export function replace(schema: JsonSchema, next: JsonSchema): void {
  for (const keyword of Object.keys(schema)) Reflect.deleteProperty(schema, keyword);
  Object.assign(schema, next);
}

/** Parts what a schema says of the field that holds it from what it says of the type. */
export function splitNotes(schema: JsonSchema): { notes: JsonSchema; shape: JsonSchema } {
  const isNote = ([keyword]: [string, unknown]): boolean =>
    ['description', 'default', 'example', 'examples'].includes(keyword);
  const entries = Object.entries(schema);
  return {
    notes: Object.fromEntries(entries.filter(isNote)),
    shape: Object.fromEntries(entries.filter((entry) => !isNote(entry))),
  };
}
