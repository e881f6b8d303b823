import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, query } from '../../bench/support/postgres.js';
import { makimono } from '../support/cli.js';
import { useMailbox } from '../support/mailbox.js';
import { useServer } from '../support/server.js';
import { CAN_MOUNT, SmallDisk } from '../support/small-disk.js';
import { createStore, describeWithPostgres, scratchFolder } from '../support/store.js';

const mailbox = useMailbox();
const server = useServer({ backend: 'embedded' });

/** Each line as `verdict text`, by its subject. */
async function doctor(env: Record<string, string>, args: string[] = [], folder?: string) {
  const { code, stdout, stderr } = await makimono(['doctor', ...args], env, folder);
  expect(stderr).toBe('');
  const lines = stdout.trimEnd().split('\n');
  return {
    code,
    ...Object.fromEntries(
      lines.map((line) => [line.slice(6, 18).trim(), `${line.slice(0, 6).trim()} ${line.slice(18)}`]),
    ),
  };
}

const says = (verdict: string, words = '') => expect.stringMatching(new RegExp(`^${verdict} .*${words}`));

it('finds nothing to fix on a running server, and sends a test mail', async () => {
  const env = { ...server.store.env, ...mailbox.env, PUBLIC_URL: `${server.url}/` };

  expect(await doctor(env, ['--mail-to', 'operator@example.org'])).toEqual({
    code: 0,
    settings: says('ok'),
    database: says('ok', 'a server has it open'),
    clock: says('note'),
    disk: expect.stringContaining('MB are free'),
    mail: says('note', 'took a mail for operator@example.org'),
    'public URL': says('ok'),
  });
  expect(mailbox.to('operator@example.org')).toHaveLength(1);
});

it('says what to change, one line each, and makes no database', async () => {
  const [folder, port] = [scratchFolder(), await freePort()];
  writeFileSync(
    join(folder, '.env'),
    `SMTP_URL=smtp://127.0.0.1:${port}\nPUBLIC_URL=http://127.0.0.1:${port}\nDATABSE_URL=x`,
  );

  const report = await doctor({}, [], folder);
  const left = readdirSync(folder);
  rmSync(folder, { recursive: true });

  expect(report).toMatchObject({
    code: 1,
    settings: says('fix', 'Did you mean DATABASE_URL'),
    database: says('note', 'There is none'),
    mail: says('fix', 'Check the port'),
    'public URL': says('fix', 'ECONNREFUSED'),
  });
  expect(left).toEqual(['.env']);
});

it('stops at a setting that is wrong', async () => {
  expect(await doctor({ PORT: 'http' })).toEqual({ code: 1, settings: says('fix', 'PORT must') });
});

it('goes on without a database that cannot be reached', async () => {
  expect(await doctor({ DATABASE_URL: `postgres://127.0.0.1:${await freePort()}/cards` })).toMatchObject({
    code: 1,
    database: says('fix', 'ECONNREFUSED'),
    clock: says('note', 'Not checked'),
    mail: says('note', 'Set SMTP_URL'),
  });
});

(CAN_MOUNT ? it : it.skip)('finds a disk that is nearly full', async () => {
  const disk = new SmallDisk(16);

  const report = await doctor({ DATA_DIR: join(disk.folder, 'data') }).finally(() => disk.remove());

  expect(report).toMatchObject({ code: 1, disk: says('fix', '16 MB are free') });
});

describeWithPostgres('on PostgreSQL', () => {
  it('finds a clock that is off, and a database that is read-only', async () => {
    const store = await createStore('postgres');
    const url = store.env.DATABASE_URL!;
    const sound = await doctor(store.env);
    await query(
      url,
      `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET default_transaction_read_only = on`,
    );
    const fast = 'const{now}=Date;Date.now=()=>now()+600000';

    const faulty = await doctor({
      ...store.env,
      NODE_OPTIONS: `--import=data:text/javascript,${fast}`,
    }).finally(() => store.drop());

    expect(sound).toMatchObject({ clock: says('ok'), disk: says('ok') });
    expect(faulty).toMatchObject({
      code: 1,
      database: says('fix', 'read-only'),
      clock: says('fix', '(599|60.) s ahead'),
    });
  });
});
