import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { lockFolder } from '../../../src/infra/database/folder-lock.js';
import { readSettings } from '../../../src/infra/platform/settings.js';
import { cleanEnv, CLI, makimono } from '../../support/cli.js';
import { eventually } from '../../support/eventually.js';
import { createStore, describeWithPostgres, type Store } from '../../support/store.js';

/** The one line that a start fails with. */
async function complaint(env: Record<string, string>) {
  const { code, stdout, stderr } = await makimono(['serve'], { PORT: '0', ...env });
  expect([code, stdout, stderr]).toEqual([1, '', expect.stringMatching(/^makimono: .+\n$/)]);
  return stderr;
}

async function listener() {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: String((server.address() as AddressInfo).port), close: () => server.close() };
}

describe('a start with no arguments', () => {
  it('serves, and prints its URLs', async () => {
    const store = await createStore();
    const env = cleanEnv({ ...store.env, PORT: '0' });
    const child = spawn(process.execPath, [CLI], { env, cwd: tmpdir(), stdio: ['ignore', 'pipe', 'ignore'] });
    const exited = once(child, 'exit');
    let printed = '';
    child.stdout.on('data', (chunk) => (printed += chunk));
    try {
      await eventually(() => expect(printed).toContain('Database'));
      const url = /listening on (http:\/\/127\.0\.0\.1:\d+)\n/.exec(printed)![1];

      for (const path of ['/', '/docs', '/openapi.json']) expect(printed).toContain(` ${url}${path}\n`);
      expect((await fetch(`${url}/health/ready`)).status).toBe(200);
    } finally {
      child.kill('SIGKILL');
      await exited;
      await store.drop();
    }
  });
});

describe('a wrong setting', () => {
  it.each([
    ['PORT', 'http'],
    ['PORT', '65536'],
    ['DATABASE_URL', 'mysql://root:hunter2@127.0.0.1/cards'],
    ['DATABASE_URL', 'hunter2'],
    ['PUBLIC_URL', 'cards.example.org'],
    ['SMTP_URL', 'https://user:hunter2@mail.example.org'],
    ['RATE_LIMITS', 'sometimes'],
  ])('is named, without its value: %s=%s', (name, value) => {
    const read = () => readSettings({ [name]: value });

    expect(read).toThrow(new RegExp(`^${name} must [^\\n]+$`));
    expect(read).not.toThrow('hunter2');
  });

  it('is not an empty one, or one with stray spaces or capitals', () => {
    const settings = readSettings({ DATABASE_URL: '', PORT: ' 8080\r', RATE_LIMITS: 'OFF' });

    expect(settings).toMatchObject({
      DATABASE_URL: undefined,
      PORT: 8080,
      RATE_LIMITS: false,
      HOST: '127.0.0.1',
    });
  });

  it('stops the start with one line', async () => {
    expect(await complaint({ PORT: 'http' })).toContain('PORT must be a whole number');
  });
});

describe('the data folder', () => {
  let store: Store;
  beforeAll(async () => void (store = await createStore('embedded')));
  afterAll(() => store.drop());

  it('is not opened while another process has it', async () => {
    const unlock = lockFolder(store.env.DATA_DIR!);

    expect(await complaint(store.env).finally(unlock)).toContain('Another Makimono process is using');
  });

  it('cannot be a file', async () => {
    const file = join(store.env.DATA_DIR!, 'file');
    writeFileSync(file, '');

    expect(await complaint({ DATA_DIR: file })).toContain('DATA_DIR cannot be used');
  });
});

describe('a database that cannot be reached', () => {
  it('stops the start with one line that holds no password', async () => {
    const { port, close } = await listener();

    const line = await complaint({ DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${port}/cards` }).finally(
      close,
    );

    expect(line).toContain(`Cannot reach the database (DATABASE_URL: PostgreSQL at 127.0.0.1:${port}/cards)`);
    expect(line).not.toContain('hunter2');
  });
});

describeWithPostgres('a start on PostgreSQL', () => {
  let store: Store;
  beforeAll(async () => void (store = await createStore('postgres')));
  afterAll(() => store.drop());

  it('says that the port is in use', async () => {
    const { port, close } = await listener();

    expect(await complaint({ ...store.env, PORT: port }).finally(close)).toContain(
      `PORT ${port}: it is in use`,
    );
  });

  it('leaves the database of a later release alone', async () => {
    const client = new pg.Client(store.env.DATABASE_URL);
    await client.connect();
    await client
      .query(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('', '', '3000_later', now())`,
      )
      .finally(() => client.end());

    expect(await complaint(store.env)).toContain('migration 3000_later, from a later release');
  });
});
