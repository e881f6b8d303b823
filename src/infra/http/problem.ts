import { z } from 'zod';
import type { Fault } from '../../domain/rules/ruleset.js';
import { PROBLEM_KINDS, type ProblemCode } from './problem-kinds.js';

export const PROBLEM_MEDIA_TYPE = 'application/problem+json';
const MAX_FAULTS = 500;

export const faultSchema = z
  .object({
    pointer: z.string().describe('A JSON Pointer into the body, or to the name of a parameter.'),
    detail: z.string(),
    line: z.int().optional().describe('For a deck: the line of the file, from 1.'),
    card: z.string().nullable().optional().describe('For a deck: the card, if the fault is in one.'),
    field: z.string().nullable().optional().describe('For a deck: the field, such as `trap[1].of`.'),
    suggestion: z.string().nullable().optional().describe('For a deck: the word that was probably meant.'),
  })
  .meta({ id: 'Fault' });

export const problemSchema = z
  .object({
    type: z.string().describe('Names the kind of problem, as `code` does.'),
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable, and the thing to branch on. More codes may be added.'),
    detail: z.string().describe('What went wrong, and what to do about it.'),
    errors: z.array(faultSchema).optional().describe('Each field that is at fault.'),
  })
  .meta({ id: 'Problem', description: 'An error, as RFC 9457 lays it out.' });

/** An error that is answered as it stands. */
export class Problem extends Error {
  readonly status: number;

  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly extras: { readonly errors?: readonly Fault[]; readonly retryAfterSeconds?: number } = {},
  ) {
    super(detail);
    this.status = PROBLEM_KINDS[code][0];
  }

  /** Set where waiting can help. */
  get retryAfterSeconds(): number | undefined {
    return this.status === 429 || this.status === 503 ? (this.extras.retryAfterSeconds ?? 1) : undefined;
  }

  get body(): z.infer<typeof problemSchema> {
    const { code, status, message: detail } = this;
    const body = {
      type: `urn:makimono:problem:${code}`,
      title: PROBLEM_KINDS[code][1],
      status,
      code,
      detail,
    };
    if (status !== 400 && !this.extras.errors?.length) return body;
    return { ...body, errors: this.extras.errors?.slice(0, MAX_FAULTS) ?? [{ pointer: '', detail }] };
  }
}

/** Puts a problem in another protocol's words. */
export type ErrorForm = (problem: Problem) => {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body: object;
};

declare module 'fastify' {
  interface FastifyContextConfig {
    errorForm?: ErrorForm;
  }
}

export function invalidRequest(errors: readonly Fault[]): Problem {
  const told = errors.slice(0, 3).map(({ pointer, detail }) => (pointer ? `${pointer}: ${detail}` : detail));
  const more = errors.length > told.length ? ` And ${errors.length - told.length} more.` : '';
  return new Problem('invalid-request', told.join(' ') + more, { errors });
}
