import { randomUUID } from 'node:crypto';
import { type Json, type Player, refusal } from '../../../support/api.js';
import { eventually } from '../../../support/eventually.js';
import { startGame } from '../../../support/games.js';
import type { TestServer } from '../../../support/server.js';
import { MINUTE, type TestClock } from '../../../support/test-clock.js';

const idsOf = (items: Json[]) => items.map((item) => item.gameId ?? item.id);
const linesOf = (text: string) => text.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));

export function feed(server: TestServer) {
  let players: Player[], start: string;
  /** In the order of their ends, which is not that of their creation. The second is private. */
  const ended: string[] = [];

  beforeAll(async () => {
    players = await server.players(2);
    await server.runJobs();
    start = (await server.api.ok('GET', '/v1/feed')).items.at(-1).cursor;
    for (const visibility of ['public', 'public', 'private', 'public']) {
      ended.unshift((await startGame(server, { visibility }, players)).id);
    }
    for (const id of ended) {
      await players[0]!.resign(id);
      await server.runJobs();
    }
  });

  const publicOnes = () => ended.toSpliced(1, 1);

  it('lists the public games in the order of their ends, from any cursor', async () => {
    const first = await server.api.ok('GET', `/v1/feed?after=${start}&limit=2`);
    const rest = await server.api.ok('GET', `/v1/feed?after=${first.next}`);

    expect(idsOf([...first.items, ...rest.items])).toEqual(publicOnes());
    expect([first.next, rest.next]).toEqual([first.items[1].cursor, null]);
    expect(rest.items[0]).toMatchObject({ status: 'finished', result: { winners: [1] } });
  });

  it('gives their records as pages or as lines, which resume from a game’s id', async () => {
    const path = `/v1/feed/records?after=${start}`;
    const page = await server.api.ok('GET', `${path}&limit=2`);
    const lines = await server.api.get(path, { accept: 'application/x-ndjson' });
    const rest = await server.api.get(`/v1/feed/records?after=${ended[2]}&format=ndjson`);

    expect(idsOf(linesOf(lines.text))).toEqual(publicOnes());
    expect(page.items).toEqual(linesOf(lines.text).slice(0, 2));
    expect((await server.api.ok('GET', `/v1/feed/records?after=${page.next}`)).items).toEqual(
      linesOf(rest.text),
    );
    expect(await server.api.ok('GET', `/v1/feed/records?after=${ended[3]}`)).toEqual({
      items: [],
      next: null,
    });
    expect((await server.api.ok('POST', '/v1/audits', page.items[0])).valid).toBe(true);
    expect(lines.headers.get('access-control-expose-headers')).toContain('Content-Disposition');
  });

  it('gives my own records the same cursor and choice, and the old lines if I use neither', async () => {
    const me = players[0]!;
    const json = { accept: 'application/json' };

    expect(idsOf((await me.ok('GET', '/v1/me/records?format=json')).items)).toEqual(ended);
    expect(idsOf((await me.get(`/v1/me/records?after=${ended[1]}`, json)).body.items)).toEqual(
      ended.slice(2),
    );
    expect(idsOf(linesOf((await me.get('/v1/me/records?limit=2')).text))).toEqual(ended.slice(0, 2));
    expect(idsOf(linesOf((await me.get('/v1/me/records', json)).text))).toEqual(ended.toSorted());
  });

  it('does not tell a private game from none', async () => {
    const stranger = await server.player();

    for (const path of ['/v1/feed', '/v1/feed/records', '/v1/me/records']) {
      const [real, none] = [
        await stranger.get(`${path}?after=${ended[1]}`),
        await stranger.get(`${path}?after=${randomUUID()}`),
      ];
      expect([refusal(real), real.text]).toEqual(['404 unknown-cursor', none.text]);
    }
  });

  it('waits for the next public game', async () => {
    const answers = ['', '/records'].map((path) =>
      server.api.ok('GET', `/v1/feed${path}?after=${ended[3]}&wait=60`),
    );
    await eventually(async () => expect(await server.call('waitingRequests')).toBe(2));

    await players[0]!.resign((await startGame(server, {}, players)).id);
    await server.runJobs();
    const { id } = await startGame(server, { visibility: 'public' }, players);
    await players[0]!.resign(id);

    for (const answer of answers) expect(idsOf((await answer).items)).toEqual([id]);
  });

  it('keeps its order and cursors through a rebuild', async () => {
    const before = await server.api.ok('GET', '/v1/feed');

    expect((await server.cli('rebuild')).code).toBe(0);

    expect(await server.api.ok('GET', '/v1/feed')).toEqual(before);
  });
}

export function feedOverInstances([first, second]: readonly [TestServer, TestServer], clock: TestClock) {
  it('gives a reader each public one of 2,000 games once, while both end them and one is killed', async () => {
    const [host, guest] = (await first.players(2)) as [Player, Player];
    const up = [first, second];
    const send = async (turn: number, player: Player, path: string, body?: object): Promise<Json> => {
      const reply = await player
        .at(up[turn % up.length]!)
        .post(path, body)
        .catch(() => undefined);
      return reply ? reply.body : send(turn, player, path, body);
    };
    const expected: string[] = [];
    let begun = 0;
    const endGames = async () => {
      for (let turn = begun++; turn < 2000; turn = begun++) {
        if (turn === 1000) void up.pop()!.stop('SIGKILL');
        const visibility = ['public', 'unlisted', 'public', 'private', 'public'][turn % 5];
        const { id, invite } = await send(turn, host, '/v1/games', {
          ruleset: 'ninjan',
          seats: 2,
          visibility,
        });
        if (turn % 7 === 0) await send(turn, guest, `/v1/games/${id}/seats`, { invite });
        await send(turn, host, `/v1/games/${id}/resignation`);
        if (visibility === 'public') expected.push(id);
      }
    };
    const read: Json[] = [];
    const readOn = async (turn: number, wait: number) => {
      const after = read.length > 0 ? `&after=${read.at(-1).cursor}` : '';
      const reply = await up[turn % up.length]!.api.get(`/v1/feed?limit=200&wait=${wait}${after}`).catch(
        () => undefined,
      );
      read.push(...(reply?.body.items ?? []));
    };

    const ending = Promise.all(Array.from({ length: 24 }, endGames));
    for (let turn = 0; begun < 2000; turn++) await readOn(turn, 1);
    const readMeanwhile = read.length;
    await ending;
    // The one that was killed may have held the lease.
    await clock.advance(MINUTE);
    await eventually(async () => {
      await readOn(0, 0);
      expect(read.length).toBeGreaterThanOrEqual(1200);
    });
    await first.runJobs();
    await readOn(0, 0);

    expect(readMeanwhile).toBeGreaterThan(200);
    expect(idsOf(read).sort()).toEqual(expected.sort());
  });
}
