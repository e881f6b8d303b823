import { refusal } from '../../../support/api.js';
import { outcome, TestApp } from '../../../support/apps.js';
import type { TestServer } from '../../../support/server.js';
import { TestSocket } from '../../../support/socket.js';
import { TestStream } from '../../../support/stream.js';

export function consents(server: TestServer) {
  it('gathers the scopes of every sign-in, and ends all their tokens, codes, streams and sockets', async () => {
    const [player, other] = await server.players(2);
    const app = await TestApp.of(other!);
    const [reading, playing, others] = [
      await app.tokensFor(player!, 'read'),
      await app.tokensFor(player!, 'play'),
      await app.tokensFor(other!),
    ];
    const unusedCode = await app.codeFor(player!);
    const [stream, socket] = [
      await TestStream.open(app.with(reading), '/v1/me/stream'),
      await TestSocket.open(app.with(playing)),
    ];
    expect((await player!.ok('GET', '/v1/me/consents')).items).toMatchObject([
      { clientId: app.id, name: 'Chat bot', ownerId: other!.id, scopes: ['read', 'play'] },
    ]);

    await player!.ok('DELETE', `/v1/me/consents/${app.id}`);

    expect(await app.statusesOf(reading, playing, others)).toEqual([401, 401, 200]);
    expect([await app.refresh(playing), await app.exchange(unusedCode)].map(outcome)).toEqual(
      Array(2).fill('400 invalid_grant'),
    );
    await stream.untilEnded();
    expect(await socket.closed).toBe('1008 unauthenticated');
    expect(refusal(await player!.request('DELETE', `/v1/me/consents/${app.id}`))).toBe(
      '404 consent-not-found',
    );
  });

  it('can be given up by its app, and by no other', async () => {
    const player = await server.player();
    const [app, otherApp] = [await TestApp.of(player), await TestApp.of(player)];
    const [tokens, path] = [await app.tokensFor(player), `/v1/app/consents/${player.id}`];

    expect(refusal(await (await otherApp.asItself()).request('DELETE', path))).toBe('404 consent-not-found');
    await (await app.asItself()).ok('DELETE', path);

    expect(await app.statusesOf(tokens)).toEqual([401]);
    expect((await player.ok('GET', '/v1/me/consents')).items).toEqual([]);
  });

  it('ends when its player is erased, and so do their apps', async () => {
    const [leaver, other] = await server.players(2);
    const [leaversApp, othersApp] = [await TestApp.of(leaver!), await TestApp.of(other!)];
    const [ofLeaver, ofOther] = [await othersApp.tokensFor(leaver!), await leaversApp.tokensFor(other!)];
    const stream = await leaversApp.listen();

    await leaver!.ok('DELETE', '/v1/me');

    expect(await othersApp.statusesOf(ofLeaver, ofOther)).toEqual([401, 401]);
    expect(outcome(await othersApp.refresh(ofLeaver))).toBe('400 invalid_grant');
    expect(outcome(await leaversApp.refresh(ofOther))).toBe('401 invalid_client');
    expect(
      await server.sql('SELECT 1 FROM consents WHERE player_id = ANY($1)', [[leaver!.id, other!.id]]),
    ).toEqual([]);
    await server.runJobs();
    await stream.untilEnded();
  });

  it('is one of at most fifty of a player, and can still be renewed then', async () => {
    const player = await server.player();
    const [known, another] = [await TestApp.of(player), await TestApp.of(player)];
    await known.codeFor(player);
    await server.sql(
      `WITH made AS (INSERT INTO apps SELECT gen_random_uuid(), $1, 'App', '{}', '', false, now() FROM generate_series(1, 49) RETURNING id)
       INSERT INTO consents SELECT gen_random_uuid(), $1, id, '{read}', now() FROM made`,
      [player.id],
    );
    const consent = (app: TestApp) => player.post('/v1/me/consents', { authorizationRequest: app.request() });

    expect(refusal(await consent(another))).toBe('409 too-many-consents');
    expect((await consent(known)).status).toBe(201);
  });
}
