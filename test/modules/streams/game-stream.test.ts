import { once } from 'node:events';
import { connect } from 'node:net';
import { type Json, refusal } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { play, RULESETS, startGame } from '../../support/games.js';
import { useServer } from '../../support/server.js';
import { TestStream } from '../../support/stream.js';

const server = useServer();
const streamOf = (id: string, query = '') => `/v1/games/${id}/stream${query}`;

describe('a game’s stream', () => {
  it.each(RULESETS)(
    'gives each viewer of %s their own events and views, and ends with the game',
    async (ruleset) => {
      const table = await startGame(server, { ruleset, seats: 3 });
      const viewers = [...table.players, server.api];
      const streams = await Promise.all(
        viewers.map((api) => TestStream.open(api, streamOf(table.id, '?after=0'))),
      );
      await Promise.all(streams.map((stream) => stream.viewAt(1)));
      const answers: { seat: number; view: { version: number } }[] = [];

      await play(table, { onMove: (view, seat) => answers.push({ seat, view }) });

      for (const [index, stream] of streams.entries()) {
        await stream.untilEnded();
        const views = stream.of('view');
        expect(stream.of('event')).toEqual(await viewers[index]!.events(table.id));
        expect(views.slice(1).map((view) => view.version)).toEqual(answers.map(({ view }) => view.version));
        for (const view of views.filter((_, at) => at % 7 === 0)) {
          expect(view).toEqual(await viewers[index]!.view(table.id, `?at=${view.version}`));
        }
        for (const { id, data } of stream.messages) expect(id).toBe(String(data.seq ?? data.version));
      }
      for (const { seat, view } of answers) expect(streams[seat]!.of('view')).toContainEqual(view);
    },
  );

  it.each(RULESETS)('keeps names in any script whole, in %s', async (ruleset) => {
    const names = ['Zoë "Z"', '忍者 🥷'];
    const players = await Promise.all(names.map((name) => server.api.signUp(name)));
    const table = await startGame(server, { ruleset }, players);
    const stream = await TestStream.open(players[0]!, streamOf(table.id, '?after=0'));

    const answer = await play(table, { moves: 3 });

    for (const view of [answer, await stream.viewAt(answer.version), await players[1]!.view(table.id)]) {
      expect(view.seats.map((seat: Json) => seat.name)).toEqual(names);
    }
    expect(stream.of('event')).toEqual(await players[0]!.events(table.id));
    expect(stream.of('event').map((event) => event.text)).toContainEqual(expect.stringContaining(names[1]!));
    stream.close();
  });

  it('lends a move its view, but never another seat’s or one in another language', async () => {
    const { id, players } = await startGame(server, { seats: 3 });
    const listeners = [players[0]!, players[1]!];
    const streams = await Promise.all(listeners.map((api) => TestStream.open(api, streamOf(id, '?lang=fa'))));
    await Promise.all(streams.map((stream) => stream.viewAt(1)));

    for (const [seat, query] of ['?lang=fa', '?lang=ru&messages=true', '?lang=fa'].entries()) {
      const player = players[seat]!;
      const [move] = (await player.view(id)).legalMoves;
      const answer = await player.ok('POST', `/v1/games/${id}/moves${query}`, move);

      expect(answer).toEqual(await player.view(id, query));
    }
    for (const stream of streams) stream.close();
  });

  // nginx asks in HTTP/1.0 unless it is told otherwise.
  it('gives a reader of HTTP/1.0 the same bytes, without chunks', async () => {
    const table = await startGame(server);
    const path = streamOf(table.id, '?after=0&lang=fa');
    const stream = await TestStream.open(server.api, path);
    const old = connect(Number(new URL(server.url).port), '127.0.0.1').setEncoding('utf8');
    let text = '';
    old.on('data', (piece) => (text += piece)).write(`GET ${path} HTTP/1.0\r\n\r\n`);
    const closed = once(old, 'close');
    await eventually(() => expect(text).toContain('event: view'));
    await stream.viewAt(1);

    await play(table);

    await Promise.all([closed, stream.untilEnded()]);
    const withoutHeartbeats = (body: string) => body.replace(/^:\n\n/gm, '');
    expect(withoutHeartbeats(text.split('\r\n\r\n')[1]!)).toBe(withoutHeartbeats(stream.text));
  });

  it('starts at the present without a cursor', async () => {
    const { id, players } = await startGame(server);

    const stream = await TestStream.open(players[0]!, streamOf(id));

    expect(await stream.viewAt(1)).toEqual(await players[0]!.view(id));
    expect(stream.messages).toHaveLength(1);
    expect(stream.response.headers.get('content-type')).toBe('text/event-stream');
    expect(stream.response.headers.get('access-control-allow-origin')).toBe('*');
    stream.close();
  });

  it('resumes after any event, with no gap and no repeat', async () => {
    const table = await startGame(server, { seats: 4 });
    const { version } = await play(table, { moves: 12 });
    const events = await table.players[1]!.events(table.id);

    for (let cut = 0; cut <= version; cut++) {
      // The header is what a reconnecting browser adds to its old URL, so it wins.
      const headers = { 'last-event-id': String(cut) };
      const stream = await TestStream.open(table.players[1]!, streamOf(table.id, '?after=1'), headers);
      await stream.viewAt(version);
      stream.close();

      expect(stream.of('event')).toEqual(events.slice(cut));
    }
  });

  it('misses nothing that is played while readers connect', async () => {
    const table = await startGame(server, { ruleset: 'ninjitsu', seats: 4 });
    const opening: Promise<TestStream>[] = [];
    const onMove = () =>
      void (opening.length < 25 && opening.push(TestStream.open(server.api, streamOf(table.id, '?after=0'))));

    const { version } = await play(table, { onMove });

    for (const stream of await Promise.all(opening)) {
      await stream.untilEnded();
      expect(stream.of('event').map((event) => event.seq)).toEqual(
        Array.from({ length: version }, (_, at) => at + 1),
      );
    }
  });

  it('answers 204 to a reader who has all of an ended game', async () => {
    const { id, players } = await startGame(server);
    const { version } = await players[0]!.resign(id);

    expect((await server.api.get(streamOf(id), { 'last-event-id': String(version) })).status).toBe(204);
  });

  it('brings a cursor from the future back to the present', async () => {
    const table = await startGame(server);
    const stream = await TestStream.open(server.api, streamOf(table.id, '?after=9999'));
    const { version } = await stream.viewAt(1);

    await stream.viewAt((await play(table, { moves: 1 })).version);

    expect(stream.of('event')[0].seq).toBe(version + 1);
    stream.close();
  });

  it('refuses a cursor that is no seq, and a private game of others', async () => {
    const { id } = await startGame(server, { visibility: 'private' });

    expect(refusal(await server.api.get(streamOf(id), { 'last-event-id': 'x' }))).toBe('400 invalid-request');
    expect(refusal(await server.api.get(streamOf(id)))).toBe('404 game-not-found');
  });

  it('becomes a spectator’s for a player who leaves, whoever takes the seat', async () => {
    const [host, leaver, ...others] = await server.players(4);
    const game = await host!.create({ ruleset: 'ninjan', seats: 3 });
    await leaver!.join(game);
    const stream = await TestStream.open(leaver!, streamOf(game.id));
    expect((await stream.viewAt(1)).you).toBe(1);

    await leaver!.resign(game.id);
    for (const other of others) await other.join(game);

    const spectators = await server.api.view(game.id);
    expect(await stream.viewAt(spectators.version)).toEqual(spectators);
    expect(stream.of('event').at(-1)).toEqual((await server.api.events(game.id)).at(-1));
    stream.close();
  });

  it('ends for one who has only the invite, when a private game starts', async () => {
    const [host, guest] = await server.players(2);
    const game = await host!.create({ ruleset: 'ninjan', seats: 2, visibility: 'private' });
    const stream = await TestStream.open(server.api, streamOf(game.id, `?invite=${game.invite}`));
    await stream.viewAt(1);

    await guest!.join(game);

    await stream.untilEnded();
    expect(stream.messages.map(({ data }) => data.status)).toEqual(['open']);
  });

  it('keeps an idle connection alive with comments, which have no id', async () => {
    const stream = await TestStream.open(server.api, streamOf((await startGame(server)).id));
    await stream.viewAt(1);

    await server.runJobs();

    await eventually(() => expect(stream.text).toMatch(/\n\n:\n\n$/));
    expect(stream.messages).toHaveLength(1);
    stream.close();
  });

  it('carries names of any script whole', async () => {
    const names = ['李雷', 'Zoë 👨‍👩‍👧'];
    const table = await startGame(server, {}, await Promise.all(names.map((name) => server.player(name))));
    const stream = await TestStream.open(server.api, streamOf(table.id));
    await stream.viewAt(1);

    const view = await stream.viewAt((await play(table, { moves: 3 })).version);

    expect(view.seats.map((seat: { name: string }) => seat.name)).toEqual(names);
    stream.close();
  });
});

