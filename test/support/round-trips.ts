import type { Json } from './api.js';

// What generated models do to a value that they read and write out again.

const TIME_FIELDS = ['at', 'until', 'from', 'to'];

/** A copy, in which `change` has made each object from its fields. */
export function withObjects(value: Json, change: (fields: [string, Json][]) => [string, Json][]): Json {
  return JSON.parse(JSON.stringify(value), (_key, item) =>
    item?.constructor?.name === 'Object' ? Object.fromEntries(change(Object.entries(item))) : item,
  );
}

export const withTimes = (value: Json, spell: (time: string) => string): Json =>
  withObjects(value, (fields) =>
    fields.map(([key, field]) => [key, TIME_FIELDS.includes(key) && /Z$/.test(field) ? spell(field) : field]),
  );

/** One class for all the members of a union writes the fields of the others too. */
export function withNulls(
  value: Json,
  blank: Json = null,
  names = ['card', 'pile', 'slot', 'stream', 'together'],
) {
  return withObjects(value, (fields) => [...names.map((name): [string, Json] => [name, blank]), ...fields]);
}
