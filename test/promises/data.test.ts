import { finishAndVerify } from '../modules/backups/support.js';
import type { Json, Player } from '../support/api.js';
import { TestServer } from '../support/server.js';
import { createStore } from '../support/store.js';
import { DAY, TestClock } from '../support/test-clock.js';
import { ReleasedClient } from './released-client.js';
import { asServedBy, releaseJson, RELEASES } from './releases.js';
import { STORED_FORMS } from './stored-forms.js';

const SCHEMA = `
  SELECT concat_ws(' ', table_name, column_name, data_type, is_nullable, column_default) AS part
  FROM information_schema.columns WHERE table_schema = 'public'
  UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' ORDER BY 1`;

describe.each(RELEASES)('release %s', (release) => {
  const saved = releaseJson(release, 'answers.json');
  const client = new ReleasedClient(release);
  const schemas: Json[] = [];

  describe.each(STORED_FORMS)('its %s, a year on', (_what, load) => {
    const clock = new TestClock();
    clock.now = Date.parse(saved.savedAt) + 365 * DAY;
    const server = new TestServer({ clock });
    const players: Player[] = saved.players.map((account: Json) => client.player(server, account));

    beforeAll(async () => {
      await load(release, (server.store = await createStore(undefined, { distributed: false })));
      await server.start();
      await server.runJobs();
      schemas.push(await server.sql(SCHEMA));
    });
    afterAll(() => server.dispose());

    it('gives the same tokens the same answers', async () => {
      for (const { path, player, answer } of saved.answers) {
        expect({ path, answer: await players[player]!.ok('GET', path) }).toMatchObject({
          path,
          answer: asServedBy(server.url, answer),
        });
      }
      await server.api.ok('POST', '/v1/sign-ins', { code: saved.players[0].recoveryCode });
    });

    it('has no clock charged for the year', async () => {
      for (const id of saved.running) {
        const types = (await players[0]!.events(id)).map(({ type }) => type);
        expect(types.filter((type) => /TimeRanOut|GameCancelled|GameFinished/.test(type))).toEqual([]);
      }
    });

    it('plays on, and every game verifies, today and under the release', async () => {
      await players[1]!.join(saved.open);
      const tables = [...saved.running, saved.open.id, ...saved.finished].map((id) => ({ id, players }));
      for (const table of tables) await finishAndVerify(table);
      await client.expectAccepted(tables);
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
