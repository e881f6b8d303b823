import { createHash } from 'node:crypto';
import { Api, refusal } from '../../support/api.js';
import { startGame } from '../../support/games.js';
import type { TestServer } from '../../support/server.js';
import { snapshot } from '../../support/snapshot.js';
import { TestStream } from '../../support/stream.js';

const NAMES = [
  ['composed', 'Zo\u00EB'],
  ['decomposed', 'Zoe\u0308'],
  ['Chinese', '李雷'],
  ['Persian with a zero-width non-joiner', 'علی\u200Cرضا'],
  ['joined emoji', '👩\u200D👩\u200D👧'],
  ['markup and quotes', `<b>O'Neil</b> "\\ $& %s`],
  ['64 characters beyond the basic plane', '𠮷'.repeat(64)],
];

const NO_NAMES = [
  ['NUL', 'a\0b'],
  ['a lone surrogate', 'a\uD83D'],
  ['a direction override', 'a\u202Eb'],
  ['a direction isolate', 'a\u2066b'],
  ['an escape', 'a\u001B[31m'],
  ['nothing', ''],
  ['nothing visible', ' \u200B\u3164'],
  ['65 characters', 'a'.repeat(65)],
];

export function players(server: TestServer) {
  it('gives a token that names its player, and stores only its hash', async () => {
    const { id, token } = await server.player('Aiko');

    expect(await new Api(server, token).ok('GET', '/v1/me')).toMatchObject({ id, name: 'Aiko' });
    const stored = JSON.stringify(await snapshot(server));
    expect(stored).toContain(createHash('sha256').update(token!).digest('hex'));
    expect(stored).not.toContain(token);
  });

  it('lets two players have one name', async () => {
    const [first, second] = [await server.player('Sam'), await server.player('Sam')];

    expect(first.id).not.toBe(second.id);
  });

  it('reads the scheme in any case, and no other scheme', async () => {
    const { token } = await server.player();
    const me = (authorization: string) => server.api.get('/v1/me', { authorization });

    expect((await me(`bearer  ${token}`)).status).toBe(200);
    for (const header of [token!, `Basic ${token}`, 'Bearer', `Bearer ${token}x`]) {
      const reply = await me(header);
      expect([refusal(reply), reply.headers.get('www-authenticate')]).toEqual([
        '401 unauthenticated',
        'Bearer',
      ]);
    }
  });

  it.each(NAMES)('keeps a name as it is everywhere: %s', async (_, name) => {
    const player = await server.player(name);
    const { id } = await startGame(server, {}, [player, await server.player()]);
    const stream = await TestStream.open(player, `/v1/games/${id}/stream`);
    const { version } = await player.resign(id);

    const shown = [
      (await player.ok('GET', '/v1/me')).name,
      (await server.api.view(id)).seats[0].name,
      (await stream.viewAt(version)).seats[0].name,
      (await player.ok('GET', '/v1/me/games')).items[0].seats[0].name,
      (await player.ok('GET', `/v1/games/${id}/replay`)).seats[0].name,
    ];

    expect(shown).toEqual(shown.map(() => name));
    expect((await player.events(id))[1].text).toContain(name);
    stream.close();
  });

  it.each(NO_NAMES)('refuses a name of %s', async (_, name) => {
    const reply = await server.api.post('/v1/players', { name });

    expect([refusal(reply), reply.body.errors[0].pointer]).toEqual(['400 invalid-request', '/name']);
  });

  it('reads a body as an editor saves it: byte order mark, CRLF, a charset and stray spaces', async () => {
    const headers = { 'content-type': 'Application/JSON; charset=UTF-8' };

    const reply = await server.api.post('/v1/players', '\uFEFF{\r\n"name": " Zoë\\r\\n"\r\n}\r\n', headers);

    expect(reply.body.name).toBe('Zoë');
  });

  it('shows a new name in old games, whose events hold no names', async () => {
    const player = await server.player('Before');
    const { id } = await startGame(server, {}, [player, await server.player()]);

    await player.ok('PATCH', '/v1/me', { name: 'After' });

    expect((await server.api.view(id)).seats[0].name).toBe('After');
    const stored = await server.sql('SELECT data, cause FROM events WHERE game_id = $1', [id]);
    expect(JSON.stringify(stored)).not.toMatch(/Before|After/);
  });
}
