import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { query } from '../../../bench/support/postgres.js';
import { knownMigrations, migrationScript } from '../../../src/infra/database/migrations.js';
import { makimono } from '../../support/cli.js';
import { play, startGame } from '../../support/games.js';
import { TestServer } from '../../support/server.js';
import {
  CITUS_WORKERS,
  createStore,
  describeWithPostgres,
  scratchFolder,
  type Store,
} from '../../support/store.js';

const ANOTHER_APPLICATION = `
  CREATE TABLE _prisma_migrations (id text, checksum text, migration_name text, finished_at timestamptz);
  INSERT INTO _prisma_migrations VALUES ('1', '', '20240101_shop', now());
  CREATE TABLE orders (id integer)`;
const FIRST_RELEASE = knownMigrations().filter((name) => name.startsWith('20261225'));

(CITUS_WORKERS.length > 0 ? describe.skip : describeWithPostgres)('a database with several schemas', () => {
  const stores: Store[] = [];
  afterAll(() => Promise.all(stores.map((store) => store.drop())));

  async function database(setUp: string, parameters = '') {
    stores.push(await createStore('postgres'));
    const url = stores.at(-1)!.env.DATABASE_URL!;
    await query(url, setUp);
    const schemasWith = async (table: string) =>
      (await query(url, 'SELECT schemaname FROM pg_tables WHERE tablename = $1', [table])).map(
        (row) => row.schemaname,
      );
    return { url, env: { DATABASE_URL: url + parameters }, schemasWith };
  }

  async function playOn(env: Record<string, string>) {
    const server = await TestServer.start({ store: { env, drop: async () => undefined } });
    try {
      const table = await startGame(server);
      expect((await table.players[0]!.get('/v1/me')).status).toBe(200);
      expect((await play(table)).status).toBe('finished');
      await server.restart();
      expect((await table.players[0]!.ok('GET', '/v1/me/games')).items).toHaveLength(1);
    } finally {
      await server.dispose();
    }
  }

  it.each([
    [
      'named after the role',
      'CREATE SCHEMA AUTHORIZATION CURRENT_USER',
      '',
      expect.not.stringMatching('public'),
    ],
    ['in the search path', 'CREATE SCHEMA cards', '?options=-c%20search_path%3Dcards', 'cards'],
    [
      'that the URL names',
      `${ANOTHER_APPLICATION}; CREATE TABLE games (id integer)`,
      '?schema=My-Cards',
      'My-Cards',
    ],
  ])('keeps to the one %s', async (_, setUp, parameters, schema) => {
    const { env, schemasWith } = await database(setUp, parameters);

    await playOn(env);

    expect(await schemasWith('game_secrets')).toEqual([schema]);
  });

  it('shares one with another Prisma application, and is backed up and restored without it', async () => {
    const [first, second] = [
      await database(ANOTHER_APPLICATION),
      await database('SELECT 1', '?schema=cards'),
    ];
    const folder = scratchFolder();
    await playOn(first.env);

    const backedUp = await makimono(['backup', join(folder, 'backup.gz')], first.env);
    const restored = await makimono(['restore', join(folder, 'backup.gz')], second.env);
    rmSync(folder, { recursive: true });

    expect([backedUp.code, restored.code]).toEqual([0, 0]);
    expect(await query(first.url, 'SELECT migration_name FROM _prisma_migrations')).toHaveLength(1);
    expect(await query(second.url, 'SELECT 1 FROM cards.games')).toHaveLength(1);
    expect(await second.schemasWith('orders')).toEqual([]);
  });

  it.each([
    [
      'a table’s name is taken',
      'CREATE TABLE players (id integer)',
      '',
      '"players" already exists. Give Makimono a schema',
    ],
    [
      'no schema of the search path exists',
      'SELECT 1',
      '?options=-c%20search_path%3Dcards',
      'No schema in the search path',
    ],
    [
      '1.0.0 passed over the schema',
      FIRST_RELEASE.map(migrationScript).join('\n'),
      '?schema=cards',
      'Remove schema=cards',
    ],
  ])('says what to write if %s', async (_, setUp, parameters, advice) => {
    const { env } = await database(setUp, parameters);

    const { code, stderr } = await makimono(['serve'], { ...env, PORT: '0' });

    expect([code, stderr]).toEqual([1, expect.stringMatching(/^makimono: .+\n$/)]);
    expect(stderr).toContain(advice);
  });
});
