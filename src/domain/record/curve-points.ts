import { ed25519 } from '@noble/curves/ed25519.js';

// Ed25519 libraries differ on points that have a part of small order: OpenSSL checks the plain equation,
// and others multiply it by 8. Once such points are refused, both equations give the same verdict.

/** Whether the hex is the canonical form of a multiple of the base point. */
export function isInPrimeGroup(pointHex: string): boolean {
  try {
    return ed25519.Point.fromHex(pointHex).isTorsionFree();
  } catch {
    return false;
  }
}

/** The neutral point is in that group, but anyone can sign for it. */
export function isSoundKey(publicKeyHex: string): boolean {
  return isInPrimeGroup(publicKeyHex) && !ed25519.Point.fromHex(publicKeyHex).is0();
}
