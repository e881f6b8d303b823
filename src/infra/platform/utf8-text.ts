/**
 * Text as its UTF-8 bytes, one to a character. Its length is its size, and a socket copies it as
 * Latin-1, so a piece that goes to many readers is encoded and measured once.
 */
export type Utf8Text = string & { readonly encoded: true };

export const NO_TEXT = '' as Utf8Text;

export function utf8Text(text: string): Utf8Text {
  return (Buffer.byteLength(text) === text.length ? text : Buffer.from(text).toString('latin1')) as Utf8Text;
}

export function joined(first: Utf8Text, second: Utf8Text): Utf8Text {
  return (first + second) as Utf8Text;
}
