import { createPublicKey, hash, type KeyObject, verify } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { isSoundKey } from '../../domain/record/curve-points.js';
import type { Primitives } from '../../domain/record/primitives.js';
import { hmac } from './hmac.js';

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
