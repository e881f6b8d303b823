import { spawn } from 'node:child_process';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import {
  addChannel,
  deliver,
  deliveriesOf,
  moveOnce,
  SETTLE,
  TO_LOOPBACK,
  verified,
} from '../../support/notices.js';
import { type Answer, answer, useReceiver } from '../../support/receiver.js';
import { useServer } from '../../support/server.js';
import { ROOT } from '../../support/store.js';
import { DAY, HOUR, MINUTE, SECOND, TestClock } from '../../support/test-clock.js';

const clock = new TestClock();
// The example checks timestamps against the real time, so its test comes first.
clock.now = Date.now();
const endpoint = useReceiver();
const server = useServer({ clock, env: TO_LOOPBACK });
afterEach(() => server.sql('DELETE FROM channels'));

/** A game that has just begun to wait for a player whose receiver will give these answers. */
async function waitedFor(answers: Answer[] = [], kind = 'webhook') {
  const [player, other] = await server.players(2);
  const hook = endpoint(...answers);
  const channel = await addChannel(player!, hook, { kind, notices: ['game.turn'] });
  const { id } = await startGame(server, {}, [player!, other!]);
  const latest = async () => (await deliveriesOf(player!, channel))[0];
  return { id, player: player!, other: other!, hook, channel, latest };
}

it('is verified and printed by the example receiver, which refuses a forgery', async () => {
  const player = await server.player('Aiko');
  const { id, secret } = await addChannel(player, endpoint());
  const example = spawn(process.execPath, [join(ROOT, 'examples/webhook-receiver.js'), '0'], {
    env: { WEBHOOK_SECRET: secret },
  });
  let printed = '';
  example.stdout.on('data', (chunk) => (printed += chunk));
  try {
    const url = await eventually(() => /http\S+(?=\n)/.exec(printed)![0]);
    await server.sql('UPDATE channels SET url = $1', [url]);
    const forger = await addChannel(player, { url });

    expect(await player.ok('POST', `/v1/me/channels/${id}/tests`)).toMatchObject({ status: 'delivered' });
    const forged = await player.ok('POST', `/v1/me/channels/${forger.id}/tests`);

    expect(forged).toMatchObject({ status: 'failed', outcome: 'The receiver answered 401.' });
    await eventually(() =>
      expect(printed).toContain('channel.test: Makimono’s notices will arrive here, Aiko'),
    );
  } finally {
    example.kill();
  }
});

it('retries a 500 under the same id, signed for the time of each attempt', async () => {
  const { hook, channel, latest } = await waitedFor([answer(500), answer(500)]);
  await deliver(server);
  expect(await latest()).toMatchObject({
    status: 'pending',
    attempts: 1,
    outcome: 'The receiver answered 500.',
  });

  await deliver(server, 4 * SECOND);
  expect(hook.received).toHaveLength(1);
  await deliver(server, 2 * SECOND);
  await deliver(server, HOUR);

  const delivery = await latest();
  expect(delivery).toMatchObject({ status: 'delivered', attempts: 3, nextAttemptAt: null });
  expect(hook.received.map(({ headers }) => headers['webhook-id'])).toEqual(Array(3).fill(delivery.id));
  expect(verified(hook.received[2]!, channel.secret, clock.now).type).toBe('game.turn');
  expect(() => verified(hook.received[0]!, channel.secret, clock.now)).toThrow('too old');
});

it('gives up after about three days, and disables a channel that took nothing in them', async () => {
  const { hook, latest, player } = await waitedFor(Array(20).fill(answer(503)));
  await deliver(server);
  const began = clock.now;

  for (let next; (next = (await latest()).nextAttemptAt);)
    await deliver(server, Date.parse(next) - clock.now);

  expect(await latest()).toMatchObject({ status: 'failed', attempts: 11 });
  expect(hook.received).toHaveLength(11);
  expect(Math.round((clock.now - began) / DAY)).toBe(3);
  expect((await player.ok('GET', '/v1/me/channels')).items).toMatchObject([
    { disabledReason: 'gone', disabledAdvice: expect.stringContaining('no notice for three days') },
  ]);
});

