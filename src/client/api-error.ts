import type { Problem } from './types.js';
import { retryAfterMs } from './waiting.js';

/** The code of an error that is no problem document, such as a proxy's page. */
const NOT_A_PROBLEM = 'unexpected-answer';

function isProblem(body: unknown): body is Problem {
  return typeof body === 'object' && body !== null && 'code' in body && 'detail' in body;
}

/** The service answered, and not with success. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: string;
  readonly errors: NonNullable<Problem['errors']>;

  constructor(
    readonly status: number,
    body: unknown,
    /** How long the service asks you to wait; 0 if it does not say. */
    readonly retryAfterMs = 0,
  ) {
    const problem = isProblem(body) ? body : undefined;
    super(problem?.detail ?? `The server answered ${status}, without saying why.`);
    this.code = problem?.code ?? NOT_A_PROBLEM;
    this.errors = problem?.errors ?? [];
  }

  static async from(response: Response): Promise<ApiError> {
    return new ApiError(
      response.status,
      await response.json().catch(() => undefined),
      retryAfterMs(response),
    );
  }

  /** A refusal changes nothing. After any other error, the request may have been carried out. */
  get isRefusal(): boolean {
    return ![NOT_A_PROBLEM, 'outcome-unknown', 'internal-error'].includes(this.code);
  }
}

interface Outcome {
  data?: unknown;
  error?: unknown;
  response: Response;
}

/** The body of a successful call. Throws an `ApiError` for any other answer. */
export async function unwrap<Call extends Outcome>(call: Promise<Call>): Promise<NonNullable<Call['data']>> {
  const { data, error, response } = await call;
  if (!response.ok) throw new ApiError(response.status, error, retryAfterMs(response));
  return data as NonNullable<Call['data']>;
}
