import { ADDRESS, MAX_ACTIVE_GAMES, ROUTE_POLICIES, TOKEN } from '../../../src/modules/limits/policies.js';
import { MAX_RATE_REFUSALS } from '../../../src/modules/socket/session.js';
import { MAX_STREAMS } from '../../../src/modules/streams/open-streams.js';
import { Api, type Player, refusal } from '../../support/api.js';
import { operations } from '../../support/contract.js';
import { flood } from '../../support/flood.js';
import { startGame } from '../../support/games.js';
import { useServer } from '../../support/server.js';
import { TestSocket } from '../../support/socket.js';
import { MINUTE, SECOND, TestClock } from '../../support/test-clock.js';

const clock = new TestClock();
const server = useServer({
  clock,
  env: { RATE_LIMITS: 'on', TRUSTED_PROXIES: 'loopback', LOG_LEVEL: 'warn' },
});
const from = (address: string) => ({ 'x-forwarded-for': address });
const NO_GAME = '/v1/games/none';

beforeEach(() => clock.advance(10 * MINUTE, { runJobs: false }));

describe('rate limits', () => {
  it('show in the headers of every answer', async () => {
    const player = await server.player();
    await clock.advance(20 * SECOND, { runJobs: false });

    const known = await player.get('/v1/me');
    const unknown = await new Api(server, 'wrong').get('/v1/me');

    expect(known.headers.get('ratelimit-policy')).toBe('"address";q=18000;w=60, "token";q=3000;w=60');
    expect(known.headers.get('ratelimit')).toBe('"address";r=17998;t=40, "token";r=2999;t=60');
    expect(unknown.headers.get('ratelimit')).toBe('"address";r=17997;t=40');
  });

  it('stop one token until its window ends, at no cost to others at its address', async () => {
    const [greedy, neighbour] = (await server.players(2)) as [Player, Player];
    expect(await flood(server, TOKEN.quota + 50, NO_GAME, greedy.authorization)).toEqual({
      404: 3000,
      429: 50,
    });
    await clock.advance(45 * SECOND, { runJobs: false });

    const refused = await greedy.post(
      '/v1/games',
      { ruleset: 'ninjan', seats: 2 },
      { origin: 'https://a.example' },
    );

    expect([refusal(refused), refused.headers.get('retry-after')]).toEqual(['429 rate-limited', '15']);
    expect(refused.body.detail).toBe(
      'The limit is 3000 requests with one token in 60 seconds. Try again in 15 seconds.',
    );
    expect(refused.headers.get('access-control-allow-origin')).toBe('*');
    expect((await neighbour.get('/v1/me')).headers.get('ratelimit')).toContain('"address";r=14997;');
    await clock.advance(15 * SECOND, { runJobs: false });
    expect((await greedy.ok('GET', '/v1/me/games')).items).toEqual([]);
  });

  it('count a socket’s requests with the token’s others, and end a socket that will not stop', async () => {
    const player = await server.player();
    const socket = await TestSocket.open(player);
    const follow = { op: 'follow', game: 'none' };
    await flood(server, TOKEN.quota - 1, NO_GAME, player.authorization);

    expect(await socket.refusal(follow)).toBe('404 game-not-found');
    expect(await socket.request(follow)).toMatchObject({ problem: { code: 'rate-limited' }, retryAfter: 60 });
    expect(refusal(await player.get('/v1/me'))).toBe('429 rate-limited');
    for (let id = 0; id < MAX_RATE_REFUSALS; id++) socket.ws.send(JSON.stringify({ id, ...follow }));
    expect(await socket.closed).toBe('1008 flood');
  });

  it('count sockets as streams: of their address, and once signed in of their player', async () => {
    const [player, headers] = [await server.player(), from('203.0.113.9')];
    const open = (api: Api, count: number) =>
      Promise.all(Array.from({ length: count }, () => TestSocket.open(api, { headers })));
    const sockets = [
      ...(await open(player, MAX_STREAMS.ofPlayer)),
      ...(await open(server.api, MAX_STREAMS.ofAddress)),
    ];

    await expect(open(server.api, 1)).rejects.toThrow('429');
    expect(await sockets.at(-1)!.refusal({ op: 'auth', token: player.token })).toBe('429 too-many-streams');
    for (const socket of sockets) socket.close();
  });

  it('stop one address before its tokens are looked at, but never a health check', async () => {
    const address = from('203.0.113.7');

    expect(await flood(server, ADDRESS.quota, '/v1/server', address)).toEqual({ 200: ADDRESS.quota });

    expect(refusal(await new Api(server, 'wrong').get('/v1/me', address))).toBe('429 rate-limited');
    expect((await server.api.get('/health/ready', address)).status).toBe(200);
    expect((await server.api.get('/v1/server', from('203.0.113.8'))).status).toBe(200);
  });

  it.each([
    ['2001:db8:0:1::1', '2001:DB8:0:1:ffff::2', 2],
    ['2001:db8:0:1::1', '[2001:db8:0:1::1]:443', 2],
    ['2001:db8:0:1::1', '2001:db8:0:2::1', 1],
    ['192.0.2.1', '::ffff:192.0.2.1', 2],
    ['192.0.2.1:50001', '192.0.2.1:50002', 2],
    ['192.0.2.1', '198.51.100.9, 192.0.2.1', 2],
  ])('after a request from %s, count one from %s as number %i', async (earlier, address, number) => {
    await server.api.get('/v1/server', from(earlier));

    const { headers } = await server.api.get('/v1/server', from(address));

    expect(headers.get('ratelimit')).toBe(`"address";r=${ADDRESS.quota - number};t=60`);
  });

  it('are tighter on a costly route, for all of a player’s tokens and every spelling of its path', async () => {
    const player = await server.player();
    const { token } = await player.ok('POST', '/v1/me/tokens', { name: 'Script', scope: 'read' });

    expect(await flood(server, 61, `${NO_GAME}/review`, player.authorization)).toEqual({ 404: 60, 429: 1 });

    const respelt = await flood(server, 1, `${NO_GAME}/%72eview?x`, { authorization: `Bearer ${token}` });
    expect(respelt).toEqual({ 429: 1 });
    expect((await player.get('/v1/me')).status).toBe(200);
    expect((await (await server.player()).get(`${NO_GAME}/review`)).status).toBe(404);
  });

  it('name only routes that exist', () => {
    const routes = operations.map(({ method, path }) => `${method} ${path.replace(/\{(\w+)\}/g, ':$1')}`);

    expect(routes).toEqual(expect.arrayContaining(ROUTE_POLICIES.flatMap((policy) => policy.routes)));
  });
});