it('keeps a channel that fails one notice for three days, and takes another', async () => {
  const { latest, player, channel, hook } = await waitedFor([
    answer(503),
    answer(204),
    ...Array(20).fill(answer(503)),
  ]);
  await deliver(server);
  const { id } = await latest();
  await player.ok('POST', `/v1/me/channels/${channel.id}/tests`);
  const failing = async () => (await deliveriesOf(player, channel)).find((delivery) => delivery.id === id);

  for (let next; (next = (await failing()).nextAttemptAt);)
    await deliver(server, Date.parse(next) - clock.now);

  expect(hook.received).toHaveLength(12);
  expect((await player.ok('GET', '/v1/me/channels')).items).toMatchObject([{ enabled: true }]);
});

it.each([
  ['discord', '{"code": 200000}'],
  ['slack', 'invalid_payload'],
])('drops one message that %s will not show, and keeps the channel', async (kind, body) => {
  const { latest, player } = await waitedFor([answer(400, {}, body)], kind);

  await deliver(server);

  expect(await latest()).toMatchObject({ status: 'failed', attempts: 1 });
  expect((await player.ok('GET', '/v1/me/channels')).items).toMatchObject([{ enabled: true }]);
});

it('names itself to Discord as Discord asks', async () => {
  const { hook } = await waitedFor([], 'discord');

  await deliver(server);

  expect(hook.received[0]!.headers['user-agent']).toMatch(/^DiscordBot \(http\S+, \d\S+\)$/);
});

it('leaves a whole channel alone for as long as a 429 asks', async () => {
  const { hook, player, other } = await waitedFor([answer(429, { 'retry-after': '600' })]);
  await deliver(server);
  await startGame(server, {}, [player, other]);

  await deliver(server, 599 * SECOND);
  expect(hook.received).toHaveLength(1);
  await deliver(server, SECOND);
  expect(hook.received).toHaveLength(3);
});

it('takes Discord’s fractional retry_after from the body', async () => {
  const { latest } = await waitedFor([answer(429, {}, '{"retry_after": 64.57, "global": false}')], 'discord');

  await deliver(server);

  expect((await latest()).nextAttemptAt).toBe(clock.iso(64_570));
});

it.each([
  ['webhook', 410, '', 'Enable the channel again'],
  ['discord', 400, '{"message": "A forum", "code": 220001}', '?thread_id='],
  ['discord', 400, '{"message": "Unknown Channel", "code": 10003}', 'new webhook in Discord'],
  ['discord', 401, '', 'new webhook in Discord'],
  ['discord', 403, '', 'new webhook in Discord'],
  ['discord', 404, '', 'new webhook in Discord'],
  ['slack', 403, 'action_prohibited', 'new webhook in Slack'],
  ['slack', 404, '', 'new webhook in Slack'],
  ['slack', 410, '', 'new webhook in Slack'],
])('disables a %s channel after a %i, until its owner enables it', async (kind, status, body, advice) => {
  const { hook, player, other, channel, latest } = await waitedFor([answer(status, {}, body)], kind);
  await deliver(server);
  await startGame(server, {}, [player, other]);
  await deliver(server, HOUR);

  expect(hook.received).toHaveLength(1);
  expect(await latest()).toMatchObject({ status: 'failed' });
  expect((await player.ok('GET', '/v1/me/channels')).items).toMatchObject([
    { enabled: false, disabledReason: 'gone', disabledAdvice: expect.stringContaining(advice) },
  ]);

  await player.ok('PATCH', `/v1/me/channels/${channel.id}`, { enabled: true });
  await deliver(server);
  expect(hook.received).toHaveLength(2);
});

it('follows no redirect, and counts it as a failure', async () => {
  const elsewhere = endpoint();
  const { latest } = await waitedFor([answer(307, { location: elsewhere.url })]);

  await deliver(server);

  expect(await latest()).toMatchObject({ status: 'pending', outcome: expect.stringContaining('final URL') });
  expect(elsewhere.received).toEqual([]);
});

