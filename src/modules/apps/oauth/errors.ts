import { z } from 'zod';
import { ENGLISH } from '../../../domain/messages/english.js';
import { say, type Text } from '../../../domain/messages/message.js';
import { type ErrorForm, Problem } from '../../../infra/http/problem.js';

export const oauthErrorSchema = z
  .object({
    error: z
      .string()
      .describe('A code of RFC 6749 or RFC 8628, such as `invalid_grant` or `authorization_pending`.'),
    error_description: z.string().describe('What went wrong, for the app’s developer.'),
  })
  .meta({
    id: 'OAuthError',
    examples: [{ error: 'invalid_request', error_description: 'grant_type is required.' }],
  });

/** A refusal that OAuth has a code for. Its form is always English, so only what a player may see too needs a message. */
export class OAuthProblem extends Problem {
  constructor(
    readonly error: string,
    description: Text,
  ) {
    super(
      error === 'invalid_client' ? 'unauthenticated' : 'invalid-request',
      typeof description === 'string' ? say('oauth.description', { description }) : description,
    );
  }
}

function errorOf(problem: Problem): [status: number, error: string] {
  const { status } = problem;
  if (problem instanceof OAuthProblem) return [status, problem.error];
  if (status === 429 || status === 503) return [status, 'temporarily_unavailable'];
  return status >= 500 ? [status, 'server_error'] : [400, 'invalid_request'];
}

/** RFC 6749, section 5.2, which allows a description only printable ASCII without `"` and `\`. */
export const inOAuthForm: ErrorForm = (problem) => {
  const [status, error] = errorOf(problem);
  const description = ENGLISH.text(problem.text)
    .replace(/["’]/g, "'")
    .replace(/[^ -[\]-~]/g, '?');
  const challenge: Record<string, string> =
    status === 401 ? { 'www-authenticate': 'Basic realm="Makimono"' } : {};
  return {
    status,
    headers: { 'content-type': 'application/json', ...challenge },
    body: { error, error_description: description },
  };
};
