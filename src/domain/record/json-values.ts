import { isObject, sameJson } from '../json.js';
import { say, type Text } from '../messages/message.js';
import { pointerTo } from '../rules/faults.js';

// Looking at JSON that nobody has checked yet.

const MAX_SHOWN_LENGTH = 60;

/** The value at a path of fields, or undefined. */
export function fieldAt(value: unknown, ...path: string[]): unknown {
  return path.reduce((here, key) => (isObject(here) ? here[key] : undefined), value);
}

/** A value in a few words, for a message. */
export function shown(value: unknown): Text {
  if (value === undefined) return say('value.nothing');
  if (Array.isArray(value)) return say('value.list', { length: value.length });
  if (isObject(value)) return say('value.object');
  const text = JSON.stringify(value);
  return text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text;
}

export interface Difference {
  readonly pointer: string;
  readonly expected: Text;
  readonly found: Text;
}

/** The first place where two values differ that are not `sameJson`. */
export function firstDifference(trusted: unknown, other: unknown, path: string[] = []): Difference {
  const lists = Array.isArray(trusted) && Array.isArray(other) && trusted.length === other.length;
  if (lists || (isObject(trusted) && isObject(other))) {
    const [expected, found] = [new Map(Object.entries(trusted)), new Map(Object.entries(other))];
    const keys = [...expected.keys(), ...found.keys()];
    const key = keys.find((name) => !sameJson(expected.get(name), found.get(name)));
    if (key !== undefined) {
      return firstDifference(expected.get(key), found.get(key), [...path, key.slice(0, MAX_SHOWN_LENGTH)]);
    }
  }
  return { pointer: pointerTo(path), expected: shown(trusted), found: shown(other) };
}

/** Whether it holds at most so many values, none deeper than `depth`. The work is bounded by the two. */
export function fitsWithin(value: unknown, values: number, depth: number): boolean {
  let left = values;
  const fits = (item: unknown, levels: number): boolean => {
    if (--left < 0 || levels < 0) return false;
    if (typeof item !== 'object' || item === null) return true;
    const inner: unknown[] = Array.isArray(item) ? item : Object.values(item);
    return inner.every((each) => fits(each, levels - 1));
  };
  return fits(value, depth);
}