it('retries after a cut connection, and reads no endless answer', async () => {
  const { latest } = await waitedFor([
    (response) => response.destroy(),
    (response) => response.write('and so on'),
  ]);

  await deliver(server);
  expect(await latest()).toMatchObject({ status: 'pending', outcome: 'The connection failed (ECONNRESET).' });
  await deliver(server, 6 * SECOND);
  expect(await latest()).toMatchObject({ status: 'delivered' });
});

it('serves others while receivers hang, and gives those fifteen seconds', async () => {
  const hanging: ServerResponse[] = [];
  const dead = await Promise.all([1, 2, 3].map(() => waitedFor([(response) => hanging.push(response)])));
  await startGame(server, {}, [dead[0]!.player, dead[0]!.other]);
  const alive = await waitedFor();
  await alive.player.ok('PATCH', `/v1/me/channels/${alive.channel.id}`, { enabled: false });
  await clock.advance(SETTLE);
  await eventually(() => expect(hanging).toHaveLength(3));

  await alive.player.ok('PATCH', `/v1/me/channels/${alive.channel.id}`, { enabled: true });
  await clock.advance(SETTLE);
  await eventually(() => expect(alive.hook.received).toHaveLength(1));

  expect(hanging.map((response) => response.destroyed)).toEqual([false, false, false]);
  expect(dead[0]!.hook.received).toHaveLength(1);
  await server.call('skipTime', 15 * SECOND);
  await eventually(async () =>
    expect(await dead[1]!.latest()).toMatchObject({
      status: 'pending',
      outcome: 'The receiver did not answer within 15 seconds.',
    }),
  );
});

it('loses no notice in a crash, whether before the attempt or during it', async () => {
  const during = await waitedFor([() => undefined]);
  await clock.advance(SETTLE);
  await eventually(() => expect(during.hook.received).toHaveLength(1));
  const before = await waitedFor();

  await server.restart('SIGKILL');
  expect(before.hook.received).toEqual([]);
  await deliver(server, MINUTE + SECOND);

  expect(before.hook.types).toEqual(['game.turn']);
  const { id, status } = await during.latest();
  expect(status).toBe('delivered');
  expect(during.hook.received.map(({ headers }) => headers['webhook-id'])).toEqual([id, id]);
});

it('sends only what is still true once a receiver is back', async () => {
  const { id, player, other, hook, channel } = await waitedFor([answer(500, { 'retry-after': '3600' })]);
  await deliver(server);
  const stillWaiting = await startGame(server, {}, [player, other]);
  await moveOnce(player, id);

  await deliver(server, HOUR);

  expect(hook.bodies.map(({ data }) => data.game.id)).toEqual([id, stillWaiting.id]);
  expect((await deliveriesOf(player, channel)).map(({ status }) => status)).toEqual(['delivered', 'dropped']);
});

it('sends Slack one message a second', async () => {
  const { player, other, hook } = await waitedFor([], 'slack');
  await startGame(server, {}, [player, other]);

  await deliver(server);
  expect(hook.received).toHaveLength(1);
  await deliver(server, SECOND);
  expect(hook.received).toHaveLength(2);
});

it('holds a player’s webhooks back at 1,000 an hour', async () => {
  await server.sql('DELETE FROM allowances');
  const { player, other, hook } = await waitedFor();
  await deliver(server);
  await server.sql('UPDATE allowances SET used = 999');
  for (let game = 0; game < 2; game++) await startGame(server, {}, [player, other]);

  await deliver(server);
  expect(hook.received).toHaveLength(2);
  await deliver(server, HOUR);
  expect(hook.received).toHaveLength(3);
});

it('lets no unreadable game hold up the others', async () => {
  const broken = await waitedFor();
  await server.sql('UPDATE game_heads SET head = $2 WHERE game_id = $1', [broken.id, 'lost']);
  await server.sql('DELETE FROM events WHERE game_id = $1', [broken.id]);
  const sound = await waitedFor();

  await clock.advance(SETTLE);

  await eventually(() => expect(sound.hook.received).toHaveLength(1));
  await eventually(() => expect(server.log).toContain('game set aside'));
  for (const secret of ['whsec_', new URL(sound.hook.url).host]) expect(server.log).not.toContain(secret);
});
