import { ENGLISH } from '../../domain/messages/english.js';
import type { Access } from '../../infra/http/access.js';
import { ACCESS_EXTENSION, PROBLEMS_EXTENSION } from '../../infra/http/operation.js';
import { PROBLEM_KINDS, type ProblemCode } from '../../infra/http/problem-kinds.js';
import { Problem, PROBLEM_MEDIA_TYPE, problemSchema, titleOf } from '../../infra/http/problem.js';
import { schemaRef } from '../../infra/http/schema-ref.js';

export interface DocumentedOperation {
  [ACCESS_EXTENSION]: Access;
  [PROBLEMS_EXTENSION]?: ProblemCode[];
  security?: object[];
  parameters?: object[];
  requestBody?: object;
  responses: Record<string, object>;
}

const RETRY_AFTER = {
  'Retry-After': { description: 'Seconds to wait before trying again.', schema: { type: 'integer' } },
};

const RATE_HEADERS = {
  'RateLimit-Policy': {
    description: 'Each policy that counted: its quota `q`, and its window `w` in seconds.',
    schema: { type: 'string' },
  },
  RateLimit: {
    description: 'For each policy, what remains `r`, and the seconds `t` until its window ends.',
    schema: { type: 'string' },
  },
};

const HEADERS_BY_STATUS: Record<number, object> = {
  429: { ...RETRY_AFTER, ...RATE_HEADERS },
  503: RETRY_AFTER,
};

function impliedProblems(method: string, access: Access): ProblemCode[] {
  const codes: ProblemCode[] = [
    'invalid-request',
    'rate-limited',
    'database-unavailable',
    'overloaded',
    'shutting-down',
  ];
  if (access !== 'public') codes.push('unauthenticated', 'insufficient-scope');
  if (method !== 'get')
    codes.push('malformed-json', 'body-too-large', 'unsupported-media-type', 'outcome-unknown');
  return codes;
}

function problemResponse(status: number, codes: readonly ProblemCode[]): object {
  const examples = codes.map((code) => [code, { $ref: `#/components/examples/${code}` }] as const);
  return {
    description: codes.map((code) => `\`${code}\`: ${ENGLISH.text(titleOf(code))}.`).join(' '),
    ...(status in HEADERS_BY_STATUS && { headers: HEADERS_BY_STATUS[status] }),
    content: {
      [PROBLEM_MEDIA_TYPE]: { schema: schemaRef(problemSchema), examples: Object.fromEntries(examples) },
    },
  };
}

/** Gives an operation a response for each status that it can fail with, and returns the codes. */
export function documentProblems(method: string, operation: DocumentedOperation): ProblemCode[] {
  const listed = operation[PROBLEMS_EXTENSION] ?? [];
  const own = listed.includes('game-not-found') ? [...listed, 'game-damaged' as const] : listed;
  const codes = [...new Set([...impliedProblems(method, operation[ACCESS_EXTENSION]), ...own])];
  Reflect.deleteProperty(operation, PROBLEMS_EXTENSION);
  // An operation that has its own 400 fails in another protocol's form, and lists that itself.
  if (400 in operation.responses) return [];
  for (const status of new Set(codes.map((code) => PROBLEM_KINDS[code]))) {
    const sameStatus = codes.filter((code) => PROBLEM_KINDS[code] === status);
    operation.responses[status] = problemResponse(status, sameStatus);
  }
  return codes;
}

export function problemExample(code: ProblemCode): { value: object } {
  const body = new Problem(code, titleOf(code)).bodyIn(ENGLISH);
  const detail = `${body.title}.`;
  return { value: { ...body, detail, ...(body.errors && { errors: [{ pointer: '', detail }] }) } };
}
