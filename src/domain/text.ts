export type Decoder = InstanceType<typeof TextDecoder>;

/**
 * The decoder for a file that begins with these bytes. PowerShell saves UTF-16, and all else is UTF-8.
 * Our files begin with an ASCII character, so a zero byte shows UTF-16 even without its byte-order mark.
 */
export function decoderFor([first, second]: Uint8Array, { fatal } = { fatal: true }): Decoder {
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le', { fatal });
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be', { fatal });
  return new TextDecoder('utf-8', { fatal });
}
