import { type Player, refusal } from '../../support/api.js';
import { TestApp } from '../../support/apps.js';
import { startGame } from '../../support/games.js';
import { addChannel, deliver, deliveriesOf, TO_LOOPBACK } from '../../support/notices.js';
import { answer, useReceiver } from '../../support/receiver.js';
import { useServer } from '../../support/server.js';
import { DAY, SECOND, TestClock } from '../../support/test-clock.js';

const clock = new TestClock();
const endpoint = useReceiver();
const server = useServer({ clock, env: {} });
const CHANNELS = '/v1/me/channels';

describe('by default', () => {
  it.each(['127.0.0.1', 'localhost', 'LOCALHOST.', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]'])(
    'a receiver at %s is refused',
    async (host) => {
      const { id, players } = await startGame(server);
      const body = { kind: 'webhook', url: endpoint().url.replace('127.0.0.1', host) };

      const reply = await players[0]!.post(CHANNELS, body);

      expect(refusal(reply)).toBe('422 target-refused');
      expect(reply.body.detail).toContain('ALLOW_PRIVATE_WEBHOOKS');
      expect(refusal(await players[0]!.request('PUT', `/v1/games/${id}/channel`, { body }))).toBe(
        '422 target-refused',
      );
      const webhook = `/v1/apps/${(await TestApp.of(players[0]!)).id}/webhook`;
      expect(refusal(await players[0]!.request('PUT', webhook, { body: { url: body.url } }))).toBe(
        '422 target-refused',
      );
    },
  );

  it('a stored channel is refused again when it is time to connect', async () => {
    const [player, other] = (await server.players(2)) as [Player, Player];
    const hook = endpoint();
    await server.sql(
      `INSERT INTO channels (id, player_id, kind, url, notices, quiet_seconds, free_at, created_at)
       VALUES ($1, $1, 'discord', $2, '{game.turn}', 0, $3, $3)`,
      [player.id, hook.url, clock.iso()],
    );
    await startGame(server, {}, [player, other]);

    await deliver(server);
    await player.ok('POST', `${CHANNELS}/${player.id}/tests`);

    const refused = { attempts: 1, outcome: expect.stringContaining('private or local') };
    expect(await deliveriesOf(player, player)).toMatchObject([refused, refused]);
    expect(hook.received).toEqual([]);
  });

  it('asking for mail gets a clear answer', async () => {
    const player = await server.player();
    const address = { address: 'aiko@example.org' };

    const replies = [
      await player.post(CHANNELS, { kind: 'email' }),
      await player.request('PUT', '/v1/me/email', { body: address }),
      await server.api.post('/v1/sign-in-links', address),
    ];

    expect(replies.map(refusal)).toEqual(Array(3).fill('409 mail-not-configured'));
    expect(replies[0]!.body.detail).toContain('SMTP_URL');
  });
});

