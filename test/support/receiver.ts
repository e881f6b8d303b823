import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Json } from './api.js';

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  text: string;
  body: Json;
}

export type Answer = (response: ServerResponse) => unknown;

export const answer =
  (status: number, headers: Record<string, string> = {}, body = ''): Answer =>
  (response) =>
    response.writeHead(status, headers).end(body);

export class Endpoint {
  readonly received: Received[] = [];
  /** For the next requests, in turn. After them it answers 204. */
  readonly answers: Answer[] = [];

  constructor(readonly url: string) {}

  get bodies() {
    return this.received.map(({ body }) => body);
  }

  get types() {
    return this.bodies.map((body) => body.type);
  }
}

/** An HTTP server on loopback for the enclosing `describe`. The result makes a new endpoint on it. */
export function useReceiver() {
  const endpoints: Endpoint[] = [];
  const server = createServer(async (request, response) => {
    const { url: path = '', headers } = request;
    const body = await text(request).catch(() => null);
    if (body === null) return;
    const endpoint = endpoints[parseInt(path.slice(1))]!;
    endpoint.received.push({ path, headers, text: body, body: JSON.parse(body) });
    (endpoint.answers.shift() ?? answer(204))(response);
  });
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => server.close().closeAllConnections());
  return (...answers: Answer[]) => {
    const endpoint = new Endpoint(
      `http://127.0.0.1:${(server.address() as AddressInfo).port}/${endpoints.length}`,
    );
    endpoint.answers.push(...answers);
    endpoints.push(endpoint);
    return endpoint;
  };
}
