import WebSocket from 'ws';
import { type ClientOptions, type GameUpdate, MakimonoClient } from '../../../../src/client/index.js';
import type { Player } from '../../../support/api.js';
import { eventually } from '../../../support/eventually.js';
import { play, startGame } from '../../../support/games.js';
import type { TestServer } from '../../../support/server.js';

export function clients(server: TestServer) {
  /** It notes each socket that it opens, and each request over HTTP. */
  function clientOf({ token }: Player, socket?: ClientOptions['socket']) {
    const [sockets, paths] = [[] as WebSocket[], [] as string[]];
    const client = new MakimonoClient({
      baseUrl: server.url,
      token,
      retry: { firstDelayMs: 1, maxDelayMs: 20 },
      fetch: (request) => (paths.push(new URL(request.url).pathname.split('/').at(-1)!), fetch(request)),
      socket: socket ?? ((url) => sockets[sockets.push(new WebSocket(url)) - 1]!),
    });
    return { client, sockets, paths };
  }

  async function playAsBot(client: MakimonoClient, id: string) {
    const updates: GameUpdate[] = [];
    for await (const update of client.watchGame(id, { after: 0, views: 'decisions' })) {
      updates.push(update);
      if (update.kind === 'view' && update.view.legalMoves[0])
        await client.sendMove(id, update.view.legalMoves[0]);
    }
    return updates.flatMap((update) => (update.kind === 'event' ? [update.event] : []));
  }

  it('plays several games and hears its turns on one socket, which closes with the last watch', async () => {
    const players = await server.players(2);
    const ids = [(await startGame(server, {}, players)).id, (await startGame(server, {}, players)).id];
    const [first, second] = [clientOf(players[0]!), clientOf(players[1]!)];
    const turns = first.client.watchTurns();
    expect((await turns.next()).value).toMatchObject({ kind: 'turn' });

    const [events] = await Promise.all(
      [first, second].flatMap(({ client }) => ids.map((id) => playAsBot(client, id))),
    );
    await turns.return(undefined);

    expect(events).toEqual(await players[0]!.events(ids[0]!));
    expect([first.sockets.length, first.paths]).toEqual([1, []]);
    await eventually(() => expect(first.sockets[0]!.readyState).toBe(WebSocket.CLOSED));
  });

  it('closes its socket when a watch is aborted that nobody reads, but not under a move', async () => {
    const { id, players } = await startGame(server);
    const { client, sockets, paths } = clientOf(players[0]!);
    const abort = new AbortController();
    const { view } = (await client.watchGame(id, { signal: abort.signal }).next()).value;

    const moved = client.move(id, view.legalMoves[0]);
    abort.abort();

    expect([(await moved).waitingFor, paths]).toEqual([[1], []]);
    await eventually(() => expect(sockets[0]!.readyState).toBe(WebSocket.CLOSED));
  });

  it('ends a watch that is aborted while its socket opens', async () => {
    const abort = new AbortController();
    const { client } = clientOf(await server.player(), () => new Promise(() => abort.abort()));

    expect((await client.watchTurns({ signal: abort.signal }).next()).done).toBe(true);
  });

  it('outlives a callback that throws, and shows no view twice for a repeated move', async () => {
    const { id, players } = await startGame(server);
    const { client } = clientOf(players[0]!);
    const onConnection = jest.fn().mockImplementationOnce(() => JSON.parse('{'));
    const versions = [];

    for await (const update of client.watchGame(id, { onConnection })) {
      if (update.kind !== 'view' || versions.push(update.view.version) > 1) continue;
      for (let time = 0; time < 2; time++) await client.move(id, update.view.legalMoves[0]!);
      await players[1]!.resign(id);
    }

    expect([versions.length, new Set(versions).size]).toEqual([3, 3]);
  });

  it('plays the same where no socket can be had', async () => {
    const { id, players } = await startGame(server);
    const blocked = clientOf(players[0]!, (url) => new WebSocket(`${url}s`));

    const [events] = await Promise.all([
      playAsBot(blocked.client, id),
      playAsBot(clientOf(players[1]!).client, id),
    ]);

    expect(events).toEqual(await players[0]!.events(id));
    expect(new Set(blocked.paths)).toEqual(new Set(['stream', 'moves']));
  });

  it('answers a move with its view, throws a refusal, and gives a second watch of a game a stream', async () => {
    const table = await startGame(server);
    const { client, paths } = clientOf(table.players[0]!);
    const [watch, again] = [client.watchGame(table.id), client.watchGame(table.id)];
    const { view } = (await watch.next()).value;

    await expect(client.move(table.id, { type: 'place', pile: 0, n: 1 })).rejects.toMatchObject({
      code: 'illegal-move',
    });
    expect(await client.move(table.id, view.legalMoves[0])).toEqual(await table.players[0]!.view(table.id));
    await expect(client.watchGame('no-id').next()).rejects.toMatchObject({ code: 'game-not-found' });
    expect(paths).toEqual([]);
    await again.next();
    const { version } = await play(table, { moves: 1 });

    expect(paths).toEqual(['stream']);
    expect((await again.next()).value.event.seq).toBeLessThanOrEqual(version);
    await Promise.all([watch.return(undefined), again.return(undefined)]);
  });
}