describe('with private addresses allowed', () => {
  beforeAll(async () => {
    await server.stop();
    await server.start(TO_LOOPBACK);
  });

  it('a channel is made, listed without its secret, changed and deleted', async () => {
    const player = await server.player();
    const { url } = endpoint();

    const { secret, ...channel } = await addChannel(player, { url: ` ${url}\n` });
    expect(secret).toMatch(/^whsec_/);
    expect(channel).toMatchObject({ url, enabled: true, quietSeconds: 60, gameId: null });
    expect((await player.ok('GET', CHANNELS)).items).toEqual([channel]);

    const path = `${CHANNELS}/${channel.id}`;
    await player.ok('PATCH', path, { enabled: false, quietSeconds: 0 });
    const changes = { notices: ['game.ended'], enabled: false, disabledReason: 'owner', quietSeconds: 0 };
    expect(await player.ok('PATCH', path, { notices: ['game.ended'] })).toEqual({ ...channel, ...changes });

    await player.ok('DELETE', path);
    expect((await player.ok('GET', CHANNELS)).items).toEqual([]);
  });

  it.each([
    ['/url', { url: undefined }],
    ['/url', { url: 'example.org/hook' }],
    ['/url', { url: 'mailto:aiko@example.org' }],
    ['/url', { url: 'http://' }],
    ['/url', { kind: 'email' }],
    ['/kind', { kind: 'pigeon' }],
    ['/notices', { notices: ['game.turn', 'game.turn'] }],
    ['/notices', { notices: 'game.turn' }],
    ['/quietSeconds', { quietSeconds: -1 }],
  ])('a fault at %s is named: %j', async (pointer, fault) => {
    const reply = await (
      await server.player()
    ).post(CHANNELS, { kind: 'slack', url: endpoint().url, ...fault });

    expect(reply).toMatchObject({ status: 400, body: { errors: [{ pointer }] } });
  });

  it('a player gets five, however many are asked for at once, and a retry makes no second', async () => {
    const player = await server.player();
    const ask = (key: number) =>
      player.post(CHANNELS, { kind: 'webhook', url }, { 'idempotency-key': `${key}` });
    const { url } = endpoint();
    expect((await ask(0)).body).toEqual((await ask(0)).body);

    const replies = await Promise.all([1, 2, 3, 4, 5, 6].map(ask));

    expect(replies.filter(({ status }) => status !== 201).map(refusal)).toEqual(
      Array(2).fill('409 too-many-channels'),
    );
  });

  it('nobody else reaches a channel', async () => {
    const [owner, stranger] = (await server.players(2)) as [Player, Player];
    const path = `${CHANNELS}/${(await addChannel(owner, endpoint())).id}`;

    const replies = [
      await stranger.request('PATCH', path, { body: { enabled: false } }),
      await stranger.request('DELETE', path),
      await stranger.post(`${path}/tests`),
      await stranger.get(`${path}/deliveries`),
    ];

    expect(replies.map(refusal)).toEqual(Array(4).fill('404 channel-not-found'));
    expect((await owner.ok('GET', CHANNELS)).items).toMatchObject([{ enabled: true }]);
  });

  it('tests show their outcome, are listed for 30 days, and are limited to 20 an hour', async () => {
    const player = await server.player();
    const hook = endpoint(answer(500, {}, 'private words'));
    const channel = await addChannel(player, { url: hook.url.replace('//127.0.0.1', '//me:pass@127.0.0.1') });
    const path = `${CHANNELS}/${channel.id}`;

    const failed = await player.ok('POST', `${path}/tests`);
    await clock.advance(SECOND, { runJobs: false });
    for (let test = 1; test < 20; test++) await player.ok('POST', `${path}/tests`);

    expect(failed).toMatchObject({
      status: 'failed',
      outcome: 'The receiver answered 500.',
      nextAttemptAt: null,
    });
    expect(hook.received[0]!.headers.authorization).toBe(`Basic ${btoa('me:pass')}`);
    expect(refusal(await player.post(`${path}/tests`))).toBe('429 rate-limited');
    const { next } = await player.ok('GET', `${path}/deliveries?limit=19`);
    expect(await player.ok('GET', `${path}/deliveries?after=${next}`)).toEqual({
      items: [failed],
      next: null,
    });
    await clock.advance(30 * DAY);
    expect(await deliveriesOf(player, channel)).toHaveLength(19);
  });

  it('a game has one channel, which is its host’s alone', async () => {
    const { id, players } = await startGame(server);
    const [host, guest] = players as [Player, Player];
    const path = `/v1/games/${id}/channel`;
    const body = { kind: 'discord', url: endpoint().url };
    await host.ok('PUT', path, { kind: 'slack', url: endpoint().url });

    await host.ok('PUT', path, body);

    expect(await host.ok('GET', path)).toMatchObject({ ...body, gameId: id });
    expect((await host.ok('GET', CHANNELS)).items).toEqual([]);
    const guests = [
      await guest.get(path),
      await guest.request('PUT', path, { body }),
      await guest.request('DELETE', path),
    ];
    expect(guests.map(refusal)).toEqual(Array(3).fill('403 not-host'));
    await host.ok('DELETE', path);
    expect(refusal(await host.get(path))).toBe('404 channel-not-found');
    await guest.resign(id);
    expect(refusal(await host.request('PUT', path, { body }))).toBe('409 game-over');
  });

  it('a mention is an id and nothing else', async () => {
    const player = await server.player();
    const put = (body: object) => player.request('PUT', '/v1/me/mentions', { body });

    await put({ discordId: ' 123456789012345678 ', slackId: '' });

    for (const body of [{ discordId: '&123456789012345678' }, { slackId: '!channel' }, { discordId: 1e17 }]) {
      expect(refusal(await put(body))).toBe('400 invalid-request');
    }
    expect(await player.ok('GET', '/v1/me/mentions')).toEqual({
      discordId: '123456789012345678',
      slackId: null,
    });
  });
});
