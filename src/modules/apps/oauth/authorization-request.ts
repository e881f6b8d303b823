import { say } from '../../../domain/messages/message.js';
import type { Tables } from '../../../infra/database/database.js';
import type { AppScope } from '../../../infra/http/access.js';
import { type AppRow, findApp } from '../app-rows.js';
import { isRegistered, withParameters } from '../redirect-uris.js';
import { OAuthProblem } from './errors.js';
import { askedScopes, type Parameters, readParameters, required } from './parameters.js';

export const MAX_AUTHORIZATION_REQUEST_LENGTH = 8000;

/** What an app asks in the code grant. Nothing of it is stored until a player agrees. */
export interface AuthorizationRequest {
  readonly kind: 'browser';
  readonly app: AppRow;
  readonly scopes: AppScope[];
  readonly redirectUri: string;
  readonly codeChallenge: string;
  readonly state: string | undefined;
}

function codeChallengeIn({
  code_challenge: challenge = '',
  code_challenge_method: method,
}: Parameters): string {
  if (method === 'S256' && /^[\w-]{43}$/.test(challenge)) return challenge;
  throw new OAuthProblem('invalid_request', say('oauth.pkce'));
}

export function queryOf(urlOrQuery: string): string {
  return urlOrQuery.replace(/^[^?=]*\?/, '');
}

export async function readAuthorizationRequest(
  tables: Tables,
  urlOrQuery: string,
): Promise<AuthorizationRequest> {
  if (urlOrQuery.length > MAX_AUTHORIZATION_REQUEST_LENGTH)
    throw new OAuthProblem(
      'invalid_request',
      say('oauth.tooLong', { max: MAX_AUTHORIZATION_REQUEST_LENGTH }),
    );
  const parameters = readParameters(queryOf(urlOrQuery));
  const app = await findApp(tables, required(parameters, 'client_id'));
  if (!app) throw new OAuthProblem('invalid_request', say('oauth.unknownClient'));
  const redirectUri = required(parameters, 'redirect_uri');
  if (!isRegistered(redirectUri, app.redirectUris))
    throw new OAuthProblem('invalid_request', say('oauth.redirectUri'));
  if (required(parameters, 'response_type') !== 'code')
    throw new OAuthProblem('unsupported_response_type', say('oauth.responseType'));
  const [scopes, codeChallenge] = [askedScopes(parameters), codeChallengeIn(parameters)];
  return { kind: 'browser', app, scopes, redirectUri, codeChallenge, state: parameters.state };
}

/** `iss` lets an app that talks to several servers tell which one answered (RFC 9207). */
export function answerUrl(
  { redirectUri, state }: AuthorizationRequest,
  issuer: string,
  answer: { code: string } | { error: 'access_denied' },
): string {
  return withParameters(redirectUri, { ...answer, ...(state !== undefined && { state }), iss: issuer });
}
