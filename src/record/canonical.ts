import canonicalize from 'canonicalize';

/** RFC 8785 canonical JSON. */
export function canonicalJson(value: object): string {
  return canonicalize(value) as string;
}
