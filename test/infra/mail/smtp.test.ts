import { readFileSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../../bench/support/postgres.js';
import { Mailer } from '../../../src/infra/mail/mailer.js';
import { PublicUrl } from '../../../src/infra/platform/public-url.js';
import { readSettings } from '../../../src/infra/platform/settings.js';
import { HAS_OPENSSL, selfSigned } from '../../support/certificates.js';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import { Mailbox, useMailbox } from '../../support/mailbox.js';
import { deliveriesOf, SETTLE } from '../../support/notices.js';
import { useServer } from '../../support/server.js';
import { scratchFolder } from '../../support/store.js';
import { SECOND, TestClock } from '../../support/test-clock.js';

const opened: Mailbox[] = [];
afterAll(() => Promise.all(opened.map((mailbox) => mailbox.close())));

async function mailServer(options: object = {}) {
  const mailbox = new Mailbox(options);
  await mailbox.open();
  opened.push(mailbox);
  return { mailbox, port: new URL(mailbox.env.SMTP_URL!).port };
}

async function send(SMTP_URL: string, more: Record<string, string> = {}, to = 'aiko@example.org') {
  const settings = readSettings({ SMTP_URL, ...more });
  let cause: string | undefined;
  const log = { warn: (fields: { cause: string }) => (cause = fields.cause) };
  const mailer = new Mailer(settings, new PublicUrl(settings), log as never);
  return [await mailer.send({ id: '1', to, subject: 'Hello', text: 'Hello' }), cause];
}

const deferredFor = (cause: string) => ['deferred', expect.stringContaining(cause)];

describe('a mail that is not sent is logged with its cause', () => {
  it('a closed port', async () => {
    expect(await send(`smtp://127.0.0.1:${await freePort()}`)).toEqual(deferredFor('Nothing listens'));
  });

  it('smtps:// at a port that begins in clear', async () => {
    const { port } = await mailServer();

    expect(await send(`smtps://127.0.0.1:${port}`)).toEqual(deferredFor('Write smtp:// for smtps://'));
  });

  (HAS_OPENSSL ? it : it.skip)('a certificate that nobody vouches for', async () => {
    const folder = scratchFolder();
    const files = selfSigned(folder, 'mail');
    const [cert, key] = [readFileSync(files.cert), readFileSync(files.key)];
    rmSync(folder, { recursive: true });
    const { port } = await mailServer({ cert, key, disabledCommands: ['AUTH'] });

    expect(await send(`smtp://127.0.0.1:${port}`)).toEqual(deferredFor('certificate is not trusted'));
  });
});

// Linux takes 0.0.0.0 for this machine, although it is no loopback address.
(process.platform === 'linux' ? describe : describe.skip)('a password, with no STARTTLS on offer', () => {
  it.each([
    ['0.0.0.0', 'hunter2', {}, deferredFor('held back'), []],
    ['0.0.0.0', 'hunter2', { ALLOW_CLEAR_SMTP_PASSWORD: 'on' }, ['sent', undefined], ['hunter2']],
    ['127.0.0.1', 'hunter2', {}, ['sent', undefined], ['hunter2']],
    ['127.0.0.1', 'wrong', {}, deferredFor('refused the user or password'), ['wrong']],
  ])('to %s, %s, with %j', async (host, password, settings, outcome, heard) => {
    const passwords: string[] = [];
    const { port } = await mailServer({
      disabledCommands: ['STARTTLS'],
      allowInsecureAuth: true,
      onAuth: (given: { password: string }, _: unknown, done: (error: unknown, who: object) => void) => {
        passwords.push(given.password);
        done(given.password === 'hunter2' ? null : new Error('No'), { user: 'me' });
      },
    });

    expect(await send(`smtp://me:${password}@${host}:${port}`, settings)).toEqual(outcome);
    expect(passwords).toEqual(heard);
  });
});

it.each([
  ['愛子@example.org', false, ['sent', undefined]],
  ['愛子@example.org', true, ['rejected', expect.stringContaining('SMTPUTF8')]],
  ['aiko@bücher.example', true, ['sent', undefined]],
])('a mail to %s, where SMTPUTF8 is hidden: %s', async (address, hideSMTPUTF8, outcome) => {
  const { port } = await mailServer({ hideSMTPUTF8 });

  expect(await send(`smtp://127.0.0.1:${port}`, {}, address)).toEqual(outcome);
});

describe('a mail server that is slow to acknowledge', () => {
  const mailbox = useMailbox();
  const clock = new TestClock();
  const server = useServer({ clock, env: mailbox.env });

  it('gets a letter and a notice once each', async () => {
    const [reader, other] = await server.players(2);
    await mailbox.confirm(reader!, 'reader@example.org');
    const [channel] = (await reader!.ok('GET', '/v1/me/channels')).items;
    const acknowledge = mailbox.holdAnswers();
    await other!.ok('PUT', '/v1/me/email', { address: 'other@example.org' });
    await startGame(server, {}, [reader!, other!]);
    await clock.advance(SETTLE, { runJobs: false });
    const counts = () => ['reader', 'other'].map((name) => mailbox.to(`${name}@example.org`).length);
    await eventually(() => expect(counts()).toEqual([1, 1]));

    // A socket's time limit cannot be jumped over. The service lives through two leases meanwhile.
    for (let lease = 0; lease < 2; lease++) {
      await clock.advance(50 * SECOND, { runJobs: false });
      await sleep(6 * SECOND);
    }
    acknowledge();

    await eventually(async () => {
      expect(await server.sql('SELECT id FROM letters')).toEqual([]);
      expect(await deliveriesOf(reader!, channel)).toContainEqual(
        expect.objectContaining({ status: 'delivered', attempts: 1 }),
      );
    });
    expect(counts()).toEqual([1, 1]);
  });
});
