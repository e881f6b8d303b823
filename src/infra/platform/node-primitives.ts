import { createPublicKey, hash, type KeyObject, verify } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { isSoundKey } from '../../domain/record/curve-points.js';
import type { Hmac, Primitives } from '../../domain/record/primitives.js';

const BLOCK_BYTES = 64;
const DIGEST_BYTES = 32;
const MAX_BYTES_PER_CODE_UNIT = 3;

/** Holds the inner pad and the text of one call, for all but the largest events. */
const scratch = Buffer.allocUnsafeSlow(16 * 1024);

function padded(key: Buffer, pad: number, length: number): Buffer {
  const block = Buffer.allocUnsafe(length).fill(pad);
  for (let index = 0; index < key.length; index++) block[index] = (key[index] as number) ^ pad;
  return block;
}

/** RFC 2104 from two one-shot hashes: `createHmac` takes longer to set up than to hash an event. */
function hmac(keyHex: string): Hmac {
  const given = Buffer.from(keyHex, 'hex');
  const key = given.length > BLOCK_BYTES ? hash('sha256', given, 'buffer') : given;
  const innerPad = padded(key, 0x36, BLOCK_BYTES);
  const outer = padded(key, 0x5c, BLOCK_BYTES + DIGEST_BYTES);
  const hex = (text: string): string => {
    const room = BLOCK_BYTES + MAX_BYTES_PER_CODE_UNIT * text.length;
    const inner = room <= scratch.length ? scratch : Buffer.allocUnsafe(room);
    inner.set(innerPad);
    const used = new Uint8Array(inner.buffer, inner.byteOffset, BLOCK_BYTES + inner.write(text, BLOCK_BYTES));
    outer.write(hash('sha256', used, 'binary'), BLOCK_BYTES, 'binary');
    return hash('sha256', outer);
  };
  return { hex, bytes: (text) => Buffer.from(hex(text), 'hex') };
}

const publicKeys = new LRUCache<string, KeyObject>({
  max: 16,
  memoMethod: (hex) => {
    if (!isSoundKey(hex)) throw new Error('The key is not a point of prime order.');
    const x = Buffer.from(hex, 'hex').toString('base64url');
    return createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
  },
});

/** R needs no check of its own: with a sound key, OpenSSL's equation holds only for an R in the same group. */
function verifyEd25519(publicKeyHex: string, message: string, signatureHex: string): boolean {
  try {
    return verify(
      null,
      Buffer.from(message),
      publicKeys.memo(publicKeyHex),
      Buffer.from(signatureHex, 'hex'),
    );
  } catch {
    return false;
  }
}

export const nodePrimitives: Primitives = {
  sha256: (hex) => hash('sha256', Buffer.from(hex, 'hex')),
  hmac,
  verify: verifyEd25519,
};
