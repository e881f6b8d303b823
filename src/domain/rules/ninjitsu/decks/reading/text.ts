import { say } from '../../../../messages/message.js';
import { decoderFor } from '../../../../text.js';
import { MAX_DECK_BYTES } from '../../limits.js';
import { Unreadable } from './unreadable.js';

/** In JSON: a string, which is kept as it is, or a comment. Each may run to the end unclosed. */
const STRING_OR_COMMENT =
  /"(?:[^"\\\n]|\\.)*"?|(?<![^\s,[\]{}"]|:\S)'[^'\n]*'|#.*|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const STARTS_AS_JSON = /^\s*(?:\{|\/[/*])/;

function decode(bytes: Uint8Array): string {
  try {
    return decoderFor(bytes).decode(bytes);
  } catch {
    const readable = decoderFor(bytes, { fatal: false }).decode(bytes).split('\ufffd', 1).join('');
    const detail = say('deck.encoding');
    throw new Unreadable(detail, readable.split('\n').length);
  }
}

function blankComments(json: string): string {
  return json.replace(STRING_OR_COMMENT, (found) =>
    found.startsWith('/') ? found.replace(/[^\n]/g, ' ') : found,
  );
}

/** The text of a deck file, with every line where it was. */
export function textOf(bytes: Uint8Array): string {
  if (bytes.length > MAX_DECK_BYTES) {
    throw new Unreadable(say('deck.tooLarge', { size: MAX_DECK_BYTES / 1024 }));
  }
  return (
    decode(bytes)
      .replace(/\r\n?/g, '\n')
      // What comes along when a deck is copied from a web page or a chat.
      .replaceAll('\u00a0', ' ')
      .replace(/^```\w* *$/gm, '')
  );
}

/** As YAML can read it. */
export function withoutJsonComments(text: string): string {
  return STARTS_AS_JSON.test(text) ? blankComments(text) : text;
}
