import { isDeepStrictEqual } from 'node:util';
import { type JsonSchema, membersOf, replace, resolved, type Schemas, splitNotes } from './json-schema.js';

// A generated client picks a union's member by its discriminator, or else takes the first that it can read.

/** Lists the objects that a merged one stands for. */
export const VARIANTS = 'x-variants';

/** The members of a union, if all of them are named objects. */
export function objectsIn(union: JsonSchema, all: Schemas): JsonSchema[] {
  const objects = membersOf(union).map((member) => (member.$ref ? resolved(member, all) : {}));
  return objects.every(({ properties }) => properties) ? objects : [];
}

/** The field in which each of these objects has a constant. */
export function tagOf(objects: readonly JsonSchema[]): string | undefined {
  return objects[0]?.required?.find((field) =>
    objects.every(({ properties }) => typeof properties?.[field]?.const === 'string'),
  );
}

function readsAs(earlier: JsonSchema, later: JsonSchema): boolean {
  return (earlier.required ?? []).every((field) => {
    const [wanted, given] = [earlier.properties?.[field], later.properties?.[field]];
    return given && (wanted?.const === undefined || wanted.const === given.const);
  });
}

/** A model would fill in the default of one member for every other, so it is only told. */
function withoutDefault({ default: usual, ...form }: JsonSchema): JsonSchema {
  if (usual === undefined) return form;
  return { ...form, description: `${form.description ?? ''} Default: \`${JSON.stringify(usual)}\`.`.trim() };
}

function merged(objects: readonly JsonSchema[]): JsonSchema {
  const fields = new Set(objects.flatMap(({ properties = {} }) => Object.keys(properties)));
  const properties = [...fields].map((field): [string, JsonSchema] => {
    const forms = objects
      .map((object) => object.properties?.[field])
      .filter((form) => form !== undefined)
      .map((form) => withoutDefault(structuredClone(form)))
      .filter((form, index, list) => list.findIndex((other) => isDeepStrictEqual(form, other)) === index);
    return [field, forms.length > 1 ? { anyOf: forms } : { ...forms[0] }];
  });
  const required = [...fields].filter((field) => objects.every((object) => object.required?.includes(field)));
  return { type: 'object', properties: Object.fromEntries(properties), ...(required[0] && { required }) };
}

/**
 * A union over the games that has one member so far is only a second name for it, which some generators refuse.
 * It becomes the merged object that it would be with more.
 */
export function settleAlias(alias: JsonSchema, all: Schemas): void {
  const { notes, shape } = splitNotes(alias);
  const target = resolved(alias, all);
  if (alias.$ref && target.properties) replace(alias, { ...merged([target]), ...notes, [VARIANTS]: [shape] });
}

/** Gives a named union a discriminator. If nothing tells its members apart, it becomes one object with all their fields. */
export function settleUnion(union: JsonSchema, all: Schemas): void {
  const [members, objects] = [membersOf(union), objectsIn(union, all)];
  const { notes } = splitNotes(union);
  const propertyName = tagOf(objects);
  const tags = objects.map(({ properties }) => String(properties?.[propertyName ?? '']?.const));
  if (propertyName !== undefined && new Set(tags).size === tags.length) {
    const mapping = Object.fromEntries(tags.map((tag, index) => [tag, members[index]?.$ref ?? '']));
    replace(union, { oneOf: members, ...notes, discriminator: { propertyName, mapping } });
  } else if (objects.some((later, index) => objects.slice(0, index).some((each) => readsAs(each, later)))) {
    replace(union, { ...merged(objects), ...notes, [VARIANTS]: members });
  }
}
