import { Api, refusal } from '../../../support/api.js';
import type { TestServer } from '../../../support/server.js';
import { TestSocket } from '../../../support/socket.js';
import { TestStream } from '../../../support/stream.js';
import { MINUTE, type TestClock } from '../../../support/test-clock.js';

export function ownTokens(server: TestServer, clock: TestClock) {
  it('can have an expiry, which ends its streams and sockets', async () => {
    const player = await server.player();
    const made = await player.ok('POST', '/v1/me/tokens', {
      name: 'Bot',
      scope: 'play',
      expiresInSeconds: 60,
    });
    const api = new Api(server, made.token);
    const [stream, socket] = [await TestStream.open(api, '/v1/me/stream'), await TestSocket.open(api)];
    expect(made.expiresAt).toBe(clock.iso(MINUTE));

    await clock.advance(MINUTE - 1, { runJobs: false });
    expect((await api.get('/v1/me')).status).toBe(200);
    await clock.advance(1, { runJobs: false });

    expect((await api.get('/v1/me')).status).toBe(401);
    expect((await player.ok('GET', '/v1/me/tokens')).items).toMatchObject([
      { name: 'Sign-up', expiresAt: null },
    ]);
    await server.runJobs();
    await stream.untilEnded();
    expect(await socket.closed).toBe('1008 unauthenticated');
  });

  it('can come from a pairing code that gives less than the account, and for a time', async () => {
    const player = await server.player();
    const { code } = await player.ok('POST', '/v1/me/pairing-code', { scope: 'play', expiresInSeconds: 60 });

    const { token, scope } = await server.api.ok('POST', '/v1/sign-ins', { code });

    const api = new Api(server, token);
    expect(scope).toBe('play');
    expect(refusal(await api.request('DELETE', '/v1/me'))).toBe('403 insufficient-scope');
    expect((await api.create({ ruleset: 'ninjan', seats: 2 })).you).toBe(0);
    await clock.advance(MINUTE, { runJobs: false });
    expect((await api.get('/v1/me')).status).toBe(401);
  });

  it.each([undefined, 'null', '{}'])(
    'has the account’s scope from a pairing code asked for with %s',
    async (body) => {
      const { code } = await (await server.player()).ok('POST', '/v1/me/pairing-code', body);

      expect((await server.api.ok('POST', '/v1/sign-ins', { code })).scope).toBe('account');
    },
  );
}
