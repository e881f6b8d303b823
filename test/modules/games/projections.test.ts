import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { clockOf } from '../../support/clocks.js';
import { eventually } from '../../support/eventually.js';
import { play, startGame, type Table } from '../../support/games.js';
import { TestServer, useServer } from '../../support/server.js';
import { SERVER_URL } from '../../support/store.js';
import { DAY, HOUR, MINUTE, SECOND, TestClock } from '../../support/test-clock.js';

const METRICS_TOKEN = 'a-token-for-prometheus';
const EXTENDED = { TEST_EXTENSION: pathToFileURL(join(__dirname, 'event-counts.js')).href };

const clock = new TestClock();
const server = useServer({ clock, env: { METRICS_TOKEN } });
let running: Table;

const counted = () => server.sql('SELECT type, count FROM event_counts ORDER BY type');
const stored = () =>
  server.sql(`SELECT type, count(*)::integer FROM events
    WHERE type IN ('GameCreated', 'CardPicked', 'GameFinished') GROUP BY type ORDER BY type`);

/** Waits for all work to be done, since a count that is right on its way to too many would prove nothing. */
async function expectExactCounts() {
  await eventually(async () => {
    await server.runJobs();
    const left = await server.sql(`SELECT name FROM projections WHERE NOT caught_up
      UNION ALL SELECT projection FROM projection_backlog WHERE projection = 'event-counts'`);
    expect(left).toEqual([]);
  });
  expect(await counted()).toEqual(await stored());
}

async function metric(name: string) {
  const answer = await fetch(`${server.url}/metrics`, {
    headers: { authorization: `Bearer ${METRICS_TOKEN}` },
  });
  const line = (await answer.text()).split('\n').find((text) => text.startsWith(`makimono_${name} `));
  return Number(line?.split(' ')[1]);
}

describe('the lag of notices', () => {
  it('stays at nothing while a healthy game moves every second, and grows once work is late', async () => {
    const table = await startGame(server);
    for (let second = 0; second < 8; second++) {
      await clock.advance(SECOND);
      await play(table, { moves: 1 });
    }
    expect(await metric('lag_seconds{work="notices"}')).toBe(0);

    await server.sql("UPDATE projections SET leased_until = $1 WHERE name = 'notices'", [clock.iso(HOUR)]);
    await clock.advance(MINUTE);
    expect(await metric('lag_seconds{work="notices"}')).toBe(58);

    await clock.advance(HOUR);
    expect(await metric('lag_seconds{work="notices"}')).toBe(0);
  });
});

it('leaves the ratings a note of a rated game, and none of another', async () => {
  await server.runJobs();
  await server.sql("UPDATE projections SET leased_until = $1 WHERE name = 'ratings'", [clock.iso(SECOND)]);
  const tables = [
    await startGame(server, { rated: true, clock: clockOf(DAY, DAY) }),
    await startGame(server),
  ];

  for (const table of tables) await play(table);

  const noted = await server.sql("SELECT game_id FROM projection_backlog WHERE projection = 'ratings'");
  await clock.advance(SECOND);
  expect(noted).toEqual([{ game_id: tables[0]!.id }]);
});

