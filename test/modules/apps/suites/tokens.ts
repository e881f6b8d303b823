import { type Json, type Player, refusal } from '../../../support/api.js';
import { outcome, TestApp } from '../../../support/apps.js';
import { startGame } from '../../../support/games.js';
import type { TestServer } from '../../../support/server.js';
import { TestSocket } from '../../../support/socket.js';
import { TestStream } from '../../../support/stream.js';
import { DAY, HOUR, type TestClock } from '../../../support/test-clock.js';

export function tokens(server: TestServer, clock: TestClock) {
  let player: Player, app: TestApp;
  beforeEach(async () => {
    player = await server.player();
    app = await TestApp.of(player);
  });

  it.each([
    ['read', [200, 403, 403]],
    ['play', [200, 201, 403]],
    ['notices', [403, 403, 200]],
    ['read notices', [200, 403, 200]],
  ])('of scope "%s" see a hand, make a game and list channels with %j', async (scope, statuses) => {
    const { id } = await startGame(server, {}, [player, await server.player()]);
    const api = await app.as(player, scope);

    const answers = [
      await api.get(`/v1/games/${id}`),
      await api.post('/v1/games', { ruleset: 'ninjan', seats: 2 }),
      await api.get('/v1/me/channels'),
    ];

    expect(answers.map(({ status }) => status)).toEqual(statuses);
  });

  it('sign no socket in unless they may read', async () => {
    const socket = await TestSocket.open(server.api);

    const { problem } = await socket.request({ op: 'auth', token: (await app.as(player, 'notices')).token });

    expect(problem.code).toBe('insufficient-scope');
    socket.close();
  });

  it('can be narrowed by a refresh, for that one token, and never widened', async () => {
    const first = await app.tokensFor(player, 'read notices');
    await app.tokensFor(player, 'play');

    expect(outcome(await app.refresh(first, { scope: 'play' }))).toBe('400 invalid_scope');
    expect(outcome(await app.refresh(first, { scope: 'account' }))).toBe('400 invalid_scope');
    const { body: narrow } = await app.refresh(first, { scope: 'read' });
    expect(refusal(await app.with(narrow).get('/v1/me/channels'))).toBe('403 insufficient-scope');
    expect((await app.refresh(narrow)).body.scope).toBe('read notices');
  });

  it('are refreshed and revoked by their own app alone, and with the secret if they came with it', async () => {
    const [held, otherApp] = [await app.tokensFor(player), await TestApp.of(player)];

    expect(outcome(await otherApp.refresh(held))).toBe('400 invalid_grant');
    expect(outcome(await app.withoutSecret.refresh(held))).toBe('401 invalid_client');
    for (const token of [held.access_token, held.refresh_token]) {
      expect(outcome(await otherApp.post('revoke', { token }))).toBe('400 invalid_grant');
      expect(outcome(await app.withoutSecret.post('revoke', { token }))).toBe('401 invalid_client');
    }
    for (const token of [player.token, 'unknown\0'])
      expect(outcome(await app.post('revoke', { token }))).toBe('200 ok');

    expect(await app.statusesOf(held, { access_token: player.token })).toEqual([200, 200]);
    expect(outcome(await app.refresh(held))).toBe('200 ok');
  });

  it('are not among the player’s own, and can sign out', async () => {
    const api = await app.as(player, 'read');

    expect((await player.ok('GET', '/v1/me/tokens')).items).toMatchObject([{ name: 'Sign-up' }]);
    await api.ok('DELETE', '/v1/me/tokens/current');
    expect((await api.get('/v1/me')).status).toBe(401);
  });

  it('last an hour, and a refresh token ninety days from its last use; then their rows go', async () => {
    const first = await app.tokensFor(player);
    const stream = await TestStream.open(app.with(first), '/v1/me/stream');
    await app.asItself();

    await clock.advance(HOUR);
    await stream.untilEnded();
    expect(await app.statusesOf(first)).toEqual([401]);
    await clock.advance(89 * DAY, { runJobs: false });
    const { body: second } = await app.refresh(first);
    await clock.advance(89 * DAY, { runJobs: false });
    const { body: third } = await app.refresh(second);
    expect(await app.statusesOf(third)).toEqual([200]);
    await clock.advance(90 * DAY, { runJobs: false });
    expect(outcome(await app.refresh(third))).toBe('400 invalid_grant');

    await server.runJobs();
    const left =
      'SELECT id FROM grants UNION SELECT id FROM app_tokens UNION SELECT id FROM tokens WHERE expires_at IS NOT NULL';
    expect(await server.sql(left)).toEqual([]);
  });

  it('are five to a family, and ten families to a consent', async () => {
    const held = [await app.tokensFor(player)];
    const count = async () => (await app.statusesOf(...held)).filter((status) => status === 200).length;
    for (let refreshes = 0; refreshes < 6; refreshes++) held.push((await app.refresh(held.at(-1))).body);
    expect(await count()).toBe(5);

    await clock.advance(1, { runJobs: false });
    for (let signIns = 0; signIns < 10; signIns++) await app.tokensFor(player);

    expect(outcome(await app.refresh(held.at(-1)))).toBe('400 invalid_grant');
  });

  it('are refused in OAuth’s form, whatever is wrong with the request', async () => {
    const form = { 'content-type': 'application/x-www-form-urlencoded' };
    const basic = (secret: string) => ({ ...form, authorization: `Basic ${btoa(`${app.id}:${secret}`)}` });
    const sound = basic(app.secret!);
    const cases: [body: string, headers: Record<string, string>, outcome: string][] = [
      ['', {}, '401 invalid_client'],
      ['client_id=%00', form, '401 invalid_client'],
      [`grant_type=client_credentials&client_id=${app.id}`, form, '401 invalid_client'],
      ['grant_type=client_credentials', basic('%wrong'), '401 invalid_client'],
      [`grant_type=client_credentials&client_secret=${app.secret}`, sound, '400 invalid_request'],
      ['grant_type=client_credentials&scope=account', sound, '400 invalid_scope'],
      ['grant_type=client_credentials&"é\\=1&"é\\=2', sound, '400 invalid_request'],
      ['grant_type=', sound, '400 invalid_request'],
      ['grant_type=__proto__', sound, '400 unsupported_grant_type'],
      ['grant_type=password&username=a&password=b', sound, '400 unauthorized_client'],
      ['grant_type=authorization_code', sound, '400 invalid_request'],
      ['grant_type=refresh_token&refresh_token=%00', sound, '400 invalid_request'],
      ['grant_type=refresh_token&refresh_token=a.b', sound, '400 invalid_grant'],
      [
        '{"grant_type":"client_credentials"}',
        { ...sound, 'content-type': 'application/json' },
        '400 invalid_request',
      ],
      [`grant_type=${'a'.repeat(9000)}`, sound, '400 invalid_request'],
    ];

    for (const [body, headers, expected] of cases) {
      const response = await fetch(`${server.url}/oauth/token`, { method: 'POST', body, headers });
      const answer: Json = await response.json();
      expect([body, outcome({ status: response.status, body: answer })]).toEqual([body, expected]);
      expect(answer.error_description).toMatch(/^[ !#-[\]-~]+$/);
      expect(Object.fromEntries(response.headers)).toMatchObject({
        'content-type': expect.stringMatching(/^application\/json/),
        'cache-control': 'no-store',
        ...(response.status === 401 && { 'www-authenticate': 'Basic realm="Makimono"' }),
      });
    }
  });
}
