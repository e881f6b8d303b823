import { isDeepStrictEqual } from 'node:util';
import {
  allWithin,
  type JsonSchema,
  membersOf,
  reachedFrom,
  refTo,
  replace,
  resolved,
  type Schemas,
  splitNotes,
} from './json-schema.js';
import { objectsIn, tagOf } from './unions.js';

// A client that is generated today must read the answers of every later release.

/** Marks the member of a union that takes what a later release adds. */
export const CATCH_ALL = 'x-catch-all';

/** The requests that take an answer as it came, so that a typed client can post it back. */
const POSTED_BACK = { Move: 'LegalMove' };

const anyWord = (): JsonSchema => ({ type: 'string', [CATCH_ALL]: true });

function openEnumsIn(schema: JsonSchema, all: Schemas): void {
  const isEnum = (part: JsonSchema): boolean =>
    part.$ref !== undefined &&
    resolved(part, all).enum !== undefined &&
    resolved(part, all).type === 'string';
  const parts = allWithin(schema);
  const members = new Set(parts.flatMap(({ anyOf = [] }) => anyOf));
  for (const part of parts) {
    if (part.anyOf?.some(isEnum)) {
      part.anyOf.splice(part.anyOf.findLastIndex(isEnum) + 1, 0, anyWord());
    } else if (isEnum(part) && !members.has(part)) {
      const { notes, shape } = splitNotes(part);
      replace(part, { anyOf: [shape, anyWord()], ...notes });
    }
  }
}

function sharedForm([first, ...others]: readonly (JsonSchema | undefined)[]): JsonSchema | undefined {
  if (others.every((form) => isDeepStrictEqual(form, first))) return first;
  const type = first?.type;
  return type && type !== 'array' && others.every((form) => form?.type === type) ? { type } : undefined;
}

/** It has the fields that all known members share, and keeps any others. */
function unknownMember(name: string, objects: readonly JsonSchema[], tag: string): JsonSchema {
  const shared = Object.keys(objects[0]?.properties ?? {}).flatMap((field): [string, JsonSchema][] => {
    const form = sharedForm(objects.map(({ properties }) => properties?.[field]));
    return form ? [[field, form]] : [];
  });
  const known = new Set(objects.map(({ properties }) => properties?.[tag]?.const));
  const properties = { ...Object.fromEntries(shared), [tag]: { type: 'string', not: { enum: [...known] } } };
  return {
    type: 'object',
    properties: structuredClone(properties),
    required: Object.keys(properties).filter((field) =>
      objects.every((each) => each.required?.includes(field)),
    ),
    additionalProperties: true,
    description: `A \`${name}\` whose \`${tag}\` a later release has added.`,
  };
}

/** The known members go one level down with their discriminator, which would refuse any other. */
function addMember(name: string, other: string, all: Schemas): void {
  const { notes, shape } = splitNotes(all[name] ?? {});
  all[`Known${name}`] = { ...shape, description: `The kinds of \`${name}\` that this release has.` };
  all[name] = { anyOf: [refTo(`Known${name}`), { ...refTo(other), [CATCH_ALL]: true }], ...notes };
}

/** Opens all that `answers` can hold: an object to more fields, and an enum or a tagged union to more members. */
export function leaveRoomToGrow(answers: readonly JsonSchema[], all: Schemas): void {
  const reached = Object.entries(reachedFrom(answers, all));
  for (const [, schema] of reached) {
    if (schema.additionalProperties === false) delete schema.additionalProperties;
    openEnumsIn(schema, all);
  }
  for (const [name, schema] of reached) {
    const objects = objectsIn(schema, all);
    const tag = tagOf(objects);
    if (tag === undefined) continue;
    all[`Unknown${name}`] = unknownMember(name, objects, tag);
    addMember(name, `Unknown${name}`, all);
  }
  for (const [request, answer] of Object.entries(POSTED_BACK)) {
    if (membersOf(all[request] ?? {}).length > 0) addMember(request, answer, all);
  }
}
