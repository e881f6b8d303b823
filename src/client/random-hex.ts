/** 128 random bits, for entropy or an `Idempotency-Key`. Unlike `randomUUID`, it works on plain HTTP. */
export function randomHex(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
