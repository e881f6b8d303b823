import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Json } from './api.js';

const hkdf = (key: Buffer, salt: Buffer, info: Buffer | string, length: number) =>
  Buffer.from(hkdfSync('sha256', key, salt, info, length));

/** One browser's subscription. It decrypts by RFC 8291 and RFC 8188 themselves, and not with the sender's library. */
export class PushBrowser {
  readonly received: { headers: IncomingHttpHeaders; body: Buffer }[] = [];
  /** For the next requests, in turn. After them it answers 201. */
  readonly statuses: number[] = [];
  private readonly curve = createECDH('prime256v1');
  private readonly auth = randomBytes(16);
  readonly subscription;

  constructor(endpoint: string) {
    const keys = { p256dh: this.curve.generateKeys('base64url'), auth: this.auth.toString('base64url') };
    this.subscription = { endpoint, expirationTime: null, keys };
  }

  get messages(): Json[] {
    return this.received.map(({ body }) => JSON.parse(this.decrypt(body)));
  }

  private decrypt(body: Buffer) {
    const [salt, sender] = [body.subarray(0, 16), body.subarray(21, 21 + body[20]!)];
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), this.curve.getPublicKey(), sender]);
    const secret = hkdf(this.curve.computeSecret(sender), this.auth, info, 32);
    const [key, nonce] = [
      hkdf(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
      hkdf(secret, salt, 'Content-Encoding: nonce\0', 12),
    ];
    const decipher = createDecipheriv('aes-128-gcm', key, nonce).setAuthTag(body.subarray(-16));
    const padded = Buffer.concat([decipher.update(body.subarray(21 + sender.length, -16)), decipher.final()]);
    return padded.subarray(0, padded.lastIndexOf(2)).toString();
  }
}

/** The claims of a request's VAPID token, or null unless `pushKey` has signed it. */
export function vapidClaims({ authorization = '' }: IncomingHttpHeaders, pushKey: string): Json {
  const [, head = '', claims = '', signature = '', named] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/.exec(authorization) ?? [];
  const point = Buffer.from(pushKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const isSigned = verify(
    'sha256',
    Buffer.from(`${head}.${claims}`),
    { key, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature, 'base64url'),
  );
  return isSigned && named === pushKey ? JSON.parse(Buffer.from(claims, 'base64url').toString()) : null;
}

/** A push service on loopback for the enclosing `describe`. The result subscribes a new browser. */
export function usePushService() {
  const browsers: PushBrowser[] = [];
  const server = createServer(async (request, response) => {
    const browser = browsers[Number(request.url!.slice(1))]!;
    browser.received.push({ headers: request.headers, body: await buffer(request) });
    response.writeHead(browser.statuses.shift() ?? 201).end();
  });
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => server.close().closeAllConnections());
  return () => {
    browsers.push(
      new PushBrowser(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${browsers.length}`),
    );
    return browsers.at(-1)!;
  };
}
