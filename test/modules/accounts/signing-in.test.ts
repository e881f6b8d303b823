import { Api, type Json, type Player, refusal } from '../../support/api.js';
import { startGame } from '../../support/games.js';
import { codeIn, useMailbox } from '../../support/mailbox.js';
import { useServer } from '../../support/server.js';
import { TestStream } from '../../support/stream.js';
import { DAY, HOUR, MINUTE, TestClock } from '../../support/test-clock.js';

const clock = new TestClock();
const mailbox = useMailbox();
const server = useServer({ clock, env: mailbox.env });
afterEach(() => server.sql('DELETE FROM allowances'));

const signIn = (code: string) => server.api.post('/v1/sign-ins', { code });
const pair = async (player: Api) => player.ok('POST', '/v1/me/pairing-code');
const confirm = (mail: Json) => server.api.post('/v1/email-confirmations', { code: codeIn(mail, 'confirm') });
const wait = (ms: number) => clock.advance(ms, { runJobs: false });
const INVALID = '403 invalid-code';

async function linkFor(address: string, typed = address) {
  await server.api.ok('POST', '/v1/sign-in-links', { address: typed });
  return mailbox.take(address);
}

describe('a recovery code', () => {
  it('signs in again and again, as people copy it, until it is replaced', async () => {
    const player = await server.player('Aiko');
    const { recoveryCode } = player.account;
    const copied = ` ${recoveryCode.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l')}\n`;
    await wait(400 * DAY);

    for (const code of [recoveryCode, copied]) {
      const { token } = (await signIn(code)).body;
      expect(await new Api(server, token).ok('GET', '/v1/me')).toMatchObject({ id: player.id, name: 'Aiko' });
    }
    const replaced = await player.ok('POST', '/v1/me/recovery-code');
    expect(refusal(await signIn(recoveryCode))).toBe(INVALID);
    expect((await signIn(replaced.recoveryCode)).status).toBe(201);
  });

  it('is stored and logged nowhere, and neither is a token', async () => {
    const { account } = await server.player();
    const { token } = (await signIn(account.recoveryCode)).body;

    const kept = JSON.stringify([
      await server.sql('SELECT * FROM codes'),
      await server.sql('SELECT * FROM tokens'),
    ]);

    for (const secret of [
      account.recoveryCode,
      account.recoveryCode.replaceAll('-', ''),
      account.token,
      token,
    ]) {
      expect(kept + server.log).not.toContain(secret);
    }
  });

  it('signs the oldest of 20 devices out, and is never refused for them', async () => {
    const player = await server.player();
    await wait(MINUTE);

    const devices = await Promise.all(Array.from({ length: 20 }, () => signIn(player.account.recoveryCode)));

    const { items } = await new Api(server, devices[0]!.body.token).ok('GET', '/v1/me/tokens');
    expect(items.map(({ name }: Json) => name)).toEqual(Array(20).fill('Sign-in'));
  });
});

describe('a pairing code', () => {
  it('works for one of the devices that race for it', async () => {
    const { url } = await pair(await server.player());

    const replies = await Promise.all([1, 2, 3, 4, 5].map(() => signIn(url)));

    expect(replies.map(({ status }) => status).sort()).toEqual([201, 403, 403, 403, 403]);
  });

  it('ends after ten minutes, with the next one, and with a revoked device', async () => {
    const player = await server.player();
    const late = await pair(player);
    await wait(10 * MINUTE);
    expect(refusal(await signIn(late.code))).toBe(INVALID);

    const [replaced, withdrawn] = [await pair(player), await pair(player)];
    expect(refusal(await signIn(replaced.code))).toBe(INVALID);
    await player.ok('DELETE', '/v1/me/tokens/current');
    expect(refusal(await signIn(withdrawn.code))).toBe(INVALID);
  });

  it('takes 20 wrong tries, which shut no recovery code out', async () => {
    const player = await server.player();
    const { code } = await pair(player);

    const replies = await Promise.all(Array.from({ length: 20 }, () => signIn('AAAAA-AAAAA')));

    expect(replies.map(refusal)).toEqual(Array(20).fill(INVALID));
    expect(refusal(await signIn(code))).toBe('429 rate-limited');
    expect((await signIn(player.account.recoveryCode)).status).toBe(201);
  });
});

