import { createPrivateKey, createPublicKey, sign } from 'node:crypto';
import type { Signer } from '../../domain/record/receipt.js';

/** What PKCS #8 puts before the 32 bytes of an Ed25519 key (RFC 8410). */
const PKCS8_PREFIX = '302e020100300506032b657004220420';

/** The signer whose secret is these 32 bytes, in hex. */
export function ed25519Signer(secretHex: string): Signer {
  const key = createPrivateKey({
    key: Buffer.from(PKCS8_PREFIX + secretHex, 'hex'),
    format: 'der',
    type: 'pkcs8',
  });
  const { x = '' } = createPublicKey(key).export({ format: 'jwk' });
  return {
    publicKey: Buffer.from(x, 'base64url').toString('hex'),
    sign: (message) => sign(null, Buffer.from(message), key).toString('hex'),
  };
}
