import { encodingOf } from '../rules/encoding.js';
import { MAX_RECORD_BYTES } from './format.js';
import { JsonScanner } from './json-scanner.js';
import { notText, refuseArchive, tooLarge } from './read-json.js';

async function* decoded(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let start: Uint8Array = new Uint8Array();
  for await (let chunk of chunks) {
    if (!decoder) {
      // The encoding shows in the first two bytes, which a pipe may hand over singly.
      if (start.length > 0) chunk = Uint8Array.from([...start, ...chunk]);
      start = chunk;
      if (chunk.length < 2) continue;
      refuseArchive(chunk);
      decoder = new TextDecoder(encodingOf(chunk), { fatal: true });
    }
    let text: string;
    try {
      text = decoder.decode(chunk, { stream: true });
    } catch {
      throw notText();
    }
    yield text;
  }
  if (!decoder) yield String.fromCharCode(...start);
}

/**
 * The text of each JSON document in a file: one, or many as in NDJSON, indented or not. It holds one
 * at a time. What is left at the end comes last, so that its reader can say what is wrong with it.
 */
export async function* documentsIn(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let scanner = new JsonScanner();
  let pending = '';
  let found = false;
  for await (const text of decoded(chunks)) {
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
