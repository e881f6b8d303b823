import { type Json, Player, refusal } from '../../support/api.js';
import { outcome, TestApp } from '../../support/apps.js';
import { play, startGame } from '../../support/games.js';
import { useMailbox } from '../../support/mailbox.js';
import { addChannel, deliver, TO_LOOPBACK } from '../../support/notices.js';
import { useReceiver } from '../../support/receiver.js';
import { useServer } from '../../support/server.js';
import { HOUR, MINUTE, TestClock } from '../../support/test-clock.js';

const SIGN_UP_CODE = 'Zoë sent me';
const clock = new TestClock();
// A command in a process of its own runs on the real time.
clock.now = Date.now();
const endpoint = useReceiver();
const mailbox = useMailbox({ ...TO_LOOPBACK, SIGN_UP_CODE, PUBLIC_URL: 'https://cards.invalid' });
const server = useServer({ clock, env: mailbox.env });

const signUp = (signUpCode?: string, name = 'Player') => server.api.post('/v1/players', { name, signUpCode });
const member = async (name?: string) => new Player(server, (await signUp(SIGN_UP_CODE, name)).body);
const signIn = (code: string) => server.api.post('/v1/sign-ins', { code });

async function audit(gameId: string) {
  const record = await server.api.ok('GET', `/v1/games/${gameId}/record`);
  expect(await server.api.ok('POST', '/v1/audits', record)).toMatchObject({ valid: true });
  return record;
}

/** The tables in which the text stands. */
async function tablesWith(text: string) {
  const tables = await server.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1");
  const found: string[] = [];
  for (const { tablename } of tables) {
    const rows = await server.sql(`SELECT * FROM ${tablename}`);
    if (JSON.stringify(rows).includes(text)) found.push(tablename);
  }
  return found;
}

it('lets only those sign up who have the operator’s code, however it was typed', async () => {
  expect(await server.api.ok('GET', '/v1/server')).toMatchObject({ signUpCodeRequired: true, mail: true });
  expect([await signUp(), await signUp('Zoe sent me')].map(refusal)).toEqual(
    Array(2).fill('403 sign-up-code-required'),
  );
  expect((await signUp(` ${SIGN_UP_CODE.normalize('NFD')} `)).status).toBe(201);
});

it('shows a new name in a game and its events at once', async () => {
  const { id, players } = await startGame(server, {}, [await member('Aiko'), await member()]);

  await players[0]!.ok('PATCH', '/v1/me', { name: '李雷' });

  expect((await players[1]!.view(id)).seats[0].name).toBe('李雷');
  expect((await players[1]!.events(id))[1].text).toBe('李雷 takes seat 0.');
});

it('erases a player from every table, leaves their games, and breaks no record', async () => {
  const [leaver, friend, third] = [await member('Hanzo'), await member(), await member()];
  const hook = endpoint();
  await addChannel(leaver, hook);
  await mailbox.confirm(leaver, 'hanzo@example.org');
  await leaver.ok('PUT', '/v1/me/mentions', { slackId: 'UHANZO123' });
  const ended = await startGame(server, {}, [leaver, friend]);
  await friend.resign(ended.id);
  await audit(ended.id);
  const running = await startGame(server, {}, [leaver, friend, third]);
  await leaver.ok('PUT', `/v1/games/${running.id}/channel`, { kind: 'slack', url: hook.url });
  await leaver.post(`/v1/games/${running.id}/messages`, { text: 'My own words' }, { 'idempotency-key': 'k' });
  await friend.ok('POST', `/v1/games/${running.id}/messages`, { text: 'Farewell' });
  const hosted = await leaver.create({ ruleset: 'ninjan', seats: 3 });
  const joined = await friend.create({ ruleset: 'ninjan', seats: 3 });
  await leaver.join(joined);
  await deliver(server);
  const personal = ['Hanzo', 'hanzo@example.org', 'UHANZO123', 'My own words', hook.url];
  for (const text of personal) expect(await tablesWith(text)).not.toEqual([]);

  await leaver.ok('DELETE', '/v1/me');

  expect(refusal(await leaver.get('/v1/me'))).toBe('401 unauthenticated');
  expect(refusal(await signIn(leaver.account.recoveryCode))).toBe('403 invalid-code');
  for (const text of personal) expect(await tablesWith(text)).toEqual([]);
  expect(await server.sql('SELECT id FROM deliveries')).toEqual([]);
  expect((await friend.view(hosted.id)).status).toBe('cancelled');
  expect((await friend.view(joined.id)).seats[1].playerId).toBeNull();
  expect((await friend.view(running.id)).seats[0]).toMatchObject({ name: 'Erased player', left: true });
  expect((await friend.ok('GET', `/v1/games/${running.id}/messages`)).items).toMatchObject([
    { text: 'Farewell' },
  ]);
  await play({ ...running, players: [friend, friend, third] }, { moves: 3 });
  await third.resign(running.id);
  for (const { id } of [ended, running, hosted])
    expect(JSON.stringify(await audit(id))).not.toContain('Hanzo');
  await clock.advance(3 * MINUTE);
  expect(await server.sql('SELECT * FROM removals')).toEqual([]);
});

