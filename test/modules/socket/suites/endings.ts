import { FLOOD } from '../../../../src/modules/socket/inbox.js';
import { Api } from '../../../support/api.js';
import { eventually } from '../../../support/eventually.js';
import { startGame } from '../../../support/games.js';
import type { TestServer } from '../../../support/server.js';
import { TestSocket } from '../../../support/socket.js';

export function endings(server: TestServer) {
  /** Runs a fault on one socket of a player, and checks that another of theirs plays on. */
  async function endedBy(fault: (socket: TestSocket, game: string) => unknown, options = {}) {
    const { id, players } = await startGame(server);
    const [victim, bystander] = [
      await TestSocket.open(players[0]!, options),
      await TestSocket.open(players[0]!),
    ];
    const [{ view }] = await Promise.all([bystander.follow(id), victim.follow(id)]);
    await fault(victim, id);
    const closed = await victim.closed;
    expect((await bystander.move(id, view.legalMoves[0])).waitingFor).toEqual([1]);
    bystander.close();
    return closed;
  }

  it.each<[string, string | Buffer, boolean?]>([
    ['no JSON', '{"id":1,'],
    ['no object', '[1]'],
    ['null', 'null'],
    ['without an id', '{"op":"ping"}'],
    ['with an object as its id', '{"id":{},"op":"ping"}'],
    ['not UTF-8', Buffer.from([0x22, 0xff, 0x22])],
    ['binary', '{"id":1,"op":"ping"}', true],
  ])('ends alone at a message that is %s', async (_, data, binary = false) => {
    expect(await endedBy(({ ws }) => ws.send(data, { binary }))).toBe('1007 malformed-message');
  });

  it('ends alone at an oversized message, and at a broken frame', async () => {
    expect(await endedBy(({ ws }) => ws.send(' '.repeat(64 * 1024 + 1)))).toBe('1009 message-too-large');
    expect(await endedBy(({ connection }) => connection.write(Buffer.from([0x83, 0x00])))).toBe(
      '1002 protocol-error',
    );
  });

  it.each<[string, (socket: TestSocket, game: string) => void]>([
    ['requests', ({ ws }, game) => ws.send(JSON.stringify({ id: 0, op: 'follow', game }))],
    ['pings', ({ ws }) => ws.ping()],
  ])('ends alone in a flood of %s', async (_, send) => {
    const flood = (socket: TestSocket, game: string) => {
      socket.connection.cork();
      for (let count = 0; count < 3 * FLOOD.inSecond; count++) send(socket, game);
      socket.connection.uncork();
    };

    expect(await endedBy(flood)).toBe('1008 flood');
  });

  it('ends alone if its peer answers no ping', async () => {
    const beat = async (socket: TestSocket) => {
      await server.runJobs();
      await server.runJobs();
      socket.ws.pong();
      await socket.ping();
      await server.call('skipTime', 15_000);
      await server.runJobs();
    };

    expect(await endedBy(beat, { autoPong: false })).toBe('1008 silent');
    await eventually(() => expect(server.log).toContain('"closing":"silent"'));
  });

  it('ends alone when its token is revoked, which can make no more moves', async () => {
    const { id, players } = await startGame(server);
    const made = await players[0]!.ok('POST', '/v1/me/tokens', { name: 'bot', scope: 'play' });
    const [revoked, kept] = [
      await TestSocket.open(new Api(server, made.token)),
      await TestSocket.open(players[0]!),
    ];
    const { view } = await revoked.follow(id);

    await players[0]!.ok('DELETE', `/v1/me/tokens/${made.id}`);
    revoked.ws.send(
      JSON.stringify({ id: 0, op: 'move', game: id, move: view.legalMoves[0] }),
      () => undefined,
    );

    expect(await revoked.closed).toBe('1008 unauthenticated');
    expect((await kept.follow(id)).version).toBe(view.version);
  });

  it('is told when the instance stops', async () => {
    const socket = await TestSocket.open(server.api);

    await server.stop();

    expect(await socket.closed).toBe('1001 shutting-down');
  });
}
