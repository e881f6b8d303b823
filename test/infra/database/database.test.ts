import type { Database } from '../../../src/infra/database/database.js';
import { isDatabaseAway } from '../../../src/infra/database/failures.js';
import { openDatabase } from '../../../src/infra/database/open-database.js';
import { readSettings } from '../../../src/infra/platform/settings.js';
import { BACKENDS, createStore, type Store } from '../../support/store.js';

const ID = '00000000-0000-7000-8000-000000000000';

describe.each(BACKENDS)('the database, on %s', (backend) => {
  let store: Store, database: Database;
  const stored = () => database.query('SELECT n FROM numbers ORDER BY n');

  beforeAll(async () => {
    store = await createStore(backend);
    database = await openDatabase(readSettings(store.env));
    await database.query('CREATE TABLE numbers (n integer UNIQUE DEFERRABLE INITIALLY DEFERRED)');
  });
  afterAll(async () => {
    await database.close();
    await store.drop();
  });
  beforeEach(() => database.query('DELETE FROM numbers'));

  it('commits a transaction whose work resolves, and nothing of one that throws', async () => {
    await database.transaction((sql) => sql.query('INSERT INTO numbers VALUES (1)'));
    const failing = database.transaction(async (sql) => {
      await sql.query('INSERT INTO numbers VALUES (2)');
      throw new Error('Changed my mind');
    });

    await expect(failing).rejects.toThrow('Changed my mind');
    expect(await stored()).toEqual([{ n: 1 }]);
  });

  it('reports a commit that fails, through Prisma too', async () => {
    const twice = 'INSERT INTO numbers VALUES (1), (1)';

    await expect(database.transaction((sql) => sql.query(twice))).rejects.toThrow(/unique/i);
    await expect(database.prisma.$transaction((prisma) => prisma.$executeRawUnsafe(twice))).rejects.toThrow(
      /unique/i,
    );
    expect(await stored()).toEqual([]);
  });

  it('does not take a wrong statement for an outage', async () => {
    const error = await database.query('SELECT nothing FROM numbers').catch((thrown) => thrown);

    expect([error.code, isDatabaseAway(error)]).toEqual(['42703', false]);
  });

  if (backend === 'postgres') {
    it('has the server end a transaction that is too slow, unless it may be', async () => {
      const limit = (slow: boolean) =>
        database.transaction((sql) => sql.query('SHOW statement_timeout'), { slow });

      expect(await limit(false)).toEqual([{ statement_timeout: '5s' }]);
      expect(await limit(true)).toEqual([{ statement_timeout: '0' }]);
    });
  }

  it('has one time for Prisma and for plain SQL, whatever the zone of the server', async () => {
    const createdAt = new Date('2027-07-01T12:00:00.123Z');
    await database.prisma.player.create({ data: { id: ID, name: 'Zoë', createdAt } });

    const same = await database.query('SELECT name FROM players WHERE created_at = $1', [
      createdAt.toISOString(),
    ]);

    expect(same).toEqual([{ name: 'Zoë' }]);
    expect((await database.prisma.player.findFirst())?.createdAt.getTime()).toBe(createdAt.getTime());
  });
});