describe('twin games', () => {
  const scrubbed = (text: string) =>
    text
      .replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{64}/g, 'ID')
      .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME')
      .replace(/^:\n\n/gm, '');

  /** What seat 0, seat 1 and a spectator are streamed until seat 1 has made a move that hides its card. */
  async function streamed(ruleset: string, deal: string[], options: object) {
    const { id, players } = await startGame(server, { ruleset, seats: 3, deal, options });
    const viewers = [players[0]!, players[1]!, server.api];
    const streams = await Promise.all(viewers.map((api) => TestStream.open(api, streamOf(id, '?after=0'))));
    await Promise.all(streams.map((stream) => stream.viewAt(1)));
    let version = 0;
    for (const player of players.slice(0, 2)) {
      const { legalMoves } = await player.view(id);
      ({ version } = await player.move(
        id,
        legalMoves.find((move: Json) => move.type === 'pick' || move.as === 'secret'),
      ));
    }
    await Promise.all(streams.map((stream) => stream.viewAt(version)));
    for (const stream of streams) stream.close();
    return streams.map((stream) => scrubbed(stream.text));
  }

  it.each([
    { ruleset: 'ninjan', seen: 12, options: {} },
    { ruleset: 'ninjitsu', seen: 4, options: { firstSeat: 0 } },
  ])(
    'of $ruleset stream the same bytes to those who see no difference',
    async ({ ruleset, seen, options }) => {
      const { id } = await startGame(server, { ruleset });
      const cards = (await server.api.ok('GET', `/v1/games/${id}/cards`)).items.map(
        (card: { id: string }) => card.id,
      );

      const first = await streamed(ruleset, cards, options);
      const twin = await streamed(
        ruleset,
        [...cards.slice(0, seen), ...cards.slice(seen).reverse()],
        options,
      );

      expect(twin[0]).toBe(first[0]);
      expect(twin[2]).toBe(first[2]);
      expect(twin[1]).not.toBe(first[1]);
    },
  );
});
