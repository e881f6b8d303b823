import { type IncomingMessage, request } from 'node:http';
import { gunzipSync } from 'node:zlib';

interface Sent {
  method: string;
  headers: Record<string, string>;
  body: string | Uint8Array | undefined;
}

const AS_FETCH_SENDS = { accept: '*/*', 'accept-language': '*', 'accept-encoding': 'gzip, deflate' };

/** One request and its whole answer. Most tests make hundreds, and `fetch` takes several times as long for each. */
export async function exchange(url: string, { method, headers, body }: Sent) {
  // Node would send the body of a DELETE without its length.
  const length = body !== undefined && { 'content-length': Buffer.byteLength(body) };
  const chunks: Buffer[] = [];
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, { method, headers: { ...AS_FETCH_SENDS, ...length, ...headers } }, (answer) => {
      answer.on('data', (chunk) => chunks.push(chunk));
      answer.on('error', reject).on('end', () => resolve(answer));
    })
      .on('error', reject)
      .end(body);
  });
  const bytes = Buffer.concat(chunks);
  const isPacked = response.headers['content-encoding'] === 'gzip' && method !== 'HEAD';
  return { response, bytes: isPacked ? gunzipSync(bytes) : bytes };
}
