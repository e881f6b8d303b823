import { once } from 'node:events';
import { type AddressInfo, connect, type Socket } from 'node:net';
import { PassThrough, Readable } from 'node:stream';
import Fastify, { type FastifyInstance } from 'fastify';
import { type UnreadLimits, useUnreadLimits } from '../../../src/infra/http/unread-answers.js';
import { eventually } from '../../support/eventually.js';

/** Far more than the buffers of a loopback connection hold. */
const ANSWER = Buffer.alloc(16 * 1024 * 1024, 'x');
const NEVER_MS = 600_000;

let app: FastifyInstance;
let clients: Socket[];

async function serve(limits: UnreadLimits) {
  clients = [];
  app = Fastify({ forceCloseConnections: true });
  useUnreadLimits(app, ({ headers }) => headers.host!, limits);
  app.get('/whole', (_, reply) => reply.send(ANSWER));
  app.get('/download', (_, reply) => reply.send(Readable.from([ANSWER, ANSWER])));
  app.get('/unready', (_, reply) => reply.send(new PassThrough()));
  app.get('/stream', (_, reply) => {
    reply.hijack().countUnread();
    reply.raw.write(ANSWER);
  });
  await app.listen({ port: 0, host: '127.0.0.1' });
}

/** Asks and does not read. Gives the server's end of the connection. */
async function stall(holder: string, path: string, times = 1): Promise<Socket> {
  const client = connect((app.server.address() as AddressInfo).port, '127.0.0.1').pause();
  clients.push(client.on('error', () => undefined));
  client.write(`GET ${path} HTTP/1.1\r\nHost: ${holder}\r\n\r\n`.repeat(times));
  return (await once(app.server, 'request'))[0].socket;
}

afterEach(() => {
  for (const client of clients) client.destroy();
  return app.close();
});

it.each(['/whole', '/download', '/stream'])(
  'drops the oldest readers of %s of the holder who leaves most unread, and nobody else’s',
  async (path) => {
    await serve({ bytes: 3.5 * ANSWER.length, stallMs: NEVER_MS });
    const sockets = [await stall('modest', path)];

    for (let count = 0; count < 5; count++) sockets.push(await stall('greedy', path));

    const kept = () => sockets.map(({ destroyed }) => !destroyed);
    await eventually(() => expect(kept()).toEqual([true, false, false, false, true, true]));
  },
);

it('counts the answers that wait behind another on one connection', async () => {
  await serve({ bytes: 3.5 * ANSWER.length, stallMs: NEVER_MS });

  const socket = await stall('greedy', '/whole', 4);

  await eventually(() => expect(socket.destroyed).toBe(true));
});

it.each(['/whole', '/download'])('drops a reader of %s that takes nothing for long', async (path) => {
  await serve({ bytes: Infinity, stallMs: 20 });

  const socket = await stall('idle', path);

  await eventually(() => expect(socket.destroyed).toBe(true));
});

it('drops no download that waits for the service', async () => {
  await serve({ bytes: 1, stallMs: NEVER_MS });
  const waiting = await stall('patient', '/unready');

  const stalled = await stall('patient', '/whole');

  await eventually(() => expect(stalled.destroyed).toBe(true));
  expect(waiting.destroyed).toBe(false);
});

it('holds nothing against a reader who has read', async () => {
  await serve({ bytes: 1.5 * ANSWER.length, stallMs: NEVER_MS });
  const url = `http://127.0.0.1:${(app.server.address() as AddressInfo).port}/whole`;

  for (let count = 0; count < 4; count++) {
    expect((await (await fetch(url)).arrayBuffer()).byteLength).toBe(ANSWER.length);
  }
});
