import { randomBytes } from 'node:crypto';
import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { type Player, refusal } from '../support/api.js';
import { clockOf } from '../support/clocks.js';
import { eventually } from '../support/eventually.js';
import { play, startGame, type Table } from '../support/games.js';
import { TestServer, useServer } from '../support/server.js';
import { asRoot, CAN_MOUNT, SmallDisk } from '../support/small-disk.js';
import { CITUS_WORKERS, createStore, describeWithPostgres, SERVER_URL } from '../support/store.js';
import { HOUR, MINUTE, TestClock } from '../support/test-clock.js';

const withDisk = CAN_MOUNT ? describe : describe.skip;
const timed = (server: TestServer) => startGame(server, { clock: clockOf(MINUTE, 0, 'forfeit') });
const readiness = (server: TestServer) => server.api.get('/health/ready');

async function asAdministrator(...statements: string[]) {
  const client = new pg.Client(SERVER_URL);
  await client.connect();
  const rows = [];
  for (const statement of statements) rows.push(...(await client.query(statement)).rows);
  await client.end();
  return rows;
}

/** Every kind of write is refused plainly and with the cause, readiness agrees, and reads go on. */
async function expectReadsOnly(server: TestServer, { id, players }: Table, cause: string) {
  const player = players[0]!;
  const before = await player.view(id);
  const replies = [
    await readiness(server),
    await player.post(`/v1/games/${id}/moves`, before.legalMoves[0]),
    await player.post('/v1/games', { ruleset: 'ninjan', seats: 2 }),
  ];

  for (const reply of replies) {
    expect([refusal(reply), reply.body.detail]).toEqual([
      '503 database-unavailable',
      expect.stringContaining(`${cause} Nothing was changed`),
    ]);
  }
  expect(await player.view(id)).toEqual(before);
  expect((await player.ok('GET', '/v1/me/games')).items).toHaveLength(1);
  expect((await server.api.get('/health/live')).status).toBe(200);
}

/** An hour has passed on a clock of a minute, and it is charged to nobody. */
async function expectRecovery(server: TestServer, table: Table) {
  await eventually(async () => expect((await readiness(server)).status).toBe(200));
  await server.runJobs();
  expect((await play(table)).result.reason).not.toBe('last-seat');
  expect(server.log).not.toContain('request failed');
}

describeWithPostgres('a database that turns read-only', () => {
  const clock = new TestClock();
  const server = useServer({ backend: 'postgres', clock });

  it('is served for reading, also after a restart, and played on again with none', async () => {
    const name = new URL(server.store.env.DATABASE_URL!).pathname.slice(1);
    const setReadOnly = (value: string) =>
      asAdministrator(`ALTER DATABASE ${name} SET default_transaction_read_only = ${value}`);
    const table = await timed(server);

    await setReadOnly('on');
    await asAdministrator(
      `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}'`,
    );
    await eventually(async () => expect((await readiness(server)).body.detail).toContain('read-only'));
    await expectReadsOnly(server, table, 'The database is read-only.');
    expect(refusal(await server.api.post('/v1/players', { name: 'Late' }))).toBe('503 database-unavailable');
    await server.restart();
    await clock.outage(HOUR);
    await expectReadsOnly(server, table, 'The database is read-only.');

    // The sessions that are open stay read-only, as those to a former primary do.
    await setReadOnly('off');
    await expectRecovery(server, table);
  });
});

withDisk('the embedded database on a full disk', () => {
  const clock = new TestClock();
  const server = new TestServer({ clock });
  let disk: SmallDisk;

  beforeAll(async () => {
    disk = new SmallDisk(160);
    const empty = await createStore('embedded');
    cpSync(empty.env.DATA_DIR!, disk.folder, { recursive: true });
    server.options.store = { ...empty, env: { DATA_DIR: disk.folder } };
    await server.start();
  });
  afterAll(async () => {
    await server.dispose();
    await server.store.drop();
    disk.remove();
  });

  it('refuses writes before it meets the end, and takes them again when there is room', async () => {
    const table = await timed(server);

    disk.fill(14);
    await expectReadsOnly(server, table, 'The disk of the database is full.');
    await clock.outage(HOUR);
    disk.makeRoom();

    await expectRecovery(server, table);
  });

  it('stays alive when one statement runs into the end, and opens the database again', async () => {
    const table = await timed(server);
    const flood = "CREATE TABLE flood AS SELECT repeat('x', 1000) FROM generate_series(1, 1000000)";
    await server.sql('SELECT pg_switch_wal()');

    disk.fill(49);
    const failing = expect(server.sql(flood)).rejects.toThrow(/disk .*is full/);
    expect((await server.api.get('/health/live')).status).toBe(200);
    await failing;
    await clock.outage(HOUR);
    disk.makeRoom();

    await expectRecovery(server, table);
  });

  it('stops on SIGTERM', async () => {
    disk.fill();

    expect(await server.stop('SIGTERM')).toBe(0);
  });
});

// The tablespace lies on this machine, so the server must too.
(SERVER_URL?.includes('127.0.0.1') && CITUS_WORKERS.length === 0 ? withDisk : describe.skip)(
  'PostgreSQL on a full disk',
  () => {
    const name = `makimono_test_${randomBytes(6).toString('hex')}`;
    const clock = new TestClock();
    const instances = [new TestServer({ clock }), new TestServer({ clock })] as const;
    let disk: SmallDisk;

    beforeAll(async () => {
      disk = new SmallDisk(32);
      const space = join(disk.folder, 'space');
      const [{ folder }] = await asAdministrator("SELECT current_setting('data_directory') AS folder");
      mkdirSync(space);
      asRoot('chown', `--reference=${folder}`, space);
      await asAdministrator(
        `CREATE TABLESPACE ${name} LOCATION '${space}'`,
        `CREATE DATABASE ${name} TABLESPACE ${name}`,
      );
      const store = { env: { DATABASE_URL: new URL(name, SERVER_URL).href }, drop: async () => undefined };
      for (const instance of instances) await Object.assign(instance, { store }).start();
    });
    afterAll(async () => {
      await Promise.all(instances.map((instance) => instance.dispose()));
      await asAdministrator(`DROP DATABASE ${name} WITH (FORCE)`, `DROP TABLESPACE ${name}`);
      disk.remove();
    });

    it('is unready on every instance once one write has been refused, although heartbeats would fit', async () => {
      const [first, second] = instances;
      const table = await timed(first);
      const writer: Player = await first.player();
      await Promise.all(instances.map((instance) => instance.runJobs()));

      disk.fill();
      await eventually(async () => {
        expect(refusal(await writer.post('/v1/games', { ruleset: 'ninjitsu', seats: 2 }))).toBe(
          '503 database-unavailable',
        );
      });
      await expectReadsOnly(first, table, 'The disk of the database is full.');
      expect((await readiness(second)).body.detail).toContain('is full');
      await clock.outage(HOUR);
      await second.runJobs();
      disk.makeRoom();

      await expectRecovery(first, table);
      await eventually(async () => expect((await readiness(second)).status).toBe(200));
    });
  },
);
