import { MakimonoClient } from '../../../src/client/index.js';
import { language } from '../platform/language.js';
import { noteServerTime } from '../platform/time.js';
import { isProxysExcuse, noteConnection } from './connection.js';
import { session, wasRevoked } from './session.js';

export { ApiError, hasEnded, randomHex, unwrap } from '../../../src/client/index.js';

/** Someone is watching a button, and would sooner hear of a failure than wait a minute. */
const GIVE_UP_AFTER_MS = 15_000;

async function observedFetch(request: Request): Promise<Response> {
  const response = await fetch(request).catch((error: unknown) => {
    if (!request.signal.aborted) noteConnection(fetch, false);
    throw error;
  });
  noteConnection(fetch, !isProxysExcuse(response));
  if (response.headers.get('cache-control') === 'no-store') noteServerTime(response.headers.get('date'));
  const [, sentToken] = request.headers.get('authorization')?.split(' ') ?? [];
  const isOurToken = sentToken !== undefined && sentToken === session.get()?.token;
  // A proxy that wants a password also answers 401, and that must not cost a player their only token.
  const isRevoked = response.status === 401 && response.headers.get('www-authenticate') === 'Bearer';
  if (isRevoked && isOurToken) {
    session.set(null);
    wasRevoked.set(true);
  }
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

// With the keys of a refusal's messages, a form can say it in words of its own.
api.use({
  async onRequest({ request }) {
    if (request.method === 'GET') return undefined;
    const url = new URL(request.url);
    url.searchParams.set('messages', 'true');
    // A body that is passed on as a stream needs HTTP/2.
    const body = await request.arrayBuffer();
    const { method, headers, signal } = request;
    return new Request(url, { method, headers, signal, body: body.byteLength > 0 ? body : null });
  },
});

session.subscribe(() => {
  client.token = session.get()?.token;
});

/** The parameters of a route under `/v1/games/{id}`. */
export function at(id: string): { params: { path: { id: string } } } {
  return { params: { path: { id } } };
}
