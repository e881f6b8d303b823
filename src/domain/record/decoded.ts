import { concatBytes } from '@noble/hashes/utils.js';
import { encodingOf } from '../rules/encoding.js';
import { notText, refuseArchive } from './read-json.js';

type Decode = (chunk: Uint8Array) => string;

/** Where the last character of some UTF-8 begins, if it may go on in the next chunk. */
function wholeLength(bytes: Uint8Array): number {
  for (let place = bytes.length - 1; place >= Math.max(0, bytes.length - 3); place--) {
    const byte = bytes[place] as number;
    if (byte < 0x80) break;
    if (byte >= 0xc0) return place;
  }
  return bytes.length;
}

/** Node's decoder is several times quicker on whole characters than on a stream. */
function utf8Decoder(): Decode {
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  let rest: Uint8Array = new Uint8Array();
  return (chunk) => {
    const bytes = rest.length > 0 ? concatBytes(rest, chunk) : chunk;
    const length = wholeLength(bytes);
    rest = Uint8Array.from(bytes.subarray(length));
    return decoder.decode(bytes.subarray(0, length));
  };
}

function decoderFor(start: Uint8Array): Decode {
  const encoding = encodingOf(start);
  if (encoding === 'utf-8') return utf8Decoder();
  const decoder = new TextDecoder(encoding, { fatal: true });
  return (chunk) => decoder.decode(chunk, { stream: true });
}

/** The text of a file in UTF-8 or UTF-16, piece by piece. Throws `Unreadable`. */
export async function* decoded(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decode: Decode | undefined;
  let start: Uint8Array = new Uint8Array();
  for await (let chunk of chunks) {
    if (!decode) {
      // The encoding shows in the first two bytes, which a pipe may hand over singly.
      if (start.length > 0) chunk = Uint8Array.from([...start, ...chunk]);
      start = chunk;
      if (chunk.length < 2) continue;
      refuseArchive(chunk);
      decode = decoderFor(chunk);
    }
    let text: string;
    try {
      text = decode(chunk);
    } catch {
      throw notText();
    }
    yield text;
  }
  if (!decode) yield String.fromCharCode(...start);
}
