import { once } from 'node:events';
import { request } from 'node:http';
import { MAX_RECORD_BYTES, replay } from '../../../src/domain/record/index.js';
import { type Json, refusal } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { play, RULESETS, startGame, type Table } from '../../support/games.js';
import { fixture, fixtureText, judge, verdict } from '../../support/records.js';
import { useServer } from '../../support/server.js';
import { DAY, MINUTE, TestClock } from '../../support/test-clock.js';

const clock = new TestClock();
const server = useServer({ clock, env: { TRUSTED_PROXIES: 'loopback' } });
const { api } = server;
const recordOf = (id: string) => api.ok('GET', `/v1/games/${id}/record`);

describe.each(RULESETS)('a game of %s', (ruleset) => {
  const SEATS = [0, 1, 2];
  let table: Table;
  /** By version: what each seat was served then, and last a spectator. */
  const live = new Map<number, Json[]>();
  let midway: Json;

  async function look() {
    const views = await Promise.all([...table.players, api].map((viewer) => viewer.view(table.id)));
    live.set(views[0].version, views);
    await clock.outage(1234);
  }

  beforeAll(async () => {
    table = await startGame(server, { ruleset, seats: 3, entropy: 'mine' });
    await look();
    // Too few for anyone to win.
    await play(table, { moves: 2, onMove: look });
    midway = await api.ok('GET', `/v1/games/${table.id}/receipt`);
    await table.players[2]!.resign(table.id);
    await look();
  });

  const expectTravel = async (ask: (version: number) => Promise<Json>[]) => {
    for (const [version, views] of live) expect(await Promise.all(ask(version))).toEqual(views);
  };

  it('shows each viewer, while it runs, what they were served at each version', async () => {
    await expectTravel((at) => [...table.players, api].map((viewer) => viewer.view(table.id, `?at=${at}`)));
    expect(live.size).toBe(4);
  });

  it('waits for nobody in the middle of a command, and has no future', async () => {
    const [dealt] = live.keys();
    const path = `/v1/games/${table.id}?at=`;

    expect(await table.players[0]!.view(table.id, `?at=${dealt! - 1}`)).toMatchObject({
      waitingFor: [],
      legalMoves: [],
    });
    expect(refusal(await api.get(path + (Math.max(...live.keys()) + 1)))).toBe('404 event-not-found');
  });

  it('keeps its secrets to the last move, also from a player who has resigned', async () => {
    const SECRET = ['/record', '/replay', '/replay?as=2', '?as=all', '?as=0&at=9', '/events?as=all'];
    const resigned = table.players[2]!;
    const answers = new Set<string>();
    const pry = async () => {
      const path = SECRET[asked++ % SECRET.length];
      answers.add(refusal(await resigned.get(`/v1/games/${table.id}${path}`)));
    };
    let [asked, shown] = [0, ''];
    while (asked < SECRET.length) await pry();
    shown += (await resigned.get('/v1/me/records')).text;
    expect(shown).toBe('');
    shown += (await resigned.get(`/v1/games/${table.id}/receipt`)).text;
    shown += JSON.stringify([await resigned.events(table.id), ...live.values()]);

    const onMove = async ({ status }) => {
      if (status === 'running') await pry();
      if (status !== 'running' || live.size < 16) await look();
    };
    await play(table, { onMove });

    expect([...answers]).toEqual(['403 game-not-over']);
    const { seed } = await recordOf(table.id);
    for (const form of ['hex', 'base64', 'base64url'] as const) {
      expect(shown + server.log).not.toContain(Buffer.from(seed, 'hex').toString(form));
    }
  });

  it('then shows anyone what each seat was served', async () => {
    expect([...live.values()].at(-1)![0].status).toBe('finished');
    await expectTravel((at) => [...SEATS, 'spectator'].map((as) => api.view(table.id, `?at=${at}&as=${as}`)));
  });

  it('has a replay whose frames are those views, and each viewer’s events', async () => {
    for (const [index, viewer] of [...table.players, api].entries()) {
      const { frames, next } = await viewer.ok('GET', `/v1/games/${table.id}/replay`);

      expect(next).toBeNull();
      expect(frames.map(({ event }) => event)).toEqual(await viewer.events(table.id));
      for (const [version, { [index]: view }] of live) {
        const { table: shown, waitingFor, prompts } = frames[version - 1];
        const asked = view.prompt ? [{ seat: index, ...view.prompt }] : [];
        expect([shown, waitingFor, prompts]).toEqual([view.table, view.waitingFor, asked]);
      }
    }
  });

  it('has a record that agrees with all that a player kept, and gives the same replay anywhere', async () => {
    const record = await recordOf(table.id);
    const [{ publicKey }] = (await api.ok('GET', '/v1/keys')).items;
    const { commitment } = [...live.values()][0]![0];
    const query = new URLSearchParams({
      key: publicKey,
      commitment,
      entropy: 'mine',
      receipt: JSON.stringify(midway),
    });
    const stored = await api.ok('GET', `/v1/games/${table.id}/replay?as=all`);

    expect(await api.ok('POST', `/v1/audits?${query}`, record)).toMatchObject({
      valid: true,
      checks: { length: 9 },
    });
    expect(await api.ok('POST', '/v1/replays', record)).toEqual(stored);
    expect(replay(JSON.stringify(record))).toEqual(stored);
    expect(stored.seats.map(({ name }) => name)).toEqual(['Player 0', 'Player 1', 'Player 2']);
  });
});

