import { randomInt } from 'node:crypto';
import { sha256Hex } from '../../../infra/platform/secrets.js';

/** RFC 8628's letters: they spell no word, and need no second keyboard on a phone. */
const ALPHABET = 'BCDFGHJKLMNPQRSTVWXZ';

export function newUserCode(): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
  return `${group()}-${group()}`;
}

/** Reads a code as people copy it: in any case, width and spacing, or as the whole link. */
export function hashOfUserCode(typed: string): string {
  const code = typed.slice(typed.lastIndexOf('#') + 1);
  return sha256Hex(
    code
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[^A-Z]/g, ''),
  );
}
