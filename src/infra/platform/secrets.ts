import { hash, randomBytes, timingSafeEqual } from 'node:crypto';
import { v7 } from 'uuid';

/** Ids sort by the time given, so lists need no other order. The other 74 bits are random. */
export function newId(now: number): string {
  return v7({ msecs: now });
}

export function randomSecret(bytes: number): string {
  return randomBytes(bytes).toString('base64url');
}

export function sha256Hex(content: string | Buffer): string {
  return hash('sha256', content);
}

export function sameSecret(given: string | undefined, expected: string): boolean {
  return (
    given !== undefined && timingSafeEqual(Buffer.from(sha256Hex(given)), Buffer.from(sha256Hex(expected)))
  );
}