describe('an ended game', () => {
  let [id, host] = ['', api];
  beforeAll(async () => {
    ({
      id,
      players: [host],
    } = await startGame(server, { visibility: 'private', deal: ['rock:1'] }));
    await host.resign(id);
  });

  it('has a replay that is compressed and cacheable, for each viewer', async () => {
    const path = `/v1/games/${id}/replay`;
    const { headers, text } = await host.get(path);
    const cached = { 'if-none-match': headers.get('etag')! };
    const plain = await host.get(path, { 'accept-encoding': 'gzip;q=0' });

    expect(Object.fromEntries(headers)).toMatchObject({
      'content-encoding': 'gzip',
      'cache-control': 'private, max-age=3600',
      vary: 'Authorization, Accept-Language, Accept-Encoding',
    });
    expect([plain.text, plain.headers.get('content-encoding')]).toEqual([text, null]);
    expect((await host.get(path, cached)).status).toBe(304);
    expect((await host.get(`${path}?as=1`, cached)).status).toBe(200);
    expect(refusal(await host.get(`${path}?as=2`))).toBe('404 seat-not-found');
  });

  it('stays private', async () => {
    for (const path of ['record', 'replay', 'receipt']) {
      expect(refusal(await api.get(`/v1/games/${id}/${path}`))).toBe('404 game-not-found');
    }
  });

  it('keeps a valid record, without the name, once a player is erased', async () => {
    const { id: other, players } = await startGame(server);
    await players[1]!.ok('DELETE', '/v1/me');
    const record = await recordOf(other);

    expect(verdict(record)).toBe('valid');
    expect(JSON.stringify(record)).not.toContain('Player 1');
  });
});

it('streams all of a player’s ended games, oldest first', async () => {
  const players = await server.players(2);
  const ids = [];
  for (let count = 0; count < 3; count++) {
    await clock.outage(1);
    ids.push((await startGame(server, {}, players)).id);
  }
  await players[0]!.resign(ids[2]!);
  await players[1]!.resign(ids[0]!);

  const lines = (await players[1]!.get('/v1/me/records')).text.split('\n');

  expect(lines.map((line) => line && JSON.parse(line))).toEqual([
    await recordOf(ids[0]!),
    await recordOf(ids[2]!),
    '',
  ]);
});

