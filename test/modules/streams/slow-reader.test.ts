import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { type AddressInfo, connect, type Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { EventStream, frame, MAX_UNREAD_BYTES } from '../../../src/modules/streams/event-stream.js';

const MESSAGE = frame(null, 1, 'x'.repeat(4000));
/** Far more than the buffers of a loopback connection hold. */
const PLENTY = 20_000;

const server = createServer();
let reader: Socket;
let response: ServerResponse;
let stream: EventStream;

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void server.close());
beforeEach(async () => {
  reader = connect((server.address() as AddressInfo).port, '127.0.0.1').pause();
  reader.on('error', () => undefined).write('GET / HTTP/1.1\r\nHost: test\r\n\r\n');
  [, response] = await once(server, 'request');
  stream = new EventStream(response, {});
});
afterEach(() => void reader.destroy());

async function sendWhile(condition: () => boolean) {
  let mostHeld = 0;
  for (let count = 0; count < PLENTY && condition(); count++) {
    stream.send(MESSAGE);
    mostHeld = Math.max(mostHeld, response.writableLength);
    await nextTurn();
  }
  return mostHeld;
}

describe('a reader that stops reading', () => {
  it('is dropped, with no more than the limit held for it', async () => {
    const mostHeld = await sendWhile(() => stream.open);

    expect(stream.open).toBe(false);
    expect(mostHeld).toBeLessThan(MAX_UNREAD_BYTES + 2 * MESSAGE.length);
  });

  it('is dropped at the second heartbeat in the middle of a backlog', async () => {
    await sendWhile(() => response.writableLength < MAX_UNREAD_BYTES / 2);
    const room = stream.room();

    stream.heartbeat();
    expect(stream.open).toBe(true);
    stream.heartbeat();

    await room;
    expect(stream.open).toBe(false);
  });

  it('is kept if it reads on in time', async () => {
    await sendWhile(() => response.writableLength < MAX_UNREAD_BYTES / 2);
    stream.heartbeat();

    reader.resume();
    await stream.room();
    stream.heartbeat();

    expect(stream.open).toBe(true);
  });
});
