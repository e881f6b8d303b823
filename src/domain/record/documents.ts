import { decoded } from './decoded.js';
import { MAX_RECORD_BYTES } from './format.js';
import { JsonScanner } from './json-scanner.js';
import { tooLarge } from './read-json.js';

const MAYBE_BOUNDARY = /\}\s*\{/;
const MAX_HELD_LENGTH = 256 * 1024;

/**
 * The same text, cut at each line break between `}` and `{`. JSON has that only between two documents.
 * The flag is true for a piece that ends there.
 */
async function* cutAtBoundaries(texts: AsyncIterable<string>): AsyncGenerator<[string, boolean]> {
  let held = '';
  for await (const text of texts) {
    let from = 0;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
      if (text[end - 1] !== '}' || text[end + 1] !== '{') continue;
      yield [held + text.slice(from, end), true];
      [held, from] = ['', end];
    }
    held += text.slice(from);
    if (held.length <= MAX_HELD_LENGTH) continue;
    yield [held, false];
    held = '';
  }
  yield [held, false];
}

/**
 * The text of each JSON document in a file: one, or many as in NDJSON, indented or not. It holds one
 * at a time. What is left at the end comes last, so that its reader can say what is wrong with it.
 */
export async function* documentsIn(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let scanner = new JsonScanner();
  let pending = '';
  let found = false;
  for await (const [text, endsDocument] of cutAtBoundaries(decoded(chunks))) {
    // The usual line of NDJSON needs no scanning.
    if (endsDocument && pending === '' && !MAYBE_BOUNDARY.test(text)) {
      found = true;
      yield text.trimStart();
      continue;
    }
    let from = 0;
    for (let end = scanner.scan(text); end >= 0; end = scanner.scan(text, from)) {
      // Trimming also drops the byte-order mark of a file that was appended to another.
      const document = (pending + text.slice(from, end)).trimStart();
      [scanner, pending, from, found] = [new JsonScanner(), '', end, true];
      yield document;
    }
    pending += text.slice(from);
    if (pending.length > MAX_RECORD_BYTES) throw tooLarge();
  }
  if (!found || pending.trim() !== '') yield pending;
}