it('gives valid records of the games that time has ended', async () => {
  const [host, guest] = await server.players(2);
  const timed = (onTimeout) => ({
    clock: { startSeconds: 60, incrementSeconds: 0, capSeconds: 60, onTimeout },
  });
  const start = async (game) => (await startGame(server, game, [host!, guest!])).id;
  const ids = [await start(timed('forfeit')), await start({ ruleset: 'ninjitsu', ...timed('autoplay') })];
  for (let timeouts = 0; timeouts < 6; timeouts++) await clock.advance(MINUTE);
  ids.push(await start({}), await start({}), (await host!.create({ ruleset: 'ninjan', seats: 2 })).id);
  await clock.advance(8 * DAY);
  await host!.ok('POST', `/v1/games/${ids[2]}/nudges`, { seat: 1, penalty: 'forfeit' });
  await clock.advance(30 * DAY);

  const records = await Promise.all(ids.map(recordOf));

  expect(records.map(({ events }) => events.findLast(({ cause }) => cause).cause.command.type)).toEqual([
    'time-out',
    'time-out',
    'nudge',
    'expire',
    'expire',
  ]);
  expect(records.map((record) => verdict(record))).toEqual(Array(5).fill('valid'));
});

describe('an upload', () => {
  const record = fixture('ninjitsu');
  const tampered = { ...record, events: record.events.toSpliced(19, 1) };

  it('from another server is judged, as any tool saved it, and not stored', async () => {
    const file = Buffer.from(`\uFEFF${fixtureText('ninjitsu')}`, 'utf16le');

    expect(await api.ok('POST', '/v1/audits', file)).toEqual({ ...judge(record), valid: true });
    expect(await api.ok('POST', '/v1/replays?as=1', file)).toEqual(replay(file, { as: 1 }));
    expect(await api.ok('POST', '/v1/audits', tampered)).toMatchObject({
      valid: false,
      failure: { seq: 20 },
    });
    expect(refusal(await api.get(`/v1/games/${record.gameId}`))).toBe('404 game-not-found');
  });

  it('is refused past its own size or its sender’s room, which leaves others theirs and comes back', async () => {
    const begin = (length: number, sent: Buffer) => {
      const headers = { 'content-type': 'application/json', 'content-length': length };
      const upload = request(`${server.url}/v1/audits`, { method: 'POST', headers, agent: false });
      upload.on('error', () => undefined).write(sent);
      return upload;
    };
    const statusOf = async (upload) => (await once(upload, 'response'))[0].statusCode;
    const oversized = begin(MAX_RECORD_BYTES + 1, Buffer.from('{'));
    expect(await statusOf(oversized)).toBe(413);

    // One of these fits, and a second cannot.
    const most = Buffer.alloc(0.75 * MAX_RECORD_BYTES, ' ');
    const stalled = [0, 1].map(() => begin(MAX_RECORD_BYTES, most));
    // A client that is still sending may see the connection close before it reads the refusal.
    await Promise.race(stalled.map((upload) => statusOf(upload).catch(() => undefined)));
    await eventually(() => expect(server.log).toMatch(/"route":"\/v1\/audits","status":503/));
    const elsewhere = { 'x-forwarded-for': '192.0.2.1' };
    expect((await api.post('/v1/audits', most, elsewhere)).body.detail).toContain('empty');

    for (const upload of [oversized, ...stalled]) upload.destroy();
    await eventually(async () => expect((await api.post('/v1/audits', most)).body.detail).toContain('empty'));
  });

  it.each([
    ['/v1/audits', undefined, '400 unreadable-record', 'empty'],
    ['/v1/audits', fixtureText('ninjan').slice(0, 999), '400 unreadable-record', 'cut off'],
    ['/v1/audits?key=abc', record, '400 invalid-request', '64 hex digits'],
    ['/v1/audits?receipt=%7B%7D', record, '400 invalid-request', 'well-formed receipt'],
    ['/v1/replays', { ...record, format: 'makimono-record/2' }, '400 unreadable-record', 'Upgrade'],
    ['/v1/replays', tampered, '422 invalid-record', 'Event 20'],
    ['/v1/replays?as=4', record, '404 seat-not-found', 'seats 0 to 3'],
  ])('to %s is refused with its cause: %#', async (path, body, expected, cause) => {
    const reply = await api.post(path, body);

    expect([refusal(reply), reply.text]).toEqual([expected, expect.stringContaining(cause)]);
  });
});
