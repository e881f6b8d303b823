import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import pg from 'pg';
import { finishAndVerify } from '../modules/backups/support.js';
import { type Json, Player } from '../support/api.js';
import { makimono } from '../support/cli.js';
import { TestServer } from '../support/server.js';
import { createStore, ROOT, type Store } from '../support/store.js';
import { DAY, TestClock } from '../support/test-clock.js';
import { releaseFile, releaseJson, RELEASES } from './releases.js';

const LOAD_EMBEDDED = `
  const { PGlite } = await import('@electric-sql/pglite');
  const { readFileSync } = await import('node:fs');
  const database = await PGlite.create(process.argv[1] + '/postgres');
  await database.exec(readFileSync(process.argv[2], 'utf8'));
  await database.close();`;

const SCHEMA = `
  SELECT concat_ws(' ', table_name, column_name, data_type, is_nullable, column_default) AS part
  FROM information_schema.columns WHERE table_schema = 'public'
  UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' ORDER BY 1`;

async function restoreBackup(release: string, { env }: Store) {
  expect(await makimono(['restore', releaseFile(release, 'backup.jsonl.gz')], env)).toMatchObject({
    code: 0,
  });
}

async function loadDump(release: string, { env }: Store) {
  const dump = releaseFile(release, 'dump.sql');
  if (env.DATA_DIR) {
    execFileSync(process.execPath, ['--input-type=module', '-e', LOAD_EMBEDDED, env.DATA_DIR, dump], {
      cwd: ROOT,
    });
    return;
  }
  const client = new pg.Client(env.DATABASE_URL);
  await client.connect();
  // A dump empties its session's search path, and PgBouncer would hand that session on.
  await client.query(`${readFileSync(dump, 'utf8')}\nRESET ALL;`).finally(() => client.end());
}

describe.each(RELEASES)('release %s', (release) => {
  const saved = releaseJson(release, 'answers.json');
  const schemas: Json[] = [];

  describe.each([
    ['backup', restoreBackup],
    ['SQL dump', loadDump],
  ])('its %s, a year on', (_what, load) => {
    const clock = new TestClock();
    clock.now = Date.parse(saved.savedAt) + 365 * DAY;
    const server = new TestServer({ clock });
    const players: Player[] = saved.players.map((account: Json) => new Player(server, account));

    beforeAll(async () => {
      await load(release, (server.store = await createStore(undefined, { distributed: false })));
      await server.start();
      await server.runJobs();
      schemas.push(await server.sql(SCHEMA));
    });
    afterAll(() => server.dispose());

    it('gives the same tokens the same answers', async () => {
      for (const { path, player, answer } of saved.answers) {
        expect({ path, answer: await players[player]!.ok('GET', path) }).toMatchObject({ path, answer });
      }
      await server.api.ok('POST', '/v1/sign-ins', { code: saved.players[0].recoveryCode });
    });

    it('has no clock charged for the year', async () => {
      for (const id of saved.running) {
        const types = (await players[0]!.events(id)).map(({ type }) => type);
        expect(types.filter((type) => /TimeRanOut|GameCancelled|GameFinished/.test(type))).toEqual([]);
      }
    });

    it('plays on, and every game verifies', async () => {
      await players[1]!.join(saved.open);
      for (const id of [...saved.running, saved.open.id, ...saved.finished])
        await finishAndVerify({ id, players });
      expect(await server.cli('audit')).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('all is well'),
      });
    });
  });

  // A restore runs today's migration files and the dump holds the result of that day's.
  it('has had none of its migrations edited', () => {
    expect(schemas).toHaveLength(2);
    expect(schemas[1]).toEqual(schemas[0]);
  });
});
