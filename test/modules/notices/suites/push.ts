import { TWINS } from '../../../e2e/every-route/twins.js';
import { Api, type Json, type Player, refusal } from '../../../support/api.js';
import { startGame } from '../../../support/games.js';
import { deliver, deliveriesOf } from '../../../support/notices.js';
import { type PushBrowser, usePushService, vapidClaims } from '../../../support/push-service.js';
import { TestServer } from '../../../support/server.js';
import { MINUTE } from '../../../support/test-clock.js';

const subscribe = (player: Api, { subscription }: Pick<PushBrowser, 'subscription'>) =>
  player.post('/v1/me/channels', { kind: 'push', subscription, quietSeconds: 0 });
const channelsOf = async (player: Player): Promise<Json[]> =>
  (await player.ok('GET', '/v1/me/channels')).items;

export function push(server: TestServer) {
  const newBrowser = usePushService();

  async function subscriber(name = 'Aiko') {
    const [player, browser] = [await server.player(name), newBrowser()];
    return { player, browser, channel: (await subscribe(player, browser)).body };
  }

  it('brings a message that only the browser can read, signed with the server’s key', async () => {
    const { player, browser } = await subscriber('نیکا');
    const { id } = await startGame(server, { title: 'Tea' }, [player, await server.player('Ben')]);
    const { pushKey } = await server.api.ok('GET', '/v1/server');

    await deliver(server);

    const [{ headers, body }] = browser.received as [Json];
    expect(browser.messages).toEqual([
      {
        title: '\u2068نیکا\u2069, your game of Ninjan against Ben has started, and it is your turn (Tea)',
        body: expect.stringContaining('The game starts with 2 seats.'),
        url: `${server.url}/games/${id}`,
        tag: id,
        waiting: 1,
      },
    ]);
    expect(body.includes('Ninjan')).toBe(false);
    expect(headers).toMatchObject({
      'content-encoding': 'aes128gcm',
      'content-type': 'application/octet-stream',
      ttl: '259200',
    });
    const claims = vapidClaims(headers, pushKey);
    expect(claims).toMatchObject({
      aud: new URL(browser.subscription.endpoint).origin,
      sub: expect.stringMatching(/^mailto:/),
    });
    expect((claims.exp * 1000 - Date.now()) / 3_600_000).toBeCloseTo(12, 0);
    expect(vapidClaims(headers, browser.subscription.keys.p256dh)).toBeNull();
  });

  it('fits the longest names into what a push service must take', async () => {
    const { player, browser } = await subscriber('😀'.repeat(64));
    const others = await Promise.all(
      ['界', '猫', '語', '月'].map((letter) => server.player(letter.repeat(64))),
    );
    await startGame(server, { title: '桜'.repeat(60) }, [player, ...others]);

    await deliver(server);

    expect(browser.messages).toHaveLength(1);
    expect(browser.received[0]!.body.length).toBeLessThanOrEqual(4096);
  });

  it.each([404, 410])('removes a subscription that is answered %i', async (status) => {
    const [byNotice, byTest] = [await subscriber(), await subscriber('Ben')];
    for (const { browser } of [byNotice, byTest]) browser.statuses.push(status);
    await startGame(server, {}, [byNotice.player, await server.player()]);

    await deliver(server);
    const test = await byTest.player.ok('POST', `/v1/me/channels/${byTest.channel.id}/tests`);

    expect(test).toMatchObject({
      status: 'failed',
      outcome: expect.stringContaining('subscription has ended'),
    });
    expect([await channelsOf(byNotice.player), await channelsOf(byTest.player)]).toEqual([[], []]);
  });

  it('tries again when the service is busy', async () => {
    const { player, browser, channel } = await subscriber();
    browser.statuses.push(503);
    await startGame(server, {}, [player, await server.player()]);

    await deliver(server);
    await deliver(server, MINUTE);

    expect(await deliveriesOf(player, channel)).toContainEqual(
      expect.objectContaining({ status: 'delivered', attempts: 2 }),
    );
  });

  it('keeps one channel for a browser, whoever signs in there, and ends it with its token', async () => {
    const { player, browser } = await subscriber();
    const next = await server.player('Ben');
    const phone = new Api(
      server,
      (await server.api.ok('POST', '/v1/sign-ins', { code: next.account.recoveryCode })).token,
    );
    const [token] = (await phone.ok('GET', '/v1/me/tokens')).items.filter(({ current }: Json) => current);

    await subscribe(phone, browser);
    await subscribe(phone, browser);
    expect([(await channelsOf(player)).length, (await channelsOf(next)).length]).toEqual([0, 1]);

    await next.ok('DELETE', `/v1/me/tokens/${token.id}`);
    expect(await channelsOf(next)).toEqual([]);
  });

  it('refuses keys that nothing can be encrypted to, and an eleventh browser', async () => {
    const { player, browser } = await subscriber();
    const offCurve = Buffer.concat([Buffer.of(4), Buffer.alloc(64, 1)]).toString('base64url');
    for (const wrong of [{ p256dh: offCurve }, { auth: 'short' }]) {
      const subscription = { ...browser.subscription, keys: { ...browser.subscription.keys, ...wrong } };
      const { body } = await subscribe(player, { subscription });
      expect(body.errors).toMatchObject([{ pointer: `/subscription/keys/${Object.keys(wrong)[0]}` }]);
    }

    for (let count = 1; count < 10; count++) expect((await subscribe(player, newBrowser())).status).toBe(201);
    expect(refusal(await subscribe(player, newBrowser()))).toBe('409 too-many-channels');
  });

  it('passes the address guard when it subscribes and when it sends, and keeps its key over a restart', async () => {
    const own = await TestServer.start({ ...server.options, store: undefined });
    try {
      const [player, browser] = [await own.player(), newBrowser()];
      const [channel, before] = [
        (await subscribe(player, browser)).body,
        await own.api.ok('GET', '/v1/server'),
      ];
      await own.stop();
      await own.start({ ALLOW_PRIVATE_WEBHOOKS: 'off' });

      expect(refusal(await subscribe(player, newBrowser()))).toBe('422 target-refused');
      expect((await player.ok('POST', `/v1/me/channels/${channel.id}/tests`)).status).toBe('failed');
      expect(browser.received).toEqual([]);
      expect(await own.api.ok('GET', '/v1/server')).toEqual(before);
    } finally {
      await own.dispose();
    }
  });

  it.each(TWINS)('tells the same of twin games of $ruleset', async ({ scripts }) => {
    const heard = [];
    for (const { game, moves } of scripts) {
      const { player, browser } = await subscriber();
      const { id, players } = await startGame(server, game, [player, ...(await server.players(2))]);
      for (const [seat, move] of moves) {
        await players[seat]!.move(id, move);
        await deliver(server);
      }
      heard.push(JSON.stringify(browser.messages).replaceAll(id, ''));
    }

    expect(heard[0]).toContain('it is your turn');
    expect(heard[0]).toBe(heard[1]);
  });
}
