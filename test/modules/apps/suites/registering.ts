import { type Json, refusal } from '../../../support/api.js';
import { outcome, REDIRECT_URI, TestApp } from '../../../support/apps.js';
import type { TestServer } from '../../../support/server.js';
import { snapshot } from '../../../support/snapshot.js';

export function registering(server: TestServer) {
  it('is listed, changed and deleted by its owner alone', async () => {
    const [owner, player] = await server.players(2);
    const app = await TestApp.of(owner!, { name: '<b>Zoë</b> "\'; --' });
    const path = `/v1/apps/${app.id}`;
    const tokens = await app.tokensFor(player!);

    expect((await owner!.ok('GET', '/v1/apps')).items).toEqual([
      {
        clientId: app.id,
        name: '<b>Zoë</b> "\'; --',
        redirectUris: [REDIRECT_URI],
        secretRequired: false,
        createdAt: expect.any(String),
      },
    ]);
    expect((await player!.ok('GET', '/v1/apps')).items).toEqual([]);
    for (const route of [`PATCH ${path}`, `DELETE ${path}`, `POST ${path}/secret`, `GET ${path}/webhook`]) {
      const [method, url] = route.split(' ');
      expect(refusal(await player!.request(method!, url!))).toBe('404 app-not-found');
    }
    expect(await owner!.ok('PATCH', path, { name: 'Dice' })).toMatchObject({
      name: 'Dice',
      redirectUris: [REDIRECT_URI],
    });

    await owner!.ok('DELETE', path);
    expect(await app.statusesOf(tokens)).toEqual([401]);
    expect(outcome(await app.refresh(tokens))).toBe('401 invalid_client');
    expect((await player!.ok('GET', '/v1/me/consents')).items).toEqual([]);
  });

  it('loses its own tokens with its secret, and keeps its players', async () => {
    const owner = await server.player();
    const old = await TestApp.of(owner);
    const [tokens, stream] = [await old.tokensFor(owner), await old.listen()];

    const { clientSecret } = await owner.ok('POST', `/v1/apps/${old.id}/secret`);

    await stream.untilEnded();
    expect(outcome(await old.refresh(tokens))).toBe('401 invalid_client');
    expect(outcome(await new TestApp(server, old.id, clientSecret).refresh(tokens))).toBe('200 ok');
  });

  it('can demand its secret of every request', async () => {
    const owner = await server.player();
    const app = await TestApp.of(owner, { secretRequired: true });
    const code = await app.codeFor(owner);

    expect(outcome(await app.withoutSecret.post('device', {}))).toBe('401 invalid_client');
    expect(outcome(await app.withoutSecret.exchange(code))).toBe('401 invalid_client');
    expect(outcome(await app.exchange(code))).toBe('200 ok');
  });

  it('takes only redirects that keep a code safe', async () => {
    const owner = await server.player();
    const register = (...redirectUris: string[]) => owner.post('/v1/apps', { name: 'App', redirectUris });
    const unsafe = [
      'http://app.example/callback',
      'http://127.0.0.1.app.example/',
      'https://app.example/#fragment',
      'https://*.app.example/',
      'https://cards.example@app.example/',
      'https:app.example',
      'javascript:alert(1)',
      'data:text/html,a',
      '/callback',
      'https://app.example/a b',
      `https://app.example/${'a'.repeat(500)}`,
    ];

    for (const uri of unsafe)
      expect([uri, refusal(await register(uri))]).toEqual([uri, '400 invalid-request']);
    expect((await register(...Array(11).fill(REDIRECT_URI))).status).toBe(400);
    expect(
      (await register('http://[::1]/', 'http://localhost:8080/a?b=c', 'org.example.app:/back')).status,
    ).toBe(201);
  });

  it('is one of at most ten, also under parallel requests', async () => {
    const owner = await server.player();

    const answers = await Promise.all(
      Array.from({ length: 12 }, () => owner.post('/v1/apps', { name: 'App' })),
    );

    expect(answers.filter(({ status }) => status !== 201).map(refusal)).toEqual(
      Array(2).fill('409 too-many-apps'),
    );
  });

  it('has none of its secrets, codes or tokens stored or logged', async () => {
    const owner = await server.player();
    const app = await TestApp.of(owner);
    const code = await app.codeFor(owner);
    const tokens: Json = (await app.exchange(code)).body;
    const { body: device } = await app.post('device', {});
    const secrets = [
      app.secret,
      code,
      tokens.access_token,
      ...tokens.refresh_token.split('.'),
      (await app.asItself()).token,
      device.device_code,
      device.user_code,
      device.user_code.replace('-', ''),
    ];

    const kept = JSON.stringify(await snapshot(server)) + server.log;

    expect(kept).toContain(app.id);
    expect(secrets.filter((secret) => kept.includes(secret))).toEqual([]);
  });
}
