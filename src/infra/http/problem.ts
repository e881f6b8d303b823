import { z } from 'zod';
import { type Message, say, sentences, type Text } from '../../domain/messages/message.js';
import { messageField } from '../../domain/messages/shown-message.js';
import type { Speech } from '../../domain/messages/speech.js';
import { SpokenError } from '../../domain/messages/spoken-error.js';
import type { Fault } from '../../domain/rules/ruleset.js';
import { PROBLEM_KINDS, type ProblemCode } from './problem-kinds.js';

export const PROBLEM_MEDIA_TYPE = 'application/problem+json';
const MAX_FAULTS = 500;
const TOLD_FAULTS = 3;

export const faultSchema = z
  .object({
    pointer: z.string().describe('A JSON Pointer into the body, or to the name of a parameter.'),
    detail: z.string(),
    ...messageField,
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
    ...messageField,
    errors: z.array(faultSchema).optional().describe('Each field that is at fault.'),
  })
  .meta({ id: 'Problem', description: 'An error, as RFC 9457 lays it out.' });

export function titleOf(code: ProblemCode): Message {
  return say(`problem.${code}`);
}

function toldDetail(detail: Text, speech: Speech): Pick<z.infer<typeof faultSchema>, 'detail' | 'message'> {
  const { text, ...message } = speech.told(detail);
  return { detail: text, ...message };
}

/** An error that is answered as it stands, in the language of whoever asked. */
export class Problem extends SpokenError {
  readonly status: number;

  constructor(
    readonly code: ProblemCode,
    detail: Message,
    readonly extras: { readonly errors?: readonly Fault[]; readonly retryAfterSeconds?: number } = {},
  ) {
    super(detail);
    this.status = PROBLEM_KINDS[code];
  }

  /** Set where waiting can help. */
  get retryAfterSeconds(): number | undefined {
    return this.status === 429 || this.status === 503 ? (this.extras.retryAfterSeconds ?? 1) : undefined;
  }

  bodyIn(speech: Speech): z.infer<typeof problemSchema> {
    const { code, status, text } = this;
    const body = {
      type: `urn:makimono:problem:${code}`,
      title: speech.text(titleOf(code)),
      status,
      code,
      ...toldDetail(text, speech),
    };
    if (status !== 400 && !this.extras.errors?.length) return body;
    const faults = this.extras.errors?.slice(0, MAX_FAULTS) ?? [{ pointer: '', detail: text }];
    return { ...body, errors: faults.map((fault) => ({ ...fault, ...toldDetail(fault.detail, speech) })) };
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
  const [first = say('schema.invalid'), ...rest] = errors
    .slice(0, TOLD_FAULTS)
    .map(({ pointer, detail }) => (pointer ? say('schema.at', { pointer, detail }) : detail));
  const more =
    errors.length > TOLD_FAULTS ? say('input.more', { count: errors.length - TOLD_FAULTS }) : undefined;
  return new Problem('invalid-request', sentences(first, ...rest, more), { errors });
}