describe('the cap on games', () => {
  it('refuses a new seat until the player has left a game, but never one that they have', async () => {
    const [busy, other] = (await server.players(2)) as [Player, Player];
    await server.sql(
      'INSERT INTO game_players SELECT gen_random_uuid(), $1, 0, true FROM generate_series(3, $2::integer)',
      [busy.id, MAX_ACTIVE_GAMES],
    );
    const ended = await startGame(server, {}, [busy, other]);
    await other.resign(ended.id);
    await busy.ok('POST', `/v1/games/${ended.id}/rematch`);
    const last = await busy.create({ ruleset: 'ninjan', seats: 3 });
    const invited = await other.create({ ruleset: 'ninjan', seats: 2, visibility: 'public' });

    expect([
      refusal(await busy.post('/v1/games', { ruleset: 'ninjan', seats: 2 })),
      refusal(await busy.post(`/v1/games/${invited.id}/seats`)),
      (await busy.post(`/v1/games/${ended.id}/rematch`)).status,
      (await busy.post(`/v1/games/${last.id}/seats`, { bot: 'random' })).status,
    ]).toEqual(['409 too-many-games', '409 too-many-games', 201, 201]);
    await busy.resign(last.id);
    expect((await busy.join(invited)).status).toBe('running');
  });

  it('gives the last places to as many of the requests that come at once as there are places', async () => {
    const [busy, other] = (await server.players(2)) as [Player, Player];
    await server.sql(
      'INSERT INTO game_players SELECT gen_random_uuid(), $1, 0, true FROM generate_series(2, $2::integer)',
      [busy.id, MAX_ACTIVE_GAMES],
    );
    const game = { ruleset: 'ninjan', seats: 3, visibility: 'public' };
    const lobbies = await Promise.all([1, 2, 3, 4].map(() => other.create(game)));

    const replies = await Promise.all(
      lobbies.flatMap(({ id }) => [busy.post('/v1/games', game), busy.post(`/v1/games/${id}/seats`)]),
    );

    expect(replies.map(({ status }) => status).sort()).toEqual([201, ...Array(7).fill(409)]);
    expect(await server.sql('SELECT 1 FROM seat_claims')).toEqual([]);
  });
});
