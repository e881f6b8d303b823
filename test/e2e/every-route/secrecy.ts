import { LANGUAGES } from '../../../src/domain/messages/languages.js';
import type { Api, Json, Player } from '../../support/api.js';
import { TestApp } from '../../support/apps.js';
import { eventually } from '../../support/eventually.js';
import type { TestServer } from '../../support/server.js';
import { TestSocket } from '../../support/socket.js';
import { TestStream } from '../../support/stream.js';
import { GAME_ROUTES, samplePath } from './samples.js';
import { type Script, TWINS } from './twins.js';

const READS = GAME_ROUTES.filter(({ method, path }) => method === 'GET' && !path.endsWith('/stream'));

const SPEECHES = LANGUAGES.map((language) => `lang=${language}&messages=true`);
const FOLLOWERS = [
  { views: 'always' },
  { views: 'decisions' },
  ...SPEECHES.map((query) => ({ views: 'always', query })),
];

const withoutIdsAndHashes = (text: string) =>
  text
    .replace(/[\da-f]{64}|[\da-f]{8}-[\da-f-]{27}/g, '#')
    .replace(/"(invite|signature)":"[^"]+"/g, '"$1":"#"');

/** Plays a script, and gathers all that each viewer can get: seats 0 to 2, and a spectator. */
async function transcripts(server: TestServer, { game, moves, refused }: Script) {
  const players = await server.players(3);
  const viewers: Api[] = [...players, server.api];
  const heard = viewers.map((): string[] => []);
  const ask = async (viewer: number, method: string, path: string, body?: unknown) => {
    const reply = await viewers[viewer]!.request(method, path, { body });
    heard[viewer]!.push(`${method} ${path} ${reply.status} ${reply.text}`);
    return reply;
  };
  const everyoneAsks = (method: string, path: string, body?: unknown) =>
    Promise.all(viewers.map((_, viewer) => ask(viewer, method, path, body)));

  const { id, invite } = (await ask(0, 'POST', '/v1/games', { ...game, seats: 3, visibility: 'public' }))
    .body;
  const base = `/v1/games/${id}`;
  await ask(1, 'POST', `${base}/seats`, { invite });
  let { version } = (await ask(2, 'POST', `${base}/seats`, { invite })).body;
  const streams = await Promise.all(
    viewers.map((viewer) => TestStream.open(viewer, `${base}/stream?after=0&movements=true`)),
  );
  const sockets = await Promise.all(
    viewers.flatMap((api, viewer) =>
      FOLLOWERS.map(async ({ views, ...speech }) => {
        const socket = await TestSocket.open(api, speech);
        await socket.follow(id, { after: 0, views, movements: true });
        return { viewer, socket };
      }),
    ),
  );
  const settle = () =>
    Promise.all([
      ...streams.map((stream) => stream.viewAt(version)),
      ...sockets.map(({ socket }) => socket.reach(id, version)),
    ]);
  await settle();

  for (const [seat, move] of moves) {
    const reply = await ask(seat, 'POST', `${base}/moves`, move);
    expect([move, reply.status]).toEqual([move, 200]);
    version = reply.body.version;
    await settle();
    await everyoneAsks('GET', base);
    for (const form of ['txt', 'svg']) await everyoneAsks('GET', `${base}/picture.${form}`);
    await everyoneAsks('GET', '/v1/me/games');
  }
  for (const move of refused) await everyoneAsks('POST', `${base}/moves`, move);
  for (const { socket } of sockets) {
    for (const move of refused) await socket.request({ op: 'move', game: id, move });
    await socket.follow(id, { after: 3 });
  }
  for (const route of READS) {
    for (const query of ['', '?as=1', '?as=all'])
      await everyoneAsks('GET', samplePath(route, { id }) + query);
  }
  for (let seq = 1; seq <= version; seq++) await everyoneAsks('GET', `${base}?at=${seq}`);
  for (const path of ['/events?movements=true', '?newerThan=1&wait=1'])
    await everyoneAsks('GET', base + path);
  for (const speech of SPEECHES) {
    for (const path of ['?', '/events?', '/cards?', '/picture.txt?', '/picture.svg?', `?at=${version - 1}&`])
      await everyoneAsks('GET', base + path + speech);
    for (const move of refused) await everyoneAsks('POST', `${base}/moves?${speech}`, move);
  }
  for (const page of [
    `/games/${id}`,
    `/embed/${id}?as=1`,
    `/oembed?url=${server.url}/games/${id}/replay?as=all`,
  ]) {
    const response = await fetch(server.url + page);
    expect(response.status).toBe(200);
    heard[3]!.push(await response.text());
  }
  for (const path of ['/v1/me/records', '/v1/me/records?format=json']) await everyoneAsks('GET', path);
  for (const path of ['/v1/feed', '/v1/feed/records']) await everyoneAsks('GET', `${path}?after=${id}`);
  for (const [seat, player] of players.entries()) {
    const app = await TestApp.of(player);
    const asPlayer = await app.as(player, 'read');
    heard[seat]!.push((await asPlayer.get(base)).text);
    for (const mine of [await TestStream.open(player, '/v1/me/stream'), await app.listen()]) {
      await eventually(() => expect(mine.of('waiting')).toHaveLength(1));
      heard[seat]!.push(...mine.messages.map(({ type, data }) => JSON.stringify([type, data])));
      mine.close();
    }
  }
  streams.forEach((stream, viewer) => {
    heard[viewer]!.push(...stream.messages.map((message) => JSON.stringify(message)));
    stream.close();
  });
  for (const { viewer, socket } of sockets) {
    heard[viewer]!.push(...socket.texts);
    socket.close();
  }
  const beforeTheEnd = heard.flat().join('\n');

  // The end may show cards, so its answers are not compared. The next game must show nothing of them.
  for (const player of players.slice(1)) await player.resign(id);
  expect((await ask(0, 'POST', `${base}/rematch`)).status).toBe(201);
  return { id, invite, players, beforeTheEnd, heard: heard.map((lines) => lines.map(withoutIdsAndHashes)) };
}

