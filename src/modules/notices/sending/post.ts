import { type IncomingMessage, request as httpRequest, type RequestOptions } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { SECOND_MS } from '../../../domain/time.js';
import { VERSION } from '../../../infra/platform/package-root.js';

/** Standard Webhooks advises 15 to 30 seconds. */
export const POST_TIMEOUT_MS = 15 * SECOND_MS;
const MAX_ANSWER_BYTES = 4096;

export interface Post {
  readonly url: URL;
  readonly body: string | Buffer;
  readonly headers?: Record<string, string>;
}

export interface PostAnswer {
  readonly status: number;
  readonly retryAfter: string | undefined;
  /** The beginning of it, and only with a 400 or a 429. */
  readonly body: string;
}

function pinnedTo(addresses: readonly string[]): LookupFunction {
  const all = addresses.map((address) => ({ address, family: isIP(address) }));
  return (_hostname, options, callback) =>
    process.nextTick(callback, null, options.all ? all : all[0]?.address, all[0]?.family);
}

async function beginningOf(response: IncomingMessage): Promise<string> {
  let body = '';
  for await (const chunk of response) if ((body += String(chunk)).length > MAX_ANSWER_BYTES) break;
  return body;
}

/** One request, to the addresses given, with one time limit for all of it. It follows no redirect. */
export async function post({ url, body, headers }: Post, addresses: readonly string[]): Promise<PostAnswer> {
  const options: RequestOptions = {
    method: 'POST',
    agent: false,
    lookup: pinnedTo(addresses),
    signal: AbortSignal.timeout(POST_TIMEOUT_MS),
    headers: { 'content-type': 'application/json', 'user-agent': `Makimono/${VERSION}`, ...headers },
  };
  const request = (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, options);
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request.on('response', resolve).on('error', reject).end(body);
      // After a 101, Node closes the request with neither an answer nor an error.
      request.on('close', () => reject(new Error('The connection closed.')));
    });
    const status = response.statusCode ?? 0;
    const told = status === 400 || status === 429 ? await beginningOf(response).catch(() => '') : '';
    return { status, retryAfter: response.headers['retry-after'], body: told };
  } finally {
    request.destroy();
  }
}
