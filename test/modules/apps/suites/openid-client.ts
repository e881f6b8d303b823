import * as oauth from 'openid-client';
import type { Player } from '../../../support/api.js';
import { REDIRECT_URI, TestApp } from '../../../support/apps.js';
import type { TestServer } from '../../../support/server.js';

const INVALID_GRANT = { error: 'invalid_grant' };

export function openidClient(server: TestServer) {
  let player: Player, app: TestApp;
  beforeAll(async () => {
    player = await server.player();
    app = await TestApp.of(await server.player());
  });

  const discover = (auth: oauth.ClientAuth, url = server.url, algorithm: 'oauth2' | 'oidc' = 'oauth2') =>
    oauth.discovery(new URL(url), app.id, undefined, auth, {
      algorithm,
      execute: [oauth.allowInsecureRequests],
    });

  /** Does what the browser and the consent page do, and gives the exchange that is left to the app. */
  async function authorize(config: oauth.Configuration) {
    const [pkceCodeVerifier, expectedState] = [oauth.randomPKCECodeVerifier(), 'a state & ?#ü'];
    const url = oauth.buildAuthorizationUrl(config, {
      redirect_uri: REDIRECT_URI,
      scope: 'read play',
      state: expectedState,
      code_challenge: await oauth.calculatePKCECodeChallenge(pkceCodeVerifier),
      code_challenge_method: 'S256',
    });
    const page = new URL((await fetch(url)).url);
    expect(page.pathname).toBe('/consent');
    const { redirectTo } = await player.ok('POST', '/v1/me/consents', { authorizationRequest: page.search });
    return () =>
      oauth.authorizationCodeGrant(config, new URL(redirectTo), { pkceCodeVerifier, expectedState });
  }

  describe.each<[string, () => oauth.ClientAuth]>([
    ['client_secret_basic', () => oauth.ClientSecretBasic(app.secret)],
    ['client_secret_post', () => oauth.ClientSecretPost(app.secret)],
    ['none', () => oauth.None()],
  ])('with %s', (_, auth) => {
    it('completes the code grant, refreshes and revokes', async () => {
      const config = await discover(auth());
      const first = await (await authorize(config))();
      expect(first).toMatchObject({ scope: 'read play', expires_in: 3600, player_id: player.id });

      const second = await oauth.refreshTokenGrant(config, first.refresh_token!);
      expect(await app.statusesOf(first, second)).toEqual([200, 200]);

      await oauth.tokenRevocation(config, first.access_token);
      expect(await app.statusesOf(first, second)).toEqual([401, 200]);
      await oauth.tokenRevocation(config, second.refresh_token!);
      expect(await app.statusesOf(second)).toEqual([401]);
      await expect(oauth.refreshTokenGrant(config, second.refresh_token!)).rejects.toMatchObject(
        INVALID_GRANT,
      );
    });

    it('completes the device grant', async () => {
      const config = await discover(auth());
      const device = await oauth.initiateDeviceAuthorization(config, { scope: 'play' });
      await player.ok('POST', '/v1/me/consents', { userCode: device.user_code });

      // The library waits before its first poll too.
      const tokens = await oauth.pollDeviceAuthorizationGrant(config, { ...device, interval: 0 });

      expect((await app.with(tokens).ok('GET', '/v1/me')).id).toBe(player.id);
    });
  });

  it('loses the whole family to a reused code', async () => {
    const config = await discover(oauth.None());
    const [exchange, otherFamily] = [await authorize(config), await app.tokensFor(player)];
    const first = await exchange();
    const second = await oauth.refreshTokenGrant(config, first.refresh_token!);

    await expect(exchange()).rejects.toMatchObject(INVALID_GRANT);

    expect(await app.statusesOf(first, second, otherFamily)).toEqual([401, 401, 200]);
    await expect(oauth.refreshTokenGrant(config, second.refresh_token!)).rejects.toMatchObject(INVALID_GRANT);
  });

  it('loses the whole family to a reused refresh token, however old', async () => {
    const config = await discover(oauth.None());
    const first = await (await authorize(config))();
    const second = await oauth.refreshTokenGrant(config, first.refresh_token!);
    const third = await oauth.refreshTokenGrant(config, second.refresh_token!);

    await expect(oauth.refreshTokenGrant(config, first.refresh_token!)).rejects.toMatchObject(INVALID_GRANT);

    expect(await app.statusesOf(first, second, third)).toEqual([401, 401, 401]);
    await expect(oauth.refreshTokenGrant(config, third.refresh_token!)).rejects.toMatchObject(INVALID_GRANT);
  });

  it('gets client credentials, also by the OpenID path and under another name of the host', async () => {
    const config = await discover(
      oauth.ClientSecretBasic(app.secret),
      server.url.replace('127.0.0.1', 'localhost'),
      'oidc',
    );

    const tokens = await oauth.clientCredentialsGrant(config);

    expect([tokens.scope, tokens.refresh_token]).toEqual(['app', undefined]);
    expect(await app.statusesOf(tokens)).toEqual([403]);
    await oauth.tokenRevocation(config, tokens.access_token);
    expect(await app.statusesOf(tokens)).toEqual([401]);
  });
}
