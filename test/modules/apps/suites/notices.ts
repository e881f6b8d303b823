import { type Json, refusal } from '../../../support/api.js';
import { TestApp } from '../../../support/apps.js';
import { startGame } from '../../../support/games.js';
import { addChannel, deliver, deliveriesOf, verified } from '../../../support/notices.js';
import { answer, type Endpoint, useReceiver } from '../../../support/receiver.js';
import type { TestServer } from '../../../support/server.js';
import { MINUTE, type TestClock } from '../../../support/test-clock.js';

const TURNS = { notices: ['game.turn'], quietSeconds: 0 };

const addressees = ({ bodies }: Endpoint) =>
  bodies.map(({ data }) => data.players.map(({ playerId }: Json) => playerId).join());

export function notices(server: TestServer, clock: TestClock) {
  const newEndpoint = useReceiver();

  it('let an app reach only the channels that it made, which end with the consent', async () => {
    const [player, other] = await server.players(2);
    const [app, otherApp] = [await TestApp.of(other!), await TestApp.of(other!)];
    const [api, otherApi] = [await app.as(player!, 'notices'), await otherApp.as(player!, 'notices')];
    const [endpoint, key] = [newEndpoint(), { 'idempotency-key': 'same' }];
    const body = { kind: 'webhook', url: endpoint.url, ...TURNS };
    const [{ body: own }, { body: made }] = [
      await player!.post('/v1/me/channels', body, key),
      await api.post('/v1/me/channels', body, key),
    ];

    expect((await api.ok('GET', '/v1/me/channels')).items).toMatchObject([{ id: made.id, clientId: app.id }]);
    expect((await player!.ok('GET', '/v1/me/channels')).items).toHaveLength(2);
    for (const [caller, { id }] of [
      [api, own],
      [otherApi, made],
    ]) {
      for (const [method, rest] of [
        ['PATCH', ''],
        ['DELETE', ''],
        ['POST', '/tests'],
        ['GET', '/deliveries'],
      ]) {
        const options = method === 'PATCH' ? { body: { enabled: false } } : {};
        expect(refusal(await caller.request(method, `/v1/me/channels/${id}${rest}`, options))).toBe(
          '404 channel-not-found',
        );
      }
    }
    await startGame(server, {}, [player!, other!]);
    await deliver(server);
    expect(addressees(endpoint)).toEqual([player!.id, player!.id]);

    await player!.ok('DELETE', `/v1/me/consents/${app.id}`);
    expect((await player!.ok('GET', '/v1/me/channels')).items).toMatchObject([
      { id: own.id, clientId: null },
    ]);
  });

  it('give an app two channels that take none of the player’s five, and no mail', async () => {
    const player = await server.player();
    const api = await (await TestApp.of(player)).as(player, 'notices');
    const endpoint = newEndpoint();
    const add = () => api.post('/v1/me/channels', { kind: 'slack', url: newEndpoint().url });

    expect([(await add()).status, (await add()).status, refusal(await add())]).toEqual([
      201,
      201,
      '409 too-many-channels',
    ]);
    expect(refusal(await api.post('/v1/me/channels', { kind: 'email' }))).toBe('403 not-allowed');
    for (let own = 0; own < 5; own++) await addChannel(player, endpoint);
  });

  it('go to an app’s webhook, signed, for each player who consents and for nobody else', async () => {
    const [owner, early, late] = await server.players(3);
    const [app, endpoint] = [await TestApp.of(owner!), newEndpoint()];
    const path = `/v1/apps/${app.id}/webhook`;
    await app.codeFor(early!);
    await startGame(server, {}, [owner!, early!, late!]);
    await deliver(server);

    const { id, secret } = await owner!.ok('PUT', path, { url: endpoint.url, ...TURNS });
    await deliver(server);
    await app.codeFor(late!);
    await deliver(server);

    expect(addressees(endpoint)).toEqual([early!.id, late!.id]);
    expect(verified(endpoint.received[1]!, secret, clock.now).type).toBe('game.turn');
    expect(await deliveriesOf(owner!, { id })).toMatchObject([
      { status: 'delivered' },
      { status: 'delivered' },
    ]);
    expect(await owner!.ok('GET', path)).toMatchObject({ id, clientId: app.id });
    expect((await owner!.ok('GET', '/v1/me/channels')).items).toEqual([]);
    await owner!.ok('DELETE', path);
    expect(refusal(await owner!.get(path))).toBe('404 channel-not-found');
  });

  it('are tried again at an app’s webhook, bar those of a player who has withdrawn', async () => {
    const [staying, leaving] = await server.players(2);
    const [app, endpoint] = [await TestApp.of(staying!), newEndpoint(answer(500), answer(500))];
    await staying!.ok('PUT', `/v1/apps/${app.id}/webhook`, { url: endpoint.url, ...TURNS });
    for (const player of [staying!, leaving!]) await app.codeFor(player);
    await startGame(server, {}, [staying!, leaving!]);
    await deliver(server);
    expect(endpoint.received).toHaveLength(2);

    await leaving!.ok('DELETE', `/v1/me/consents/${app.id}`);
    await deliver(server, MINUTE);

    expect(addressees(endpoint).slice(2)).toEqual([staying!.id]);
  });
}
