import { type Message, say } from '../messages/message.js';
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
  return new Unreadable(say('unreadable.tooLarge', { size: MAX_RECORD_BYTES / 2 ** 20 }));
}

function requireModest(text: string): void {
  const scanner = new JsonScanner();
  scanner.scan(text);
  if (scanner.deepest > MAX_DEPTH) throw new Unreadable(say('unreadable.tooDeep', { depth: MAX_DEPTH }));
  if (scanner.containers > MAX_CONTAINERS || scanner.fields > MAX_FIELDS || scanner.commas > MAX_COMMAS) {
    throw new Unreadable(say('unreadable.tooManyValues'));
  }
}

function whyNotJson(text: string, error: Error): Message {
  const start = text.trimStart();
  if (start === '') return say('unreadable.empty');
  if (start.startsWith('<')) return say('unreadable.markup');
  if (!/^[[{]/.test(start)) return say('unreadable.start', { start: shown(start.split(/[\r\n]/, 1)[0]) });
  const end = new JsonScanner().scan(start);
  if (end < 0) return say('unreadable.cutOff');
  if (start.slice(end).trimStart().startsWith('{')) return say('unreadable.several');
  return say('unreadable.notJson', { cause: error.message.slice(0, 200) });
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
