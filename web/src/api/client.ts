import { MakimonoClient } from '../../../src/client/index.js';
import { language } from '../platform/language.js';
import { noteServerTime } from '../platform/time.js';
import { session } from './session.js';

export { ApiError, hasEnded, randomHex, unwrap } from '../../../src/client/index.js';

/** Someone is watching a button, and would sooner hear of a failure than wait a minute. */
const GIVE_UP_AFTER_MS = 15_000;

async function observedFetch(request: Request): Promise<Response> {
  const response = await fetch(request);
  if (response.headers.get('cache-control') === 'no-store') noteServerTime(response.headers.get('date'));
  const [, sentToken] = request.headers.get('authorization')?.split(' ') ?? [];
  const isOurToken = sentToken !== undefined && sentToken === session.get()?.token;
  // A proxy that wants a password also answers 401, and that must not cost a player their only token.
  const isRevoked = response.status === 401 && response.headers.get('www-authenticate') === 'Bearer';
  if (isRevoked && isOurToken) session.set(null);
  return response;
}

export const client = new MakimonoClient({
  baseUrl: location.origin,
  token: session.get()?.token,
  language,
  fetch: observedFetch,
  socket: (url) => new WebSocket(url),
  retry: { giveUpAfterMs: GIVE_UP_AFTER_MS },
});

export const { api } = client;

session.subscribe(() => {
  client.token = session.get()?.token;
});

/** The parameters of a route under `/v1/games/{id}`. */
export function at(id: string): { params: { path: { id: string } } } {
  return { params: { path: { id } } };
}
