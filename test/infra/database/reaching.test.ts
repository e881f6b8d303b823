import { execFile } from 'node:child_process';
import { chmodSync, chownSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Cluster, freePort, query } from '../../../bench/support/postgres.js';
import { connectDatabase } from '../../../src/infra/database/open-database.js';
import { parseConnectionString } from '../../../src/infra/platform/connection-string.js';
import { readSettings } from '../../../src/infra/platform/settings.js';
import { selfSigned } from '../../support/certificates.js';
import { cleanEnv } from '../../support/cli.js';
import { eventually } from '../../support/eventually.js';
import { play, startGame } from '../../support/games.js';
import { TestServer } from '../../support/server.js';
import { describeWithPostgres } from '../../support/store.js';

it.each([
  [
    'postgres://a%40b:p%2Fw%d@[::1]:6432/my%20db',
    { user: 'a@b', password: 'p/w%d', host: '::1', port: '6432', dbname: 'my db' },
  ],
  [
    'postgresql://me:p@ss#1@one,two:1/db',
    { user: 'me', password: 'p@ss#1', host: 'one,two', port: ',1', dbname: 'db' },
  ],
  [
    'postgresql://%2Frun%2Fpg/db?options=-c+a%3Db&password=a+b',
    { host: '/run/pg', dbname: 'db', options: '-c a=b', password: 'a+b' },
  ],
  ["host = db password='it\\'s so' user=a\\ b", { host: 'db', password: "it's so", user: 'a b' }],
  ["host=db password='open", undefined],
  ['postgres://me:pa/ss@db/cards', undefined],
])('reads %s', (text, keywords) => {
  expect(parseConnectionString(text)).toEqual(keywords);
});

const RULES = `
  local all all trust
  host all,replication postgres 127.0.0.1/32 trust
  hostssl all app 127.0.0.1/32 scram-sha-256
  hostssl all asked_in_clear 127.0.0.1/32 password
  hostnossl all plain 127.0.0.1/32 scram-sha-256
  hostssl all certified 127.0.0.1/32 cert`;
const WHO = `SELECT current_user || ' ' || ssl AS who FROM pg_stat_ssl WHERE pid = pg_backend_pid()`;

