import { pascalCase } from '../../domain/match/schema-unions.js';
import { BETTER_NAMES } from './better-names.js';
import { type JsonSchema, partsOf, refTo, replace, type Schemas, splitNotes } from './json-schema.js';

// A generator makes up a name such as `Kind3` for each enum and object that has none. So each gets one here.

/** A schema, and the name that follows from where it is written. */
export type Placed = [name: string, schema: JsonSchema];

/** In a list, a string with limits gets a class of its own from some generators. */
function needsName(schema: JsonSchema, role: string): boolean {
  const hasLimits = ['minLength', 'maxLength', 'pattern'].some((limit) => limit in schema);
  return schema.enum !== undefined || schema.type === 'object' || (role === 'item' && hasLimits);
}

function unnamedIn([name, schema]: Placed, role = ''): Placed[] {
  return needsName(schema, role) ? [[name, schema]] : unnamedInside([name, schema]);
}

function unnamedInside([name, schema]: Placed): Placed[] {
  return partsOf(schema).flatMap(([role, part]) =>
    unnamedIn([name + pascalCase(role.replace(/[^a-z\d]+/gi, '-')), part], role),
  );
}

/** Enums with the same members are one type, and so are objects that are written alike. */
function keyOf(schema: JsonSchema): string {
  return JSON.stringify(schema.enum?.toSorted() ?? splitNotes(schema).shape);
}

/** A number marks a clash, which the lint then asks to have settled. */
function freeName(places: readonly Placed[], all: Schemas): string {
  const names = places.map(([name]) => name).sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  const [wanted = ''] = [...names.flatMap((name) => BETTER_NAMES[name] ?? []), ...names];
  let name = wanted;
  for (let count = 2; name in all; count++) name = `${wanted}${count}`;
  return name;
}

function nameAll(unnamed: readonly Placed[], all: Schemas): void {
  const alike = new Map<string, Placed[]>();
  for (const placed of unnamed) alike.set(keyOf(placed[1]), [...(alike.get(keyOf(placed[1])) ?? []), placed]);
  const enums = new Map(
    Object.entries(all).flatMap(([name, each]) => (each.enum ? [[keyOf(each), name]] : [])),
  );
  const added: Schemas = {};
  for (const [key, places] of alike) {
    const name = enums.get(key) ?? freeName(places, all);
    for (const [, schema] of places) {
      const { notes, shape } = splitNotes(schema);
      all[name] ??= added[name] = shape;
      replace(schema, { ...refTo(name), ...notes });
    }
  }
  if (unnamed.length > 0) nameAll(Object.entries(added).flatMap(unnamedInside), all);
}

/** Moves into `all` each enum and object that is written inside one of its schemas, or in one of `loose`. */
export function nameSchemas(all: Schemas, loose: readonly Placed[] = []): void {
  nameAll([...Object.entries(all).flatMap(unnamedInside), ...loose.flatMap((each) => unnamedIn(each))], all);
}
