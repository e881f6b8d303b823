import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { Api, type Json, refusal } from '../../../support/api.js';
import { openApi } from '../../../support/contract.js';
import { startGame } from '../../../support/games.js';
import type { TestServer } from '../../../support/server.js';
import { ASYNC_API, TestSocket } from '../../../support/socket.js';

const UNKNOWN_GAME = '00000000-0000-7000-8000-000000000000';

export function requests(server: TestServer) {
  function rawRequest(method: string, path: string, headers: Record<string, string>, body?: string) {
    return new Promise<[number, Json]>((resolve, reject) => {
      const options = { method, headers: { connection: 'Upgrade', ...headers }, agent: false };
      request(server.url + path, options, (answer) =>
        resolve(json(answer).then((data) => [answer.statusCode!, data])),
      )
        .on('error', reject)
        .end(body);
    });
  }

  it('is refused with the very problem that REST gives', async () => {
    const { id, players } = await startGame(server);
    const [host, stranger] = [players[0]!, await server.player()];
    const hidden = await host.create({ ruleset: 'ninjan', seats: 2, visibility: 'private' });
    const reader = new Api(
      server,
      (await host.ok('POST', '/v1/me/tokens', { name: 'r', scope: 'read' })).token,
    );
    const [legal] = (await host.view(id)).legalMoves;
    const cases: [Api, string, unknown, string][] = [
      [reader, id, legal, 'insufficient-scope'],
      [stranger, id, legal, 'not-seated'],
      [stranger, hidden.id, legal, 'game-not-found'],
      [host, UNKNOWN_GAME, legal, 'game-not-found'],
      [host, 'no-id', legal, 'game-not-found'],
      [host, hidden.id, legal, 'game-not-started'],
      [host, id, { ...legal, n: 7 }, 'wrong-decision'],
      [host, id, { type: 'place', pile: 0 }, 'illegal-move'],
      [host, id, { ...legal, extra: 1 }, 'invalid-request'],
      [host, id, [], 'invalid-request'],
    ];

    for (const [api, game, move, code] of cases) {
      const { problem } = await (await TestSocket.open(api)).request({ op: 'move', game, move });
      expect(problem).toEqual({ ...(await api.post(`/v1/games/${game}/moves`, move)).body, code });
    }
    const spectator = await TestSocket.open(server.api);
    expect(await spectator.refusal({ op: 'move', game: id, move: legal })).toBe('401 unauthenticated');
    expect(await spectator.refusal({ op: 'auth', token: 'mk_unknown' })).toBe('401 unauthenticated');
    expect(await spectator.refusal({ op: 'follow', game: hidden.id })).toBe('404 game-not-found');
    expect((await spectator.follow(hidden.id, { invite: hidden.invite })).view.you).toBeNull();
  });

  it.each([
    [{ op: 'dance' }, '/op'],
    [{}, '/op'],
    [{ op: 'follow' }, '/game'],
    [{ op: 'follow', game: UNKNOWN_GAME, after: -1 }, '/after'],
    [{ op: 'follow', game: UNKNOWN_GAME, views: 'some' }, '/views'],
    [{ op: 'ping', extra: 1 }, '/extra'],
    [{ op: 'auth', token: 'a\0b' }, '/token'],
  ])('names the field at fault in %j, and the socket stays open', async (fields, pointer) => {
    const socket = await TestSocket.open(server.api);

    expect((await socket.request(fields)).problem).toMatchObject({
      code: 'invalid-request',
      errors: [{ pointer }],
    });
    await socket.ping();
  });

  it('may be sent without waiting for the last reply, and gets exactly one', async () => {
    const { id, players } = await startGame(server);
    const [move] = (await players[0]!.view(id)).legalMoves;
    const socket = await TestSocket.open(server.api);

    const [, followed, moved, repeated] = await Promise.all([
      socket.request({ op: 'auth', token: players[0]!.token, turns: false }),
      socket.follow(id),
      socket.move(id, move),
      socket.move(id, move),
      socket.ok({ op: 'unfollow', game: id }),
    ]);
    const unfollowed = await socket.move(id, move);

    expect(socket.messages.map((message) => message.id)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(followed.view.you).toBe(0);
    expect(moved.events).toEqual((await players[0]!.events(id)).slice(followed.version));
    expect(moved.view).toEqual(await players[0]!.view(id));
    expect(repeated).toEqual({ ...moved, id: 4, events: [] });
    expect(unfollowed).toEqual({ ...moved, id: 6, events: undefined });
  });

  it('has its route say that it is a WebSocket, and what is wrong with a handshake', async () => {
    const [status, body] = await rawRequest('GET', '/v1/socket', { upgrade: 'websocket' });
    const withToken = await rawRequest('GET', '/v1/socket?token=mk_1', { upgrade: 'websocket' });

    expect(refusal(await server.api.get('/v1/socket'))).toBe('426 upgrade-required');
    expect([status, body.code]).toEqual([400, 'malformed-request']);
    expect(withToken).toMatchObject([400, { errors: [{ pointer: '/token' }] }]);
  });

  it.each(['h2c', 'websocket'])('leaves other routes to answer a request that offers %s', async (upgrade) => {
    const headers = { upgrade, 'content-type': 'application/json' };

    expect(await rawRequest('POST', '/v1/players', headers, '{"name":"Java"}')).toMatchObject([
      201,
      { name: 'Java' },
    ]);
    expect((await rawRequest('GET', '/v1/rulesets', headers))[0]).toBe(200);
  });

  it('is described by the AsyncAPI file that is served, in the OpenAPI file’s schemas', async () => {
    const document = JSON.parse(readFileSync(ASYNC_API, 'utf8'));
    const shared = Object.keys(document.components.schemas).filter(
      (name) => name in openApi.components.schemas,
    );

    expect(await (await fetch(`${server.url}/asyncapi.json`)).json()).toEqual(document);
    expect(shared).toEqual(expect.arrayContaining(['GameView', 'GameEvent', 'Move', 'Problem', 'Turn']));
    for (const name of shared) {
      const inOpenApi = {
        ...openApi.components.schemas[name],
        discriminator: undefined,
        examples: undefined,
      };
      expect({ ...document.components.schemas[name], examples: undefined }).toEqual(inOpenApi);
    }
  });
}
