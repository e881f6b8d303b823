import { concatBytes } from '@noble/hashes/utils.js';
import { say } from '../messages/message.js';
import { type Decoder, decoderFor } from '../text.js';
import { Unreadable } from './format.js';

/** Refuses, by its first bytes, what is plainly something else. */
function refuseArchive([first, second]: Uint8Array): void {
  if (first === 0x1f && second === 0x8b) throw new Unreadable(say('unreadable.gzip'));
  if (first === 0x50 && second === 0x4b) throw new Unreadable(say('unreadable.zip'));
}

/** An unfinished last character is held back, so that a file that stops inside one is told to be cut off. */
function decodePiece(decoder: Decoder, bytes: Uint8Array): string {
  try {
    return decoder.decode(bytes, { stream: true });
  } catch {
    throw new Unreadable(say('unreadable.encoding'));
  }
}

/** The text of a whole file. Throws `Unreadable`. */
export function decodedWhole(bytes: Uint8Array): string {
  refuseArchive(bytes);
  return decodePiece(decoderFor(bytes), bytes);
}

/** The text of a file, piece by piece. Throws `Unreadable`. */
export async function* decoded(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  let start: Uint8Array = new Uint8Array();
  for await (let chunk of chunks) {
    if (!decoder) {
      // The encoding shows in the first two bytes, which a pipe may hand over singly.
      chunk = start = concatBytes(start, chunk);
      if (start.length < 2) continue;
      refuseArchive(start);
      decoder = decoderFor(start);
    }
    yield decodePiece(decoder, chunk);
  }
  if (!decoder) yield decodedWhole(start);
}