export function secrecy(server: TestServer) {
  describe.each(TWINS)('of $ruleset', ({ scripts }) => {
    let one: Awaited<ReturnType<typeof transcripts>>, other: typeof one;
    beforeAll(async () => {
      one = await transcripts(server, scripts[0]);
      other = await transcripts(server, scripts[1]);
    });

    it.each([
      ['the host', 0],
      ['the last to join', 2],
      ['a spectator', 3],
    ])(
      'gives %s the same bytes in twin games, on every route and on the socket, in every language',
      (_, viewer) => {
        expect(one.heard[viewer]).toEqual(other.heard[viewer]);
      },
    );

    it('tells the twins apart for the seat that holds the difference', () => {
      expect(one.heard[1]).not.toEqual(other.heard[1]);
    });

    it('refuses an opponent’s card and one from the deck alike', () => {
      const refusals = one.heard[0]!.filter((line) => line.includes('/moves 4'));

      expect(refusals).toEqual(scripts[0].refused.map(() => refusals[0]));
      expect(refusals[0]).toContain('illegal-move');
    });

    it('has the seed in no answer before the end, and no seed, token or card in the log', async () => {
      const [{ seed }] = (await server.sql('SELECT seed FROM game_secrets WHERE game_id = $1', [one.id])) as [
        Json,
      ];
      const bytes = Buffer.from(seed, 'hex');
      const seeds = [
        seed,
        seed.toUpperCase(),
        bytes.toString('base64').slice(0, 42),
        bytes.toString('base64url'),
      ];
      const marker = `after-${other.id}`;
      await server.api.get(`/v1/games/${one.id}?invite=${one.invite}`, { 'x-request-id': marker });
      await eventually(() => expect(server.log).toContain(marker));

      expect(seeds.filter((form) => one.beforeTheEnd.includes(form))).toEqual([]);
      expect((await server.api.get(`/v1/games/${one.id}/record`)).text).toContain(seed);
      const tokens = one.players.flatMap(({ account }: Player) => [account.token, account.recoveryCode]);
      const secrets = [...seeds, ...tokens, one.invite, ...scripts[0].game.deal];
      expect(secrets.filter((secret) => server.log.includes(secret))).toEqual([]);
    });
  });
}
