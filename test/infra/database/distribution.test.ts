import { play, startGame } from '../../support/games.js';
import { TestServer } from '../../support/server.js';
import { CITUS_WORKERS, createStore, type Store } from '../../support/store.js';

const PER_GAME = `(SELECT attrelid FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
  WHERE attname = 'game_id' AND relkind = 'r' AND relnamespace = 'public'::regnamespace)`;

/** Each query names what would keep the per-game tables from being spread by `game_id`. */
const BREACHES = {
  'a key without game_id': `
    SELECT indexrelid::regclass::text AS name FROM pg_index
    WHERE (indisunique OR indisexclusion) AND indrelid IN ${PER_GAME} AND NOT EXISTS (
      SELECT 1 FROM pg_attribute WHERE attrelid = indrelid AND attname = 'game_id' AND attnum = ANY(indkey))`,
  'a foreign key': `
    SELECT conname::text AS name FROM pg_constraint
    WHERE contype = 'f' AND (conrelid IN ${PER_GAME} OR confrelid IN ${PER_GAME})`,
  'a trigger': `
    SELECT tgname::text AS name FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid
    WHERE NOT tgisinternal AND relnamespace = 'public'::regnamespace`,
  'an id that the database makes': `
    SELECT table_name || '.' || column_name AS name FROM information_schema.columns
    WHERE table_schema = 'public' AND (is_identity = 'YES' OR column_default ~ 'nextval|uuid')`,
  'a game_id that is not a required uuid': `
    SELECT table_name::text AS name FROM information_schema.columns
    WHERE table_schema = 'public' AND column_name = 'game_id' AND (data_type <> 'uuid' OR is_nullable = 'YES')`,
};

let store: Store;
let server: TestServer;
beforeAll(async () => {
  store = await createStore(undefined, { distributed: false });
  server = await TestServer.start({ store });
});
afterAll(async () => {
  await server.dispose();
  await store.drop();
});

async function breaches() {
  const found: string[] = [];
  for (const [rule, query] of Object.entries(BREACHES)) {
    found.push(...(await server.sql(query)).map(({ name }) => `${rule}: ${name}`));
  }
  return found;
}

describe('the catalogue', () => {
  it('keeps to the rules for spreading tables by game', async () => {
    const tables = await server.sql(`SELECT attrelid::regclass::text AS name FROM ${PER_GAME} AS tables`);

    expect(tables.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['events', 'games', 'projection_backlog']),
    );
    expect(await breaches()).toEqual([]);
  });

  it('would show a table that breaks them', async () => {
    await server.sql('CREATE TABLE odd (id serial PRIMARY KEY, game_id text, owner uuid REFERENCES players)');
    await server.sql(
      'CREATE TRIGGER quiet BEFORE UPDATE ON odd FOR EACH ROW EXECUTE FUNCTION suppress_redundant_updates_trigger()',
    );
    const found = await breaches();
    await server.sql('DROP TABLE odd');

    expect(found).toEqual([
      'a key without game_id: odd_pkey',
      'a foreign key: odd_owner_fkey',
      'a trigger: quiet',
      'an id that the database makes: odd.id',
      'a game_id that is not a required uuid: odd',
    ]);
  });
});

describe('makimono distribute', () => {
  it('names an address that it cannot read', async () => {
    const { code, stderr } = await server.cli('distribute', '--worker', 'postgres://worker');

    expect([code, stderr]).toEqual([1, expect.stringContaining('Give HOST or HOST:PORT')]);
  });

  if (CITUS_WORKERS.length === 0) {
    it('says so when the database has no Citus', async () => {
      const { code, stderr } = await server.cli('distribute');

      expect([code, stderr]).toEqual([1, expect.stringContaining('This database has no Citus')]);
    });
    return;
  }

  it('moves running games to the workers, where they play on, and can be run again', async () => {
    const tables = await Promise.all(Array.from({ length: 16 }, () => startGame(server)));
    for (const table of tables) await play(table, { moves: 3 });

    expect((await server.cli('distribute')).stderr).toContain('no workers');
    expect(await server.cli('distribute', '--worker', ...CITUS_WORKERS)).toMatchObject({ code: 0 });
    expect(await server.cli('distribute', '--worker', ...CITUS_WORKERS)).toMatchObject({ code: 0 });

    const ends = await Promise.all(tables.map((table) => play(table)));
    const nodes = await server.sql(
      `SELECT DISTINCT nodeport FROM pg_dist_shard_placement
       WHERE shardid IN (SELECT get_shard_id_for_distribution_column('events', id) FROM unnest($1::uuid[]) AS id)`,
      [tables.map(({ id }) => id)],
    );
    expect(new Set(ends.map((view) => view.status))).toEqual(new Set(['finished']));
    expect(nodes).toHaveLength(CITUS_WORKERS.length);
    expect(await server.cli('audit')).toMatchObject({ code: 0 });
  });
});
