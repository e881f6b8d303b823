import { type GameUpdate, hasEnded, MakimonoClient, unwrap } from '../../src/client/index.js';
import { bufferingProxy } from '../support/buffering-proxy.js';
import { eventually } from '../support/eventually.js';
import { useServer } from '../support/server.js';
import {
  answerCutShort,
  answerLost,
  cutStream,
  editedStream,
  FaultyClient,
  problem,
  proxyPage,
  silence,
} from './network.js';

const server = useServer();

async function player(retry = {}) {
  const client = new FaultyClient(`${server.url}/`, retry);
  await client.signUp({ name: 'Aiko' });
  return client;
}

async function table(ruleset: 'ninjan' | 'ninjitsu' = 'ninjan') {
  const [host, guest] = [await player(), await player()];
  const { id, invite } = await host.createGame({ ruleset, seats: 2 });
  await guest.takeSeat(id, { invite: invite! });
  return { id, host, guest };
}

async function playOut(id: string, seats: MakimonoClient[]) {
  let view = await seats[0]!.getGame(id);
  while (!hasEnded(view)) {
    const seat = seats[view.waitingFor[0]!]!;
    view = await seat.move(id, (await seat.getGame(id)).legalMoves[0]!);
  }
  return view;
}

function gather<Item>(stream: AsyncIterable<Item>) {
  const items: Item[] = [];
  const ended = (async () => {
    for await (const item of stream) items.push(item);
    return items;
  })();
  return { items, ended };
}

const eventsIn = (updates: GameUpdate[]) => updates.flatMap((u) => (u.kind === 'event' ? [u.event] : []));

describe('a request', () => {
  it('makes a move once, however many answers are lost', async () => {
    const { id, host, guest } = await table();
    await guest.move(id, (await guest.getGame(id)).legalMoves[0]!);
    const { legalMoves } = await host.getGame(id);

    host.suffer(answerLost, answerCutShort, proxyPage, problem(503, 'outcome-unknown'));
    await host.move(id, legalMoves[0]!);

    expect(host.sent).toHaveLength(5);
    const moves = (await host.listEvents(id)).filter((event) => event.type === 'CardPicked');
    expect(moves).toHaveLength(2);
  });

  it('does not repeat a move that has no n, unless it was refused', async () => {
    const { id, host } = await table();
    const move = { ...(await host.getGame(id)).legalMoves[0]!, n: undefined };

    host.suffer(problem(503, 'shutting-down'), answerLost);
    await expect(host.move(id, move)).rejects.toThrow('fetch failed');

    expect(host.sent).toHaveLength(2);
  });

  it('creates one game and one message, however many answers are lost', async () => {
    const host = await player();
    const { id } = await host.suffer(answerLost).createGame({ ruleset: 'ninjan', seats: 2 });
    const params = { path: { id } };
    await unwrap(
      host.suffer(answerLost).api.POST('/v1/games/{id}/messages', { params, body: { text: 'Hi' } }),
    );

    expect((await unwrap(host.api.GET('/v1/me/games'))).items).toHaveLength(1);
    expect((await unwrap(host.api.GET('/v1/games/{id}/messages', { params }))).items).toHaveLength(1);
  });

  it('throws a refusal at once, with its code and faults', async () => {
    const host = (await player()).suffer();
    await expect(host.createGame({ ruleset: 'ninjan', seats: 1.5 })).rejects.toMatchObject({
      name: 'ApiError',
      status: 400,
      code: 'invalid-request',
      errors: [{ pointer: '/seats' }],
      isRefusal: true,
    });
    expect(host.sent).toHaveLength(1);
  });

  it('gives up at once when told to wait longer than it may', async () => {
    const host = (await player()).suffer(problem(429, 'rate-limited', { 'retry-after': '3600' }));
    await expect(unwrap(host.api.GET('/v1/me'))).rejects.toMatchObject({ code: 'rate-limited' });
  });

  it('says that a proxy’s page is no refusal', async () => {
    const client = new FaultyClient(server.url).suffer(proxyPage);
    await expect(client.signUp({ name: 'Aiko' })).rejects.toMatchObject({ status: 502, isRefusal: false });
  });

  it('drops a silent connection and tries again', async () => {
    const client = new FaultyClient(server.url, { silenceMs: 500 }).suffer(silence);
    expect((await unwrap(client.api.GET('/v1/rulesets'))).items).toHaveLength(2);
  });

  it('stops when its caller aborts', async () => {
    const client = new FaultyClient(server.url).suffer(silence);
    const stop = new AbortController();
    const call = client.api.GET('/v1/rulesets', { signal: stop.signal });
    await eventually(() => expect(client.sent).toHaveLength(1));
    stop.abort();
    await expect(call).rejects.toMatchObject({ name: 'AbortError' });
    expect(client.sent).toHaveLength(1);
  });

  it('needs a whole URL', () => {
    expect(() => new MakimonoClient({ baseUrl: 'localhost:3000' })).toThrow('must begin with http://');
  });
});

