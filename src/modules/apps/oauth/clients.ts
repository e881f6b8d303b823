import { unescape } from 'node:querystring';
import { say } from '../../../domain/messages/message.js';
import type { Tables } from '../../../infra/database/database.js';
import { sameSecret, sha256Hex } from '../../../infra/platform/secrets.js';
import { type AppRow, findApp } from '../app-rows.js';
import { OAuthProblem } from './errors.js';
import type { Parameters } from './parameters.js';

export const CLIENT_AUTH_METHODS = ['client_secret_basic', 'client_secret_post', 'none'];

/** The app that a request names. */
export interface Client {
  readonly app: AppRow;
  /** Whether the request proved it. What began with the secret needs it from then on. */
  readonly withSecret: boolean;
}

function credentialsOf(form: Parameters, authorization: string | undefined): (string | undefined)[] {
  const encoded = /^Basic +(\S+)$/i.exec(authorization ?? '')?.[1];
  if (encoded === undefined) return [form.client_id, form.client_secret];
  // Each half is form-encoded (RFC 6749, section 2.3.1), and some clients escape even `-` and `_`.
  const [id, ...secret] = Buffer.from(encoded, 'base64')
    .toString()
    .split(':')
    .map((half) => unescape(half));
  if (form.client_secret !== undefined || (form.client_id ?? id) !== id)
    throw new OAuthProblem(
      'invalid_request',
      'Name the client in the Authorization header or in the body, not both.',
    );
  return [id, secret.join(':')];
}

export function requireSecret({ withSecret }: Client, why: string): void {
  if (!withSecret) throw new OAuthProblem('invalid_client', `Send the client secret: ${why}.`);
}

export async function identifyClient(
  tables: Tables,
  form: Parameters,
  authorization: string | undefined,
): Promise<Client> {
  const [id, secret] = credentialsOf(form, authorization);
  if (!id) throw new OAuthProblem('invalid_client', 'client_id is required.');
  const app = await findApp(tables, id);
  if (!app) throw new OAuthProblem('invalid_client', say('oauth.unknownClient'));
  if (secret && !sameSecret(sha256Hex(secret), app.secretHash))
    throw new OAuthProblem('invalid_client', 'The client secret is wrong, or has been replaced.');
  const client = { app, withSecret: Boolean(secret) };
  if (app.secretRequired) requireSecret(client, 'this app is registered with secretRequired');
  return client;
}
