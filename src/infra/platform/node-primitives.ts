import { createHmac, createPublicKey, hash, type KeyObject, verify } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { isSoundKey } from '../../domain/record/curve-points.js';
import type { Hmac, Primitives } from '../../domain/record/primitives.js';

function hmac(keyHex: string): Hmac {
  const key = Buffer.from(keyHex, 'hex');
  return {
    hex: (text) => createHmac('sha256', key).update(text).digest('hex'),
    bytes: (text) => createHmac('sha256', key).update(text).digest(),
  };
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
