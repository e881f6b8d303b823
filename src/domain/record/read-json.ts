import { decodedWhole } from './decoded.js';
import { MAX_RECORD_BYTES, Unreadable } from './format.js';
import { JsonScanner } from './json-scanner.js';
import { shown } from './json-values.js';

/** Whatever a shorter text holds, parsing it is quick and takes little memory. */
const SCAN_FROM_LENGTH = 1024 * 1024;
const MAX_DEPTH = 32;
/** More than any game has, and few enough to parse in a heap of 512 MB. */
const MAX_CONTAINERS = 400_000;
const MAX_FIELDS = 800_000;
const MAX_COMMAS = 5_000_000;

export function tooLarge(): Unreadable {
  return new Unreadable(`It is larger than ${MAX_RECORD_BYTES / 2 ** 20} MiB, the limit for a record.`);
}

function requireModest(text: string): void {
  const scanner = new JsonScanner();
  scanner.scan(text);
  if (scanner.deepest > MAX_DEPTH) throw new Unreadable(`It is nested more than ${MAX_DEPTH} deep.`);
  if (scanner.containers > MAX_CONTAINERS || scanner.fields > MAX_FIELDS || scanner.commas > MAX_COMMAS) {
    throw new Unreadable('It holds more values than any record does.');
  }
}

function whyNotJson(text: string, error: Error): string {
  const start = text.trimStart();
  if (start === '') return 'It is empty.';
  if (start.startsWith('<')) return 'It is a web page or XML, and not JSON.';
  if (!/^[[{]/.test(start)) return `It begins with ${shown(start.split(/[\r\n]/, 1)[0])}, and not with "{".`;
  const end = new JsonScanner().scan(start);
  if (end < 0) return 'It is cut off: the JSON stops before it is complete. Download it again.';
  if (start.slice(end).trimStart().startsWith('{')) return 'It holds several JSON documents. Give one.';
  return `It is not valid JSON: ${error.message.slice(0, 200)}.`;
}

/** JSON as any tool may have saved it: in UTF-8 or UTF-16, with or without a byte-order mark. */
export function readJson(input: Uint8Array | string): unknown {
  if (input.length > MAX_RECORD_BYTES) throw tooLarge();
  const text = typeof input === 'string' ? input.replace(/^\uFEFF/, '') : decodedWhole(input);
  if (text.length >= SCAN_FROM_LENGTH) requireModest(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Unreadable(whyNotJson(text, error as Error));
  }
}