describe('a stream', () => {
  it('has no gap or repeat though it is cut after every message, and ends with the last view', async () => {
    const { id, host, guest } = await table();
    const watcher = new FaultyClient(server.url).suffer(proxyPage, ...Array(1000).fill(cutStream));
    const { ended } = gather(watcher.watchGame(id, { after: 0 }));

    const last = await playOut(id, [host, guest]);

    const updates = await ended;
    expect(eventsIn(updates)).toEqual(await new MakimonoClient({ baseUrl: server.url }).listEvents(id));
    expect(updates.at(-1)).toMatchObject({ kind: 'view', view: { head: last.head, status: 'finished' } });
    expect(watcher.sent.length).toBeGreaterThan(last.version);
  });

  it('hands on an event of an unknown type, and passes over an unknown kind of message', async () => {
    const { id, host, guest } = await table('ninjitsu');
    await guest.resign(id);
    const future = (text: string) =>
      `event: omen\ndata: no JSON\n\n${text.replace('"SeatLeft"', '"SeatFlew"')}`;

    const updates = await gather(host.suffer(editedStream(future)).watchGame(id, { after: 0 })).ended;

    const types = (await host.listEvents(id)).map(({ type }) => (type === 'SeatLeft' ? 'SeatFlew' : type));
    expect(types).toContain('SeatFlew');
    expect(eventsIn(updates).map(({ type }) => type)).toEqual(types);
  });

  it('throws a refusal that waiting cannot mend', async () => {
    const stream = (await player()).watchGame('00000000-0000-7000-8000-000000000000');
    await expect(stream.next()).rejects.toMatchObject({ code: 'game-not-found' });
  });

  it('carries events, chat and turns across a restart, each once, until it is aborted', async () => {
    const { id, host, guest } = await table();
    const say = (text: string) =>
      unwrap(guest.api.POST('/v1/games/{id}/messages', { params: { path: { id } }, body: { text } }));
    const stop = new AbortController();
    const connections: boolean[] = [];
    const options = { signal: stop.signal, onConnection: (up: boolean) => connections.push(up) };
    const game = gather(host.watchGame(id, { ...options, after: 0, chatAfter: 0 }));
    const turns = gather(host.watchTurns({ signal: stop.signal }));
    const chat = () => game.items.flatMap((update) => (update.kind === 'chat' ? update.message.text : []));
    const asked = () => turns.items.flatMap((update) => (update.kind === 'turn' ? update.turn.n : []));
    await say('before');
    await eventually(() => expect([chat(), asked()]).toEqual([['before'], [1]]));

    await server.restart();
    await eventually(() => expect(turns.items.filter(({ kind }) => kind === 'waiting')).toHaveLength(2));
    await guest.resign(id);
    await say('after');

    const events = await host.listEvents(id);
    await eventually(() => expect([chat(), eventsIn(game.items)]).toEqual([['before', 'after'], events]));
    expect(asked()).toEqual([1]);
    expect([connections[0], connections[1], connections.at(-1)]).toEqual([true, false, true]);
    stop.abort();
    await Promise.all([game.ended, turns.ended]);
  });
});

describe('behind a proxy that blocks sockets and buffers streams', () => {
  it('watches a game, its chat and my turns by waiting requests, with no gap or repeat', async () => {
    const proxy = await bufferingProxy(server);
    const { id, host, guest } = await table();
    const behind = new MakimonoClient({ baseUrl: proxy.url, token: host.token });
    const stop = new AbortController();
    const { signal } = stop;
    const game = gather(
      behind.watchGame(id, { after: 0, chatAfter: 0, movements: true, onReset: stop.abort, signal }),
    );
    const turns = gather(behind.watchTurns({ signal }));
    await eventually(() => expect([game.items.at(-1)?.kind, turns.items.length]).toEqual(['view', 2]));

    await playOut(id, [host, guest]);
    const body = { text: 'Well played' };
    const message = await unwrap(
      guest.api.POST('/v1/games/{id}/messages', { params: { path: { id } }, body }),
    );

    const events = await host.listEvents(id, { movements: true });
    await eventually(() => expect(eventsIn(game.items)).toEqual(events));
    await eventually(() =>
      expect(game.items.filter(({ kind }) => kind === 'chat')).toEqual([{ kind: 'chat', message }]),
    );
    expect(turns.items.slice(0, 2)).toMatchObject([
      { turn: { gameId: id, seat: 0, n: 1 } },
      { gameIds: [id] },
    ]);
    stop.abort();
    await Promise.all([game.ended, turns.ended]);
    proxy.close();
  });
});

it('tells of starts and ends in watchMyGames, and keeps them from watchTurns', async () => {
  const [host, guest] = [await player(), await player()];
  const stop = new AbortController();
  const bySocket = new MakimonoClient({ baseUrl: server.url, token: host.token });
  const watches = [bySocket.watchMyGames(stop), host.watchMyGames(stop), host.watchTurns(stop)].map(
    gather<{ kind: string }>,
  );
  const kinds = () =>
    watches.map(({ items }) => items.map(({ kind }) => kind).filter((kind) => kind !== 'waiting'));
  await eventually(() => expect(watches.map(({ items }) => items.length)).toEqual([1, 1, 1]));

  const { id, invite } = await host.createGame({ ruleset: 'ninjan', seats: 2 });
  await guest.takeSeat(id, { invite: invite! });
  await eventually(() => expect(kinds().map((told) => told.at(-1))).toEqual(['turn', 'turn', 'turn']));
  await guest.resign(id);

  await eventually(() =>
    expect(kinds()).toEqual([['start', 'turn', 'end'], ['start', 'turn', 'end'], ['turn']]),
  );
  stop.abort();
});
