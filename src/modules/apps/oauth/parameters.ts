import type { FastifyRequest } from 'fastify';
import { say } from '../../../domain/messages/message.js';
import { APP_SCOPES, type AppScope } from '../../../infra/http/access.js';
import type { Upload } from '../../../infra/http/body-parser.js';
import { appScopesIn } from '../consent-rows.js';
import { OAuthProblem } from './errors.js';

export const FORM_TYPE = 'application/x-www-form-urlencoded';
export const FORM: Upload = { maxBytes: 8 * 1024, mediaTypes: [FORM_TYPE] };

export type Parameters = Readonly<Partial<Record<string, string>>>;

/** As RFC 6749, section 3.1 has it: an empty parameter counts as left out, and none may come twice. */
export function readParameters(encoded: string): Parameters {
  const given = new Map<string, string>();
  for (const [name, value] of new URLSearchParams(encoded)) {
    if (given.has(name))
      throw new OAuthProblem('invalid_request', say('oauth.twice', { name: name.slice(0, 40) }));
    if (value !== '') given.set(name, value);
  }
  return Object.fromEntries(given);
}

export function formOf({ body }: FastifyRequest): Parameters {
  return readParameters(Buffer.isBuffer(body) ? body.toString() : '');
}

export function required(parameters: Parameters, name: string): string {
  const value = parameters[name];
  if (value === undefined) throw new OAuthProblem('invalid_request', say('field.required', { field: name }));
  return value;
}

export function askedScopes({ scope = 'read' }: Parameters): AppScope[] {
  const words = scope.trim().split(/ +/);
  const scopes = appScopesIn(words);
  if (scopes.length === new Set(words).size) return scopes;
  throw new OAuthProblem('invalid_scope', say('oauth.scope', { scopes: APP_SCOPES.join(', ') }));
}