describe('an address', () => {
  it('counts once it is confirmed, by a code that signs nobody in', async () => {
    const player = await server.player('Buy <a href=x>pills</a>');
    const address = 'first@example.org';
    expect(await player.ok('PUT', '/v1/me/email', { address: ` ${address} ` })).toEqual({
      address: null,
      pending: address,
    });
    const mail = await mailbox.take(address);

    expect(mail.subject + mail.text).not.toContain('pills');
    expect(refusal(await signIn(codeIn(mail, 'confirm')))).toBe(INVALID);
    expect((await confirm(mail)).body).toEqual({ address, pending: null });
    expect(refusal(await confirm(mail))).toBe(INVALID);
  });

  it('is not confirmed by the link that went to another', async () => {
    const player = await server.player();
    await player.ok('PUT', '/v1/me/email', { address: 'mine@example.org' });
    const mail = await mailbox.take('mine@example.org');
    await player.ok('PUT', '/v1/me/email', { address: 'theirs@example.org' });

    expect(refusal(await confirm(mail))).toBe(INVALID);
    expect(await player.ok('GET', '/v1/me/email')).toEqual({ address: null, pending: 'theirs@example.org' });
  });

  it.each([
    'aiko',
    'a@example.org, b@example.org',
    'a@example.org\r\nBcc: b@example.org',
    '"a b"@example.org',
    7,
  ])('cannot be %j', async (address) => {
    expect(refusal(await server.api.post('/v1/sign-in-links', { address }))).toBe('400 invalid-request');
  });

  it('gets its confirmation after the mail server has put it off', async () => {
    // A letter of an earlier test must not use up the refusal.
    await server.runJobs();
    mailbox.refusals.push(451);
    await (await server.player()).ok('PUT', '/v1/me/email', { address: 'grey@example.org' });
    await server.runJobs();
    expect(mailbox.to('grey@example.org')).toEqual([]);

    await clock.advance(MINUTE);

    expect((await confirm(await mailbox.take('grey@example.org'))).status).toBe(200);
  });

  it('gets three confirmations an hour in any spelling, and a player sends five a day', async () => {
    const player = await server.player();
    const spellings = [1, 2, 3, 4, 5].map((tag) => `vic.tim+${tag}@example.org`);

    for (const address of spellings) {
      await player.ok('PUT', '/v1/me/email', { address });
      await server.runJobs();
    }

    expect(spellings.map((address) => mailbox.to(address).length)).toEqual([1, 1, 1, 0, 0]);
    const body = { address: 'sixth@example.org' };
    expect(refusal(await player.request('PUT', '/v1/me/email', { body }))).toBe('429 rate-limited');
  });
});

describe('a link by mail', () => {
  it('signs in once within an hour, for each player who has confirmed the address', async () => {
    const address = 'family@example.org';
    const [aiko, ben] = [await server.player('Aiko'), await server.player('Ben')];
    for (const player of [aiko, ben]) await mailbox.confirm(player, address);

    const { text } = await linkFor(address, 'Family@Example.org');
    const linkOf = (name: string) => new RegExp(`${name}:\\n(\\S+)`).exec(text)![1]!;

    expect((await signIn(linkOf('Aiko'))).body.id).toBe(aiko.id);
    expect(refusal(await signIn(linkOf('Aiko')))).toBe(INVALID);
    await wait(HOUR);
    expect(refusal(await signIn(linkOf('Ben')))).toBe(INVALID);
  });

  it('ends with its address, as the mail channel does, and is then answered alike but not sent', async () => {
    const [player, address] = [await server.player(), 'old@example.org'];
    await mailbox.confirm(player, address);
    const mail = await linkFor(address);

    await player.ok('DELETE', '/v1/me/email');

    expect(refusal(await signIn(codeIn(mail, 'sign-in')))).toBe(INVALID);
    expect((await player.ok('GET', '/v1/me/channels')).items).toEqual([]);
    expect(await server.api.post('/v1/sign-in-links', { address })).toMatchObject({ status: 202, text: '' });
    await server.runJobs();
    expect(mailbox.to(address)).toEqual([]);
  });
});

describe('a token for a client', () => {
  const lend = async (player: Player, scope: string) => {
    const { id, token } = await player.ok('POST', '/v1/me/tokens', { name: `My ${scope} client`, scope });
    return { id, client: new Api(server, token) };
  };

  it('does what its scope allows, and never changes the account', async () => {
    const { id, players } = await startGame(server);
    const [reader, bot] = [
      (await lend(players[0]!, 'read')).client,
      (await lend(players[0]!, 'play')).client,
    ];
    const [move] = (await reader.view(id)).legalMoves;

    expect(refusal(await reader.post(`/v1/games/${id}/moves`, move))).toBe('403 insufficient-scope');
    await bot.move(id, move);
    const attempts = [
      ...['tokens', 'pairing-code', 'recovery-code', 'channels'].map((path) => bot.post(`/v1/me/${path}`)),
      bot.get('/v1/me/email'),
      bot.request('DELETE', '/v1/me'),
    ];
    expect((await Promise.all(attempts)).map(refusal)).toEqual(Array(6).fill('403 insufficient-scope'));
    expect(refusal(await players[0]!.post('/v1/me/tokens', { name: 'All', scope: 'account' }))).toBe(
      '400 invalid-request',
    );
  });

  it('is revoked by its owner alone, which closes its stream', async () => {
    const { id, players } = await startGame(server);
    const [owner, other] = players as [Player, Player];
    const lent = await lend(owner, 'read');
    const stream = await TestStream.open(lent.client, `/v1/games/${id}/stream`);
    expect(refusal(await other.request('DELETE', `/v1/me/tokens/${lent.id}`))).toBe('404 token-not-found');

    await owner.ok('DELETE', `/v1/me/tokens/${lent.id}`);

    expect(refusal(await lent.client.get('/v1/me'))).toBe('401 unauthenticated');
    await stream.untilEnded();
    expect((await owner.ok('GET', '/v1/me/tokens')).items).toMatchObject([
      { name: 'Sign-up', current: true },
    ]);
  });

  it('is one of at most 50', async () => {
    const player = await server.player();
    const ask = () => player.post('/v1/me/tokens', { name: 'Bot', scope: 'play' });
    for (let made = 0; made < 47; made++) await ask();

    const replies = await Promise.all([1, 2, 3, 4, 5].map(ask));

    expect(replies.filter(({ status }) => status !== 201).map(refusal)).toEqual(
      Array(2).fill('409 too-many-tokens'),
    );
  });
});
