/** HMAC-SHA256 under one key, over the UTF-8 of a text. */
export interface Hmac {
  bytes(text: string): Uint8Array;
  hex(text: string): string;
}

/** The cryptography that games and records need, as a seam: Node has one kind, browsers another. */
export interface Primitives {
  /** Hex SHA-256 of the bytes that `hex` spells. */
  sha256(hex: string): string;
  hmac(keyHex: string): Hmac;
  /** Checks an Ed25519 signature over the UTF-8 of `message`, by the rule in docs/record.md. It never throws. */
  verify(publicKeyHex: string, message: string, signatureHex: string): boolean;
}