it('finishes an erasure that a crash cut short', async () => {
  const { id, players } = await startGame(server, {}, [await member(), await member()]);
  await server.sql(
    'WITH gone AS (DELETE FROM players WHERE id = $1) INSERT INTO removals VALUES ($1, true, $2)',
    [players[0]!.id, clock.iso()],
  );

  await server.runJobs();

  expect((await players[1]!.view(id)).result).toMatchObject({ winners: [1], reason: 'last-seat' });
});

describe('the operator', () => {
  it('finds a player, and prints a link that signs them in once', async () => {
    const player = await member('Forgetful');
    const found = await server.cli('player', 'find', 'forget');
    expect(found.stdout).toMatch(new RegExp(`^${player.id} .* active +Forgetful\\n$`));

    const { stdout: link } = await server.cli('player', 'link', player.id);

    expect(link).toMatch(/^https:\/\/cards\.invalid\/sign-in#\S+\n$/);
    expect((await signIn(link)).body.id).toBe(player.id);
    expect(refusal(await signIn(link))).toBe('403 invalid-code');
  });

  it('bans a player out of their games, their apps and their account, and lets them back', async () => {
    const { id, players } = await startGame(server, {}, [await member('Troll'), await member()]);
    const troll = players[0]!;
    const hook = endpoint();
    await addChannel(troll, hook);
    const [trollsApp, othersApp] = [await TestApp.of(troll), await TestApp.of(players[1]!)];
    const [ofTroll, ofOther] = [await othersApp.tokensFor(troll), await trollsApp.tokensFor(players[1]!)];

    expect(await server.cli('player', 'ban', troll.id)).toMatchObject({
      code: 0,
      stdout: 'Troll is banned.\n',
    });

    expect(refusal(await troll.get('/v1/me'))).toBe('401 unauthenticated');
    expect(refusal(await signIn(troll.account.recoveryCode))).toBe('403 banned');
    const { events } = await audit(id);
    expect(events.find(({ type }: Json) => type === 'SeatLeft').cause.by).toBe('operator');
    await deliver(server, HOUR);
    expect(hook.received).toEqual([]);
    await server.cli('player', 'unban', troll.id);
    expect((await signIn(troll.account.recoveryCode)).status).toBe(201);
    expect(outcome(await othersApp.refresh(ofTroll))).toBe('400 invalid_grant');
    expect(outcome(await trollsApp.refresh(ofOther))).toBe('401 invalid_client');
  });

  it('cancels a game, and is told of an id that is none', async () => {
    const { id } = await startGame(server, {}, [await member(), await member()]);

    await server.cli('game', 'cancel', id);

    expect((await audit(id)).events.at(-1)).toMatchObject({
      type: 'GameCancelled',
      data: { reason: 'operator' },
    });
    expect(await server.cli('game', 'cancel', 'x')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('is not an id'),
    });
  });
});
