import { ed25519 } from '@noble/curves/ed25519.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { isInPrimeGroup, isSoundKey } from './curve-points.js';
import type { Hmac, Primitives } from './primitives.js';

const POINT_HEX_LENGTH = 64;

const utf8 = new TextEncoder();

function keyed(keyHex: string): Hmac {
  const start = hmac.create(sha256, hexToBytes(keyHex));
  const bytes = (text: string): Uint8Array => start.clone().update(utf8.encode(text)).digest();
  return { bytes, hex: (text) => bytesToHex(bytes(text)) };
}

function verify(publicKeyHex: string, message: string, signatureHex: string): boolean {
  if (!isSoundKey(publicKeyHex) || !isInPrimeGroup(signatureHex.slice(0, POINT_HEX_LENGTH))) return false;
  try {
    const [signature, publicKey] = [hexToBytes(signatureHex), hexToBytes(publicKeyHex)];
    return ed25519.verify(signature, utf8.encode(message), publicKey, { zip215: false });
  } catch {
    return false;
  }
}

/** Plain JavaScript, which runs anywhere: a page on plain HTTP has no `crypto.subtle`. */
export const portablePrimitives: Primitives = {
  sha256: (hex) => bytesToHex(sha256(hexToBytes(hex))),
  hmac: keyed,
  verify,
};
