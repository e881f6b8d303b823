export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * Whether two values are equal as JSON. It looks no deeper than `trusted` goes, whose undefined fields
 * count as absent.
 */
export function sameJson(trusted: unknown, other: unknown): boolean {
  if (trusted === other) return true;
  if (Array.isArray(trusted)) {
    if (!Array.isArray(other) || other.length !== trusted.length) return false;
    for (let index = 0; index < trusted.length; index++) {
      if (!sameJson(trusted[index], other[index])) return false;
    }
    return true;
  }
  if (!isObject(trusted) || !isObject(other)) return false;
  let fields = 0;
  for (const key in trusted) {
    if (!sameJson(trusted[key], other[key])) return false;
    if (trusted[key] !== undefined) fields++;
  }
  return fields === Object.keys(other).length;
}
