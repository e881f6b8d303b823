import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { clockOf, dataOf } from '../../support/clocks.js';
import { eventually } from '../../support/eventually.js';
import { play, startGame } from '../../support/games.js';
import { TestServer, useServer } from '../../support/server.js';
import { describeWithPostgres } from '../../support/store.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../support/test-clock.js';

const env = { TEST_EXTENSION: pathToFileURL(join(__dirname, 'faulty-clocks.js')).href };
const LONG_BANK = 30 * MINUTE;

const timed = (server: TestServer, bank: number) => startGame(server, { clock: clockOf(bank, 0, 'forfeit') });
const statusOf = async (server: TestServer, id: string) => (await server.api.view(id)).status;
const logs = (server: TestServer, message: string) => eventually(() => expect(server.log).toContain(message));

/** A new game is stamped with this time, and its clock runs out when it should. */
async function expectClocksToRun(server: TestServer, aheadOfTrue = 0) {
  const before = (await server.call('trueTime')) + aheadOfTrue;
  const { id } = await timed(server, 20 * SECOND);
  const after = (await server.call('trueTime')) + aheadOfTrue;
  const createdAt = Date.parse((await server.api.view(id)).createdAt);

  expect(createdAt).toBeGreaterThan(before - 5 * SECOND);
  expect(createdAt).toBeLessThan(after + 5 * SECOND);
  expect(await statusOf(server, id)).toBe('running');
  await server.call('live', 23);
  expect(await statusOf(server, id)).toBe('finished');
}

describe('when a clock jumps', () => {
  const server = useServer({ env });
  // The machine of an embedded database, or of a small server, has one clock for both.
  const setBoth = (ms: number) => server.call('setAhead', { machine: ms, database: ms });

  beforeAll(async () => {
    // The database is then older than this process, as one that has games always is.
    await server.restart();
  });

  it.each([DAY, -DAY, 40 * SECOND])('by %i ms for a few seconds, no game notices', async (ms) => {
    const table = await timed(server, LONG_BANK);
    const { deadline } = (await server.api.view(table.id)).seats[1];
    server.log = '';

    await setBoth(ms);
    await table.players[0]!.move(table.id, (await table.players[0]!.view(table.id)).legalMoves[0]);
    await server.call('live', 4);
    await setBoth(0);
    await server.call('live', 1);

    expect((await server.api.view(table.id)).seats[1].deadline).toBe(deadline);
    await expectClocksToRun(server);
    await logs(server, 'the clock of the database jumped');
    await logs(server, 'agrees with the service again');
  });

  it('just after another instance has recorded a break, this one still keeps its own time', async () => {
    await server.sql('UPDATE heartbeat SET epoch = epoch + 1');
    await setBoth(DAY);
    await server.call('live', 1);
    const ahead = await server.call('aheadOfTrue');
    await setBoth(0);
    await server.call('live', 1);

    expect(Math.abs(ahead)).toBeLessThan(SECOND);
  });

  it('and the reading that shows it is slow, no time is gained', async () => {
    await server.call('setAhead', { database: DAY });
    await server.call('delayReading', 1400);
    await server.call('live', 3);
    const ahead = await server.call('aheadOfTrue');
    await setBoth(0);
    await server.call('live', 1);

    expect(Math.abs(ahead)).toBeLessThan(700);
  });

  it('an instance with no time of its own does not set its clock by a slow reading', async () => {
    await server.call('forgetTime');
    await server.call('delayReading', 1400);
    await server.call('beat');

    expect(Math.abs(await server.call('aheadOfTrue'))).toBeLessThan(700);
  });

  it('nor at once by a database that disagrees with its machine and the last beat', async () => {
    await server.call('setAhead', { database: DAY });
    await server.call('forgetTime', { database: 0 });
    await server.call('beat');

    expect(Math.abs(await server.call('aheadOfTrue'))).toBeLessThan(SECOND);
  });

  it('forward for good, the service follows, and the time between is charged to nobody', async () => {
    const { id } = await timed(server, LONG_BANK);

    await setBoth(DAY);
    await server.call('live', 32);
    await server.runJobs();

    const view = await server.api.view(id);
    expect([view.status, view.seats[0].bankSeconds > 28 * 60]).toEqual(['running', true]);
    expect(await dataOf(server.api, id, 'OutageCredited')).not.toEqual([]);
    await logs(server, 'the time of the service jumped');
    await expectClocksToRun(server, DAY);
  });

  it('back from there, later games keep true time at once, and nothing waits for tomorrow', async () => {
    const table = await timed(server, MINUTE);
    await server.sql("UPDATE projections SET leased_until = now() + interval '1 day'");

    await setBoth(0);
    await server.call('live', 1);

    await expectClocksToRun(server);
    expect((await play(table, { moves: 2 })).status).toBe('running');
    expect(
      await server.sql("SELECT 1 FROM projections WHERE leased_until > now() + interval '1 hour'"),
    ).toEqual([]);
  });

  it('back for good, the service follows, and forfeits nobody', async () => {
    const { id } = await timed(server, LONG_BANK);

    await setBoth(-7 * DAY);
    await server.call('live', 32);

    await expectClocksToRun(server, -7 * DAY);
    expect(await statusOf(server, id)).toBe('running');
    await setBoth(0);
    await server.call('live', 32);
    expect(await statusOf(server, id)).toBe('running');
  });

  it('and it is the monotonic one, as in a machine that slept, the database is believed', async () => {
    const { id } = await timed(server, LONG_BANK);

    await server.call('setAhead', { monotonic: -HOUR });

    await expectClocksToRun(server);
    expect(await statusOf(server, id)).toBe('running');
  });

  it('an outage that an earlier start left in the future holds no clock', async () => {
    await server.sql(
      "INSERT INTO outages VALUES (now() + interval '1 day', now() - interval '1 second', true)",
    );
    await server.sql("UPDATE heartbeat SET at = now() + interval '1 day', epoch = epoch + 1");

    await server.restart('SIGKILL');

    await expectClocksToRun(server);
  });
});

describeWithPostgres('an instance whose own clock is wrong', () => {
  const right = useServer({ backend: 'postgres' });

  it('says so, and neither forfeits anyone nor stamps a game with its time', async () => {
    const wrong = await TestServer.start({ store: right.store, env });
    await wrong.call('setAhead', { machine: HOUR });
    const table = await timed(right, LONG_BANK);

    await wrong.runJobs();
    const view = await play(
      { ...table, players: table.players.map((player) => player.at(wrong)) },
      { moves: 2 },
    );
    await logs(wrong, 'the clock of this machine is off').finally(() => wrong.dispose());

    expect(view.status).toBe('running');
    expect(Date.parse(view.updatedAt)).toBeLessThan(Date.now() + MINUTE);
    expect(right.log).not.toContain('the clock of');
  });
});