describeWithPostgres('a server that demands TLS, from a private authority', () => {
  let cluster: Cluster;
  let words: Record<string, string>;
  const filled = (text: string) => text.replace(/\b[A-Z]{3,}\b/g, (word) => words[word] ?? word);

  beforeAll(async () => {
    cluster = await Cluster.create({ settings: { fsync: 'off' } });
    const { folder, port } = cluster;
    const [own, other, client] = [
      selfSigned(folder, 'own'),
      selfSigned(folder, 'other'),
      selfSigned(folder, 'client', 'certified'),
    ];
    const { uid, gid } = statSync(folder);
    chownSync(own.key, uid, gid);
    chmodSync(client.key, 0o600);
    writeFileSync(join(folder, 'data/pg_hba.conf'), RULES);
    for (const role of ['app', 'asked_in_clear', 'plain', 'certified'])
      await query(cluster.url, `CREATE ROLE ${role} LOGIN SUPERUSER PASSWORD 'hunter2'`);
    await cluster.stop();
    const tls = { ssl: 'on', ssl_cert_file: own.cert, ssl_key_file: own.key, ssl_ca_file: client.cert };
    Object.assign(cluster.settings, tls, { unix_socket_directories: folder });
    await cluster.start();
    words = {
      PORT: `${port}`,
      CLOSED: `${await freePort()}`,
      SOCKET: folder,
      OWN: own.cert,
      OTHER: other.cert,
      CERT: client.cert,
      KEY: client.key,
    };
  });
  afterAll(async () => {
    await cluster.dispose();
    rmSync(cluster.folder, { recursive: true });
  });

  async function ours(url: string) {
    const database = await connectDatabase(readSettings({ DATABASE_URL: filled(url) }));
    const rows = await database.query<{ who: string }>(WHO).finally(() => database.close());
    return rows[0]!.who;
  }

  async function psqls(url: string) {
    const flags = ['--no-psqlrc', '--no-password', '--tuples-only', '--command', WHO, filled(url)];
    return (await promisify(execFile)('psql', flags, { env: cleanEnv() })).stdout.trim();
  }

  const APP = 'postgresql://app:hunter2@127.0.0.1:PORT/postgres';

  it.each([
    [APP, 'app true'],
    [`${APP}?sslmode=allow`, 'app true'],
    [`${APP}?sslmode=require`, 'app true'],
    [`${APP}?sslmode=require&channel_binding=require`, 'app true'],
    [`${APP}?sslmode=verify-ca&sslrootcert=OWN`, 'app true'],
    [
      'postgres://app:hunter2@localhost:PORT/postgres?sslmode=verify-full&sslrootcert=OWN&hostaddr=127.0.0.1',
      'app true',
    ],
    ['postgres://plain:hunter2@127.0.0.1:PORT/postgres', 'plain false'],
    ['postgres://certified@127.0.0.1:PORT/postgres?sslcert=CERT&sslkey=KEY', 'certified true'],
    ['postgresql://app@/postgres?host=SOCKET&port=PORT&sslmode=require', 'app false'],
    ['postgres://app:hunter2@127.0.0.1:CLOSED,127.0.0.1:PORT/postgres', 'app true'],
    ["host=127.0.0.1 port=PORT user=app password='hunter2' dbname=postgres", 'app true'],
  ])('is reached as psql reaches it: %s', async (url, who) => {
    expect(await Promise.all([ours(url), psqls(url)])).toEqual([who, who]);
  });

  it.each([
    [`${APP}?sslmode=disable`, 'no encryption'],
    [`${APP}?sslmode=require&sslrootcert=OTHER`, 'sslrootcert=FILE'],
    [`${APP}?sslmode=verify-full&sslrootcert=OWN`, 'does not match'],
    [`${APP}?sslrootcert=system&sslmode=verify-full`, 'sslrootcert=FILE'],
    [`${APP}?sslmode=verify-full&sslrootcert=/no/such`, '/no/such'],
    [`${APP}?sslmode=sometimes`, 'sslmode must be'],
    [`${APP}?service=cards`, 'write out the host'],
    ['postgres://app@127.0.0.1:PORT/postgres', 'asks for a password'],
    [
      'postgres://asked_in_clear:hunter2@127.0.0.1:PORT/postgres?channel_binding=require',
      'did not prove itself',
    ],
    ['postgres://postgres@127.0.0.1:PORT/postgres?channel_binding=require', 'did not prove itself'],
  ])('is refused, as by psql, and with the cause: %s', async (url, cause) => {
    await expect(ours(url)).rejects.toThrow(cause);
    await expect(psqls(url)).rejects.toThrow('psql: error');
  });

  it('is still checked under the driver’s own spelling', async () => {
    await expect(ours(`${APP}?ssl=true`)).rejects.toThrow('self-signed');
    expect(await ours(`${APP}?sslmode=no-verify`)).toBe('app true');
  });

  it('is served from, and listened to, with nothing but JSON in the log; and so is the standby that takes over', async () => {
    const standby = await cluster.synchronousStandby();
    const hosts = `127.0.0.1:${standby.port},127.0.0.1:PORT`;
    const env = {
      DATABASE_URL: filled(
        `postgres://app:hunter2@${hosts}/postgres?sslmode=require&target_session_attrs=read-write`,
      ),
    };
    const server = new TestServer({ store: { env, drop: async () => undefined } });
    try {
      await server.start();
      const table = await startGame(server);
      await play(table, { moves: 3 });
      await eventually(async () =>
        expect(
          await query(cluster.url, "SELECT 1 FROM pg_stat_activity WHERE query = 'LISTEN makimono'"),
        ).toHaveLength(1),
      );

      await cluster.stop('SIGQUIT');
      await query(standby.url, 'SELECT pg_promote()');

      await eventually(async () => expect((await server.api.get('/health/ready')).status).toBe(200));
      await eventually(async () => expect((await play(table)).status).toBe('finished'));
      expect(server.log).not.toMatch(/Warning|hunter2/);
    } finally {
      await server.dispose();
      await standby.dispose();
      rmSync(standby.folder, { recursive: true });
    }
  });
});
