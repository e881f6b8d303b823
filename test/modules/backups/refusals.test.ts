import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import { BackupReader } from '../../../src/modules/backups/backup-reader.js';
import { cleanEnv, makimono } from '../../support/cli.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';
import { describeWithPostgres, createStore, ROOT, type Store } from '../../support/store.js';
import { tablesIn, useScratch, writeBackup } from './support.js';

const scratch = useScratch();
const WHOLE = scratch('whole');
const header = {
  format: 'makimono-backup',
  version: 1,
  release: '1.0.0',
  createdAt: '2027-01-01T00:00:00.000Z',
  migrations: ['20261225000000_games', '20261225000100_players'],
  tables: [{ name: 'players', columns: ['id', 'name', 'created_at'], rows: 1500 }],
};
const rows = Array.from({ length: 1500 }, (_, n) =>
  JSON.stringify([
    `00000000-0000-7000-8000-${String(n).padStart(12, '0')}`,
    `Aiko ${n}`,
    '2027-01-01T00:00:00Z',
  ]),
);
const withHeader = (changes: object, body = rows) =>
  writeBackup(scratch('changed'), [JSON.stringify({ ...header, ...changes }), ...body]);

const whole = readFileSync(writeBackup(WHOLE, [JSON.stringify(header), ...rows]));
const text = String(gunzipSync(whole));

async function rowsRead(bytes: Buffer | string) {
  const reader = new BackupReader(Readable.from(bytes.length > 0 ? [Buffer.from(bytes)] : []));
  let count = 0;
  for await (const { lines } of reader.batches(await reader.header())) count += lines.length;
  return count;
}

describe('reading', () => {
  it('takes a backup packed or unpacked', async () => {
    expect([await rowsRead(whole), await rowsRead(text)]).toEqual([1500, 1500]);
  });

  it.each([
    ['an empty file', '', 'no Makimono backup'],
    ['an SQL dump', gzipSync('CREATE TABLE games ();\n'), 'no Makimono backup'],
    ['a later format', text.replace('"version":1', '"version":2'), 'Upgrade Makimono'],
    ['a changed letter', text.replace('Aiko 7', 'Aiko 8'), 'checksum does not match'],
    ['a changed header', text.replace('1.0.0', '1.0.1'), 'checksum does not match'],
    ['a lost row', text.replace(`${rows[9]}\n`, ''), 'line 1501 is no row'],
    ['a lost trailer', text.slice(0, text.lastIndexOf('{')), 'cut short after line 1501'],
    ['two backups in one', Buffer.concat([whole, whole]), 'more follows'],
    ['an endless line', 'x'.repeat(2 ** 26 + 1), 'a line is over'],
  ])('refuses %s', (_what, bytes, cause) => expect(rowsRead(bytes)).rejects.toThrow(cause));

  it('refuses it cut or with a bit flipped, wherever that is', async () => {
    for (let at = 10; at < whole.length; at += Math.ceil(whole.length / 25)) {
      const flipped = Buffer.from(whole);
      flipped[at]! ^= 16;
      await expect(rowsRead(flipped)).rejects.toThrow(/damaged|no Makimono backup/);
      await expect(rowsRead(whole.subarray(0, at))).rejects.toThrow(/damaged|no Makimono backup/);
    }
    await expect(rowsRead(whole.subarray(0, -1))).rejects.toThrow('damaged');
  });
});

describe('the commands', () => {
  const refusal = (cause: string) => ({
    code: 1,
    stderr: expect.stringMatching(`makimono: .*${cause}.*\n$`),
  });
  let store: Store;
  beforeAll(async () => void (store = await createStore(undefined, { distributed: false })));
  afterAll(() => store.drop());

  it('make no database or file by mistake', async () => {
    const env = { DATA_DIR: scratch('none') };
    expect(await makimono(['backup', scratch('out')], env)).toMatchObject(refusal('There is no database'));
    expect(await makimono(['restore', scratch('absent')], env)).toMatchObject(refusal('no such file'));
    const later = withHeader({ migrations: ['29990101000000_later'] });
    expect(await makimono(['restore', later], env)).toMatchObject(refusal('Upgrade Makimono'));
    expect((await makimono(['restore', '--check', WHOLE], env)).stdout).toContain('1500 players');
    expect([existsSync(scratch('none')), existsSync(scratch('out'))]).toEqual([false, false]);
  });

  it('leave nothing of a restore that fails after its first rows', async () => {
    writeFileSync(scratch('damaged'), text.replace(rows[1200]!, rows[1100]!));
    expect(await makimono(['restore', scratch('damaged')], store.env)).toMatchObject(refusal('checksum'));
    const unfit = withHeader({}, rows.with(1200, rows[0]!));
    expect(await makimono(['restore', unfit], store.env)).toMatchObject(refusal('duplicate key'));

    expect(await makimono(['backup', scratch('out')], store.env)).toMatchObject(refusal('database is empty'));
    expect(readdirSync(scratch()).filter((name) => name.startsWith('out'))).toEqual([]);
  });

  it('restore an old backup, through a pipe, into a release whose migrations reshape its rows', async () => {
    const release = scratch('release');
    for (const path of ['dist', 'prisma/migrations', 'package.json']) {
      cpSync(join(ROOT, path), join(release, path), { recursive: true });
    }
    symlinkSync(join(ROOT, 'node_modules'), join(release, 'node_modules'), 'junction');
    const migration = join(release, 'prisma/migrations/29990101000000_later');
    mkdirSync(migration);
    const sql = 'ALTER TABLE players RENAME name TO nickname; UPDATE players SET nickname = upper(nickname)';
    writeFileSync(join(migration, 'migration.sql'), sql);
    const run = (args: string[], input?: Buffer) =>
      execFileSync(process.execPath, [join(release, 'dist/cli/main.js'), ...args], {
        env: cleanEnv(store.env),
        cwd: release,
        stdio: 'pipe',
        input,
      });

    run(['restore', '-'], whole);

    writeFileSync(scratch('upgraded'), run(['backup', '-']));
    expect(tablesIn(scratch('upgraded')).players).toContainEqual(
      expect.objectContaining({ nickname: 'AIKO 7' }),
    );
    expect(await makimono(['backup', scratch('out')], store.env)).toMatchObject(refusal('Upgrade Makimono'));
  });
});

describeWithPostgres('a database that a server has set up', () => {
  const server = useServer({ backend: 'postgres' });

  it('is refused while the server runs, and taken afterwards, other tables untouched', async () => {
    await server.sql('CREATE TABLE guest_book AS SELECT 1 AS entry');
    await eventually(async () => expect(await server.sql('SELECT 1 FROM heartbeat')).toHaveLength(1));
    expect((await server.cli('restore', WHOLE)).stderr).toContain('A server is using the database');

    await server.stop();
    expect(await server.cli('restore', WHOLE)).toMatchObject({ code: 0 });

    await server.start();
    expect(await server.sql('SELECT count(*)::int AS n FROM players, guest_book')).toEqual([{ n: 1500 }]);
  });
});
