import assert from 'node:assert';
import { isDeepStrictEqual } from 'node:util';

/** A strict comparison that is far quicker than Jest's, and says which promise was broken. */
export function same(actual: unknown, expected: unknown, promise: string) {
  if (isDeepStrictEqual(actual, expected)) return;
  const { message } = new assert.AssertionError({ actual, expected, operator: 'deepStrictEqual' });
  throw new Error(`Broken: ${promise}.\n${message}`);
}

export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/** Whatever later changes the value, or something that shares a part of it, throws. */
export function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}
