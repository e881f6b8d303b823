import { ApiHeader } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';

export const RETURN_MINIMAL = 'return=minimal';

export const PreferHeader = ApiHeader({
  name: 'Prefer',
  required: false,
  description: `With \`${RETURN_MINIMAL}\`, the answer is 204 and has no view.`,
  schema: { type: 'string' },
});

/** RFC 7240: a list, with optional quotes and parameters, in which the first `return` counts. */
export function prefersMinimal({ headers }: FastifyRequest): boolean {
  return (
    /(?:^|,)\s*return\s*=\s*"?(\w+)/i.exec(String(headers.prefer ?? ''))?.[1]?.toLowerCase() === 'minimal'
  );
}
