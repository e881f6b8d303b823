import Fastify from 'fastify';
import { useAccessPolicy } from '../../../src/infra/http/access-policy.js';
import { Api, type Json, refusal } from '../../support/api.js';
import { TestApp } from '../../support/apps.js';
import { operations } from '../../support/contract.js';
import { startGame } from '../../support/games.js';
import type { TestServer } from '../../support/server.js';
import { unchangedBy } from '../../support/snapshot.js';
import { GAME_ROUTES, nameOf, type Route, sampleBody, samplePath, UNKNOWN_ID } from './samples.js';

const POLICIES = ['public', 'optional', 'read', 'play', 'notices', 'account', 'app'];
const DESCRIBED = /^\/(v1|health|oauth|\.well-known)\//;
const needing = (...policies: string[]) =>
  operations.filter(({ operation }) => policies.includes(operation['x-access']));

const call = (api: Api, route: Route, id = UNKNOWN_ID) =>
  api.request(route.method, samplePath(route, { id }), { body: sampleBody(route) });

async function expectAll(routes: Route[], api: Api, expected: unknown, id?: string) {
  const answers: Record<string, string> = {};
  for (const route of routes) answers[nameOf(route)] = refusal(await call(api, route, id));
  expect(routes.length).toBeGreaterThan(3);
  expect(answers).toEqual(Object.fromEntries(routes.map((route) => [nameOf(route), expected])));
}

export function access(server: TestServer) {
  it('is declared by every route that is served, as the OpenAPI file says', async () => {
    const served: Json[] = await server.call('routes');

    const undeclared = served.filter((route) => !POLICIES.includes(route.access));
    expect(undeclared).toEqual([]);
    const api = served.filter(({ method, url }) => method !== 'HEAD' && DESCRIBED.test(url));
    const described = operations.filter(({ path }) => DESCRIBED.test(path));
    expect(
      api.map(({ method, url, access }) => `${method} ${url.replace(/:(\w+)/g, '{$1}')} ${access}`).sort(),
    ).toEqual(described.map((route) => `${nameOf(route)} ${route.operation['x-access']}`).sort());
  });

  it('must be declared, or the route cannot be added', () => {
    const fastify = Fastify();
    useAccessPolicy(fastify, { callerOf: async () => undefined }, { appOf: async () => undefined });

    expect(() => fastify.get('/v1/open', () => 'secret')).toThrow('GET /v1/open declares no access policy.');
  });

  it('needs a token, a known one, and enough scope', async () => {
    const player = await server.player();
    const scoped = async (scope: string) =>
      new Api(server, (await player.ok('POST', '/v1/me/tokens', { name: scope, scope })).token);
    const [reader, mover] = [await scoped('read'), await scoped('play')];

    await unchangedBy(server, async () => {
      await expectAll(needing(...POLICIES.slice(2)), server.api, '401 unauthenticated');
      await expectAll(needing(...POLICIES.slice(1)), new Api(server, 'mk_unknown'), '401 unauthenticated');
      await expectAll(needing(...POLICIES.slice(3)), reader, '403 insufficient-scope');
      await expectAll(needing(...POLICIES.slice(4)), mover, '403 insufficient-scope');
    });
  });

  it('lets no app reach an account route, nor any other beyond its scopes', async () => {
    const player = await server.player();
    const app = await TestApp.of(player);
    const closedTo: [Api, string[]][] = [
      [await app.as(player, 'read play notices'), ['account', 'app']],
      [await app.as(player, 'play'), ['notices', 'account', 'app']],
      [await app.as(player, 'read'), POLICIES.slice(3)],
      [await app.as(player, 'notices'), ['optional', 'read', 'play', 'account', 'app']],
      [await app.asItself(), POLICIES.slice(1, -1)],
    ];

    await unchangedBy(server, async () => {
      for (const [api, policies] of closedTo)
        await expectAll(needing(...policies), api, '403 insufficient-scope');
    });
  });

  it('lets no caller change a game without a token that can play', () => {
    const weak = needing('public', 'optional', 'read').filter((route) => GAME_ROUTES.includes(route));

    expect(weak.filter(({ method }) => method !== 'GET').map(nameOf)).toEqual([]);
  });

  it.each(['open', 'running', 'finished'])(
    'answers for a private game that is %s as for none',
    async (status) => {
      const [host, guest, stranger] = await server.players(3);
      const game = await host!.create({ ruleset: 'ninjan', seats: 2, visibility: 'private' });
      if (status !== 'open') await guest!.join(game);
      if (status === 'finished') await guest!.resign(game.id);

      await unchangedBy(server, async () => {
        for (const route of GAME_ROUTES) {
          const [hidden, missing] = [await call(stranger!, route, game.id), await call(stranger!, route)];
          expect([nameOf(route), refusal(hidden), hidden.text]).toEqual([
            nameOf(route),
            '404 game-not-found',
            missing.text,
          ]);
        }
      });
    },
  );

  it('lets a spectator change nothing in a public game', async () => {
    const { id } = await startGame(server, { visibility: 'public' });
    const stranger = await server.player();
    const changes = GAME_ROUTES.filter(
      ({ method, operation }) => method !== 'GET' && operation.operationId !== 'takeSeat',
    );

    await unchangedBy(server, () =>
      expectAll(changes, stranger, expect.stringMatching(/^403 not-(seated|host)$/), id),
    );
  });
}