describe('a projection that is added later', () => {
  it('catches up on the old games by itself, inline or in the background', async () => {
    const players = await server.players(2);
    for (let lobby = 0; lobby < 60; lobby++)
      await players[0]!.create({ ruleset: 'ninjan', seats: 2, entropy: 'old' });
    await play(await startGame(server, {}, players));
    await play((running = await startGame(server, {}, players)), { moves: 3 });
    await server.sql('CREATE TABLE event_counts (type text PRIMARY KEY, count integer)');
    await server.sql(
      'CREATE TABLE seat_entropies (game_id uuid, seat integer, entropy text, PRIMARY KEY (game_id, seat))',
    );

    await server.stop();
    await server.start(EXTENDED);
    await play(running, { moves: 3 });

    await expectExactCounts();
    expect(await counted()).toContainEqual({ type: 'GameCreated', count: 65 });
    expect(await server.sql("SELECT 1 FROM seat_entropies WHERE entropy = 'old'")).toHaveLength(60);
  });

  it('has its inline rows written and deleted by the commit itself', async () => {
    const [host, guest] = await server.players(2);
    const game = await host!.create({ ruleset: 'ninjan', seats: 3, entropy: 'a' });
    const rows = () =>
      server.sql('SELECT entropy FROM seat_entropies WHERE game_id = $1 ORDER BY seat', [game.id]);

    await guest!.join(game, { entropy: 'b' });
    expect(await rows()).toEqual([{ entropy: 'a' }, { entropy: 'b' }]);
    await guest!.resign(game.id);
    expect(await rows()).toEqual([{ entropy: 'a' }]);
  });

  it('costs a commit nothing unless it wants one of its events', async () => {
    const table = await startGame(server, { ruleset: 'ninjitsu' });
    await expectExactCounts();
    await server.sql("UPDATE projections SET leased_until = $1 WHERE name = 'event-counts'", [
      clock.iso(SECOND),
    ]);

    await play(table, { moves: 1 });

    const noted = await server.sql('SELECT projection FROM projection_backlog WHERE game_id = $1', [
      table.id,
    ]);
    await clock.advance(SECOND);
    expect(noted).toEqual([{ projection: 'notices' }]);
  });

  (SERVER_URL ? it : it.skip)(
    'counts each event once on two instances, while one is killed in the middle',
    async () => {
      const doomed = await TestServer.start({ clock, store: server.store, env: EXTENDED });
      const tables = await Promise.all([server, doomed, server, doomed].map((at) => startGame(at)));
      await Promise.all(
        tables.map((table) =>
          play(table, { moves: 6, onMove: () => Promise.all([server.runJobs(), doomed.runJobs()]) }),
        ),
      );
      await doomed.call('trouble', { hang: true });
      await eventually(async () => {
        await startGame(server);
        // This pass hangs until the process is killed.
        doomed.runJobs().catch(() => undefined);
        expect((await doomed.call('trouble')).hanging).toBe(true);
      });

      await doomed.stop('SIGKILL');
      await Promise.all(
        tables.map(({ id, players }) => play({ id, players: players.map((player) => player.at(server)) })),
      );
      await clock.advance(MINUTE);

      await expectExactCounts();
    },
  );

  it('gives the same rows after a rebuild under play', async () => {
    await expectExactCounts();
    await server.sql('UPDATE event_counts SET count = 1000000');
    const tables = await Promise.all([1, 2, 3].map(() => startGame(server, { seats: 4 })));
    const playing = Promise.all(
      tables.map((table) => play(table, { onMove: () => server.call('announce') })),
    );

    const rebuilt = await server.call('rebuild', 'event-counts');
    await playing;

    expect(rebuilt).toEqual({
      code: 0,
      lines: [expect.stringMatching(/^Rebuilt event-counts of \d+ games\.$/)],
    });
    await expectExactCounts();
  });

  it('sets aside a game that keeps failing, goes on with the others, and takes it up again in a rebuild', async () => {
    const before = (await counted())[0];
    await server.call('trouble', { failIn: running.id });
    await play(running, { moves: 2 });
    await play(await startGame(server), { moves: 1 });

    await eventually(async () => {
      await clock.advance(HOUR);
      expect(await metric('games_set_aside{work="event-counts"}')).toBe(1);
    });

    expect((await counted())[0]).toEqual({ type: 'CardPicked', count: before.count + 1 });
    await eventually(() =>
      expect(server.log).toMatch(new RegExp(`${running.id}.*game set aside by a projection`)),
    );
    const failing = await server.call('rebuild', 'event-counts');
    expect(failing).toMatchObject({
      code: 1,
      lines: expect.arrayContaining([`Game ${running.id} failed: This game does not count.`]),
    });
    await server.call('trouble', { failIn: null });
    await clock.advance(HOUR);
    expect(await server.call('rebuild', 'event-counts')).toMatchObject({ code: 0 });
    await expectExactCounts();
  });

  it('must be one that exists, to be rebuilt', async () => {
    await expect(server.call('rebuild', 'horoscopes')).rejects.toThrow(
      'No projection is called "horoscopes". These are: games, ',
    );
  });
});
