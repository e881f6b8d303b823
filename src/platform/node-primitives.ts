import { createHash, createHmac, createPublicKey, verify } from 'node:crypto';
import type { Hmac, Primitives } from '../record/primitives.js';

function hmac(keyHex: string): Hmac {
  const key = Buffer.from(keyHex, 'hex');
  return {
    bytes: (text) => createHmac('sha256', key).update(text).digest(),
    hex: (text) => createHmac('sha256', key).update(text).digest('hex'),
  };
}

function verifyEd25519(publicKeyHex: string, message: string, signatureHex: string): boolean {
  try {
    const x = Buffer.from(publicKeyHex, 'hex').toString('base64url');
    const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
    return verify(null, Buffer.from(message), key, Buffer.from(signatureHex, 'hex'));
  } catch {
    return false;
  }
}

export const nodePrimitives: Primitives = {
  sha256: (hex) => createHash('sha256').update(hex, 'hex').digest('hex'),
  hmac,
  verify: verifyEd25519,
};
