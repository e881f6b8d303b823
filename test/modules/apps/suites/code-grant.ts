import { type Json, type Player, refusal } from '../../../support/api.js';
import { outcome, REDIRECT_URI, TestApp, VERIFIER } from '../../../support/apps.js';
import type { TestServer } from '../../../support/server.js';
import { MINUTE, type TestClock } from '../../../support/test-clock.js';

export function codeGrant(server: TestServer, clock: TestClock) {
  let player: Player, app: TestApp;
  beforeAll(async () => {
    player = await server.player();
    const redirectUris = [
      REDIRECT_URI,
      'http://127.0.0.1/any',
      'http://127.0.0.1:4000/fixed',
      'org.example.app:/back?a=%20',
    ];
    app = await TestApp.of(await server.player('Bela'), { redirectUris });
  });

  const begin = (query: string, headers = {}) =>
    fetch(`${server.url}/oauth/authorize?${query}`, { redirect: 'manual', headers });

  /** OAuth's error for a request, which the consent route must refuse too. */
  async function errorOf(authorizationRequest: string) {
    const response = await begin(authorizationRequest);
    expect([response.status, response.headers.get('location')]).toEqual([400, null]);
    expect(refusal(await player.post('/v1/me/consents', { authorizationRequest }))).toBe(
      '400 invalid-request',
    );
    return ((await response.json()) as Json).error;
  }

  it.each([
    `${REDIRECT_URI}/`,
    `${REDIRECT_URI}?a=1`,
    `${REDIRECT_URI}#a`,
    `${REDIRECT_URI}/../callback`,
    'https://APP.example/callback',
    'https://app.example:443/callback',
    'https://app.example.other.example/callback',
    'http://app.example/callback',
    'http://127.0.0.1:4001/fixed',
    'http://127.0.0.1:4001/other',
    'http://127.0.0.1:4001@other.example/any',
    'http://localhost:4001/any',
    '',
  ])('refuses the redirect "%s", which is not registered exactly', async (redirect_uri) => {
    expect(await errorOf(app.request({ redirect_uri }))).toBe('invalid_request');
  });

  it.each([
    [{ code_challenge: '' }, 'invalid_request'],
    [{ code_challenge_method: 'plain' }, 'invalid_request'],
    [{ code_challenge_method: '' }, 'invalid_request'],
    [{ client_id: 'no\0app' }, 'invalid_request'],
    [{ response_type: 'token' }, 'unsupported_response_type'],
    [{ scope: 'play account' }, 'invalid_scope'],
  ])('refuses %j with %s, and sends the browser nowhere', async (change, error) => {
    expect(await errorOf(app.request(change))).toBe(error);
  });

  it('refuses a repeated parameter, passes over an unknown one, and shows a person any fault on its own page', async () => {
    const faulty = app.request({ redirect_uri: 'https://other.example/' });

    expect(await errorOf(`${app.request()}&scope=read`)).toBe('invalid_request');
    expect((await begin(app.request({ nonce: '1' }))).status).toBe(303);
    expect((await begin(faulty, { accept: 'text/html' })).headers.get('location')).toBe(`/consent?${faulty}`);
  });

  it.each([
    ['http://127.0.0.1:50123/any', '?'],
    ['org.example.app:/back?a=%20', '&'],
  ])('answers at %s', async (redirect_uri, joint) => {
    const authorizationRequest = `${server.url}/oauth/authorize?${app.request({ redirect_uri })}`;

    const { redirectTo } = await player.ok('POST', '/v1/me/consents', { authorizationRequest });

    const code = new URL(redirectTo).searchParams.get('code')!;
    expect(redirectTo).toBe(`${redirect_uri}${joint}code=${code}&iss=${encodeURIComponent(server.url)}`);
    expect(outcome(await app.exchange(code, { redirect_uri }))).toBe('200 ok');
  });

  it('shows what is asked, and carries a refusal back, with no consent made', async () => {
    const asked = await server.player();
    const body = { authorizationRequest: app.request({ scope: 'notices read', state: 'xyz' }) };

    const preview = await asked.ok('POST', '/v1/me/consent-previews', body);
    const { redirectTo } = await asked.ok('POST', '/v1/me/consent-refusals', body);

    expect(preview).toMatchObject({
      name: 'Chat bot',
      ownerName: 'Bela',
      scopes: ['read', 'notices'],
      redirectUri: REDIRECT_URI,
    });
    expect(redirectTo).toBe(
      `${REDIRECT_URI}?error=access_denied&state=xyz&iss=${encodeURIComponent(server.url)}`,
    );
    expect((await asked.ok('GET', '/v1/me/consents')).items).toEqual([]);
  });

  it('lets nobody use or spoil a code without its verifier, its redirect and its app', async () => {
    const [code, otherApp] = [await app.codeFor(player), await TestApp.of(player)];
    const misuse = async () => {
      const answers = [
        await app.exchange(code, { code_verifier: `${VERIFIER}x` }),
        await app.exchange(code, { code_verifier: undefined }),
        await app.exchange(code, { redirect_uri: 'http://127.0.0.1/any' }),
        await otherApp.exchange(code),
        await app.poll({ device_code: code }),
      ];
      expect(answers.map(outcome)).toEqual(Array(5).fill('400 invalid_grant'));
    };

    await misuse();
    const { body: tokens } = await app.exchange(code);
    await misuse();

    expect(await app.statusesOf(tokens)).toEqual([200]);
  });

  it('takes a code for five minutes', async () => {
    const [early, late] = [await app.codeFor(player), await app.codeFor(player)];

    await clock.advance(5 * MINUTE - 1, { runJobs: false });
    expect(outcome(await app.exchange(early))).toBe('200 ok');
    await clock.advance(1, { runJobs: false });
    expect(outcome(await app.exchange(late))).toBe('400 invalid_grant');
  });
}
