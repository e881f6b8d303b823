import { type Json, type Player, refusal } from '../../../support/api.js';
import { outcome, TestApp } from '../../../support/apps.js';
import type { TestServer } from '../../../support/server.js';
import { HOUR, MINUTE, SECOND, type TestClock } from '../../../support/test-clock.js';

const fullWidth = (text: string) =>
  text.replace(/[A-Z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

export function deviceGrant(server: TestServer, clock: TestClock) {
  let player: Player, app: TestApp;
  beforeAll(async () => {
    player = await server.player();
    app = await TestApp.of(player);
  });

  const begin = async (): Promise<Json> => (await app.post('device', { scope: 'play' })).body;
  const consent = (userCode: string, by = player) => by.post('/v1/me/consents', { userCode });

  it('has a device wait, and slow down, until the player agrees, and serves it once', async () => {
    const device = await begin();
    expect(device).toMatchObject({
      user_code: expect.stringMatching(/^[B-Z]{4}-[B-Z]{4}$/),
      verification_uri: `${server.url}/device`,
    });

    expect(outcome(await app.poll(device))).toBe('400 authorization_pending');
    expect(outcome(await app.poll(device))).toBe('400 slow_down');
    await clock.advance(device.interval * SECOND, { runJobs: false });
    expect(outcome(await app.poll(device))).toBe('400 authorization_pending');
    expect((await consent(device.user_code)).body).toMatchObject({
      clientId: app.id,
      scopes: ['play'],
      redirectTo: null,
    });
    expect(refusal(await consent(device.user_code))).toBe('403 invalid-code');

    const { body: tokens } = await app.poll(device);
    expect(await app.statusesOf(tokens)).toEqual([200]);
    expect(outcome(await app.poll(device))).toBe('400 invalid_grant');
    expect(await app.statusesOf(tokens)).toEqual([401]);
  });

  it('reads a code as people type it', async () => {
    const { user_code: code, verification_uri_complete: link } = await begin();

    for (const userCode of [
      code.toLowerCase(),
      code.replace('-', ''),
      ` ${code.replace('-', ' – ')}\n`,
      fullWidth(code),
      link,
    ]) {
      expect(await player.ok('POST', '/v1/me/consent-previews', { userCode })).toMatchObject({
        clientId: app.id,
        redirectUri: null,
      });
    }
  });

  it('tells a device of a refusal, which is final', async () => {
    const device = await begin();

    await player.ok('POST', '/v1/me/consent-refusals', { userCode: device.user_code });

    expect(refusal(await consent(device.user_code))).toBe('403 invalid-code');
    expect(outcome(await app.poll(device))).toBe('400 access_denied');
  });

  it('serves only the app that asked, and with the secret if it asked with that', async () => {
    const [device, otherApp] = [await begin(), await TestApp.of(player)];
    const misuse = async () => [
      outcome(await otherApp.poll(device)),
      outcome(await app.withoutSecret.poll(device)),
    ];

    expect(await misuse()).toEqual(['400 invalid_grant', '401 invalid_client']);
    await consent(device.user_code);
    expect(await misuse()).toEqual(['400 invalid_grant', '401 invalid_client']);
    expect(outcome(await app.exchange(device.device_code))).toBe('400 invalid_grant');
    expect(outcome(await app.poll(device))).toBe('200 ok');
  });

  it('lets a code expire after ten minutes, and later forgets it', async () => {
    const device = await begin();

    await clock.advance(10 * MINUTE);
    expect(refusal(await consent(device.user_code))).toBe('403 invalid-code');
    expect(outcome(await app.poll(device))).toBe('400 expired_token');
    await clock.advance(HOUR);
    expect(await server.sql('SELECT 1 FROM device_requests')).toEqual([]);
  });

  it('stops guessing after ten wrong codes of a player, and twenty of an address', async () => {
    const guessers = await server.players(3);
    const guess = async (by: Player, times: number) =>
      (await Promise.all(Array.from({ length: times }, () => consent('AAAA-AAAA', by))))
        .map(({ status }) => status)
        .sort();

    expect(await guess(guessers[0]!, 12)).toEqual([...Array(10).fill(403), 429, 429]);
    expect(await guess(guessers[1]!, 10)).toEqual(Array(10).fill(403));
    expect(refusal(await consent((await begin()).user_code, guessers[2]))).toBe('429 rate-limited');

    await clock.advance(10 * MINUTE, { runJobs: false });
    expect((await consent((await begin()).user_code, guessers[0])).status).toBe(201);
  });

  it('limits the codes that one address asks for, in OAuth’s form', async () => {
    await clock.advance(10 * MINUTE);
    await begin();
    await server.sql('UPDATE allowances SET used = 300 WHERE resets_at = $1', [clock.iso(10 * MINUTE)]);

    const refused = await app.post('device', {});

    expect([outcome(refused), refused.headers.get('retry-after')]).toEqual([
      '429 temporarily_unavailable',
      '600',
    ]);
    await clock.advance(10 * MINUTE, { runJobs: false });
  });
}
