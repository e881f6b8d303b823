import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import WebSocket, { WebSocketServer } from 'ws';
import { ExplainingSocket } from '../../../src/modules/socket/closings.js';
import { RequestQueue } from '../../../src/modules/socket/request-queue.js';
import { MAX_UNREAD_BYTES, Wire } from '../../../src/modules/socket/wire.js';
import { eventually } from '../../support/eventually.js';

const MESSAGE = JSON.stringify('x'.repeat(64 * 1024));
/** Far more than the buffers of a loopback connection hold. */
const PLENTY = 1000;

const server = new WebSocketServer({ host: '127.0.0.1', port: 0, WebSocket: ExplainingSocket });
let reader: WebSocket, socket: ExplainingSocket, connection: Socket, wire: Wire;

beforeAll(() => server.address() ?? once(server, 'listening'));
afterAll(() => server.close());
beforeEach(async () => {
  reader = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const [[accepted, request]] = await Promise.all([once(server, 'connection'), once(reader, 'open')]);
  wire = new Wire((socket = accepted), (connection = request.socket));
  reader.pause();
});
afterEach(() => reader.terminate());

describe('a socket that stops reading', () => {
  it('is ended with no more than the limit held for it, and finds the reason after what it was sent', async () => {
    for (let count = 0; count < PLENTY && wire.open; count++) await nextTurn(wire.send(MESSAGE));

    expect(wire.open).toBe(false);
    expect(socket.bufferedAmount).toBeLessThan(MAX_UNREAD_BYTES + 2 * MESSAGE.length);
    reader.resume();
    expect((await once(reader, 'close')).map(String)).toEqual([
      '1008',
      expect.stringMatching(/^slow-reader: /),
    ]);
  });

  it('has its requests wait, and all answered once it reads on', async () => {
    let answered = 0;
    const queue = new RequestQueue(wire, async () => void (answered++, wire.sendAsked(MESSAGE)));

    for (let id = 0; id < PLENTY; id++) await nextTurn(queue.add({ id, op: 'ping' }, 20));

    expect(answered).toBeLessThan(PLENTY / 2);
    expect(socket.bufferedAmount).toBeLessThan(3 * MESSAGE.length);
    reader.resume();
    await eventually(() => expect([answered, wire.open]).toEqual([PLENTY, true]));
  });
});

describe('the frames of a socket', () => {
  function received() {
    const texts: string[] = [];
    reader.on('message', (data, isBinary) => texts.push(isBinary ? 'binary' : String(data))).resume();
    return texts;
  }

  it('hold texts of every length in bytes, in order, and all come before the close', async () => {
    const lengths = [0, 1, 125, 126, 127, 16 * 1024, 65_535, 65_536, 70_000, 4];
    const sent = lengths.flatMap((bytes) => [
      'x'.repeat(bytes),
      '🥷'.repeat(bytes >> 2) + 'x'.repeat(bytes % 4),
    ]);
    const texts = received();

    for (const text of sent) wire.sendAsked(text);
    wire.close('shutting-down');

    expect((await once(reader, 'close'))[0]).toBe(1001);
    expect(texts).toEqual(sent);
  });

  it('give each length in as few bytes as it can take, which browsers insist on', async () => {
    const before = connection.bytesWritten;

    for (const bytes of [125, 126, 65_535, 65_536]) wire.send('x'.repeat(bytes));
    await nextTurn();

    expect(connection.bytesWritten - before).toBe(2 + 125 + (4 + 126) + (4 + 65_535) + (10 + 65_536));
  });

  it('end with a close that the library has sent', async () => {
    socket.close(1000);
    const before = connection.bytesWritten;

    await nextTurn(wire.send('late'));

    expect(connection.bytesWritten).toBe(before);
  });
});
