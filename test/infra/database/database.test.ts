import pg from 'pg';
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
    await database.transaction((tables) => tables.$executeRaw`INSERT INTO numbers VALUES (1)`);
    await database.maintenance((sql) => sql.query('INSERT INTO numbers VALUES (2)'));
    const changeMind = () => Promise.reject(new Error('Changed my mind'));

    await expect(
      database.transaction((tables) => tables.$executeRaw`INSERT INTO numbers VALUES (3)`.then(changeMind)),
    ).rejects.toThrow('Changed my mind');
    await expect(
      database.maintenance((sql) => sql.query('INSERT INTO numbers VALUES (4)').then(changeMind)),
    ).rejects.toThrow('Changed my mind');
    expect(await stored()).toEqual([{ n: 1 }, { n: 2 }]);
  });

  it('reports a commit that fails, through Prisma too', async () => {
    const twice = 'INSERT INTO numbers VALUES (1), (1)';

    await expect(database.maintenance((sql) => sql.query(twice))).rejects.toThrow(/unique/i);
    await expect(database.transaction((tables) => tables.$executeRawUnsafe(twice))).rejects.toThrow(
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
      const SHOW = 'SHOW statement_timeout';

      expect(await database.transaction((tables) => tables.$queryRawUnsafe(SHOW))).toEqual([
        { statement_timeout: '5s' },
      ]);
      expect(await database.maintenance((sql) => sql.query(SHOW))).toEqual([{ statement_timeout: '0' }]);
    });

    it.each([
      [
        'a refusal inside a transaction',
        () => database.transaction(() => Promise.reject(new Error('Not found'))),
      ],
      [
        'a wrong statement inside one',
        () => database.transaction((tables) => tables.$queryRaw`SELECT 1 / 0`),
      ],
      ['a wrong statement of Prisma’s', () => database.prisma.$queryRaw`SELECT 1 / 0`],
      ['a wrong plain statement', () => database.query('SELECT 1 / 0')],
    ])('keeps its connection after %s', async (_what, fail) => {
      await stored();
      const closing = jest.spyOn(pg.Client.prototype, 'end');

      await expect(fail()).rejects.toThrow();

      expect(closing).not.toHaveBeenCalled();
      closing.mockRestore();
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
