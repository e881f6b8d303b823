import { replay } from '../../../src/domain/record/index.js';
import { range } from '../../../src/domain/rules/lists.js';
import { nodePrimitives } from '../../../src/infra/platform/node-primitives.js';
import type { Api, Json, Player } from '../../support/api.js';
import { heavyGame } from '../../support/heavy-games.js';
import { useServer } from '../../support/server.js';
import { TestSocket } from '../../support/socket.js';
import { TestStream } from '../../support/stream.js';

const KIB = 1024;

const server = useServer();
let id: string, host: Player, views: Json[], version: number;

beforeAll(async () => {
  const game = await heavyGame(server, 700);
  ({ id, views } = game);
  host = game.players[0]!;
  ({ version } = await host.resign(id));
});

/** Not held to the OpenAPI file, which takes too long for megabytes. */
async function pagesOf(api: Api, path: string) {
  const pages: { bytes: number; body: Json }[] = [];
  for (let after = 0; after !== null; after = pages.at(-1)!.body.next) {
    const url = `${server.url}/v1/games/${id}/${path}&after=${after}`;
    const text = await (await fetch(url, { headers: api.authorization })).text();
    pages.push({ bytes: Buffer.byteLength(text), body: JSON.parse(text) });
  }
  return pages;
}

const bytesOf = (value: Json) => Buffer.byteLength(JSON.stringify(value));
const seqsOf = (items: Json[]) => items.map(({ seq }) => seq);
const everySeq = () => range(version).map((index) => index + 1);

describe('a game of large events', () => {
  it.each(['0', 'all'])('has pages of events that are cut by bytes and miss nothing, as %s', async (as) => {
    const pages = await pagesOf(host, `events?as=${as}`);

    expect(pages.length).toBeGreaterThan(1);
    expect(seqsOf(pages.flatMap(({ body }) => body.items))).toEqual(everySeq());
    for (const { bytes, body } of pages) expect(bytes - bytesOf(body.items.at(-1))).toBeLessThan(513 * KIB);
  });

  it('cuts no page by the size of what its reader may not see', async () => {
    const pages = await pagesOf(server.api, 'events?limit=1000');

    expect(pages.map(({ body }) => body.items.length)).toEqual([version]);
  });

  it('has pages of its replay that are cut by bytes, and are the replay of its record', async () => {
    const pages = await pagesOf(server.api, 'replay?as=all');
    const record = await (await fetch(`${server.url}/v1/games/${id}/record`)).text();

    expect(pages.length).toBeGreaterThan(1);
    for (const { bytes, body } of pages) expect(bytes - bytesOf(body.frames.at(-1))).toBeLessThan(4097 * KIB);
    const whole = { ...pages.at(-1)!.body, frames: pages.flatMap(({ body }) => body.frames) };
    expect(JSON.stringify(whole) === JSON.stringify(replay(record, { as: 'all' }, nodePrimitives))).toBe(
      true,
    );
  });

  it('has an empty page past its end', async () => {
    for (const after of [version, version + 5]) {
      expect(await host.view(id, `/replay?after=${after}`)).toMatchObject({ frames: [], next: null });
      expect(await host.view(id, `/events?after=${after}`)).toEqual({ items: [], next: null });
    }
  });

  it('sends a socket its backlog in bounded parts, the last of which is the reply', async () => {
    const socket = await TestSocket.open(host);

    const reply = await socket.follow(id, { after: 0 });

    expect(socket.texts.length).toBeGreaterThan(3);
    expect([seqsOf(socket.events(id)), socket.messages.at(-1)]).toEqual([everySeq(), reply]);
    for (const { events = [] } of socket.messages)
      expect(JSON.stringify(events.slice(0, -1)).length).toBeLessThan(257 * KIB);
  });

  it('streams its whole backlog', async () => {
    const stream = await TestStream.open(server.api, `/v1/games/${id}/stream?after=0`);
    await stream.untilEnded();

    expect(seqsOf(stream.of('event'))).toEqual(everySeq());
  });

  it('gives every reader the same cards, and a 304 to one who has them', async () => {
    const [first, second] = await Promise.all(
      [host, server.api].map((api) => api.get(`/v1/games/${id}/cards`)),
    );

    expect([first!.body.items.length, second!.text]).toEqual([200, first!.text]);
    const known = { 'if-none-match': first!.headers.get('etag')! };
    expect((await host.get(`/v1/games/${id}/cards`, known)).status).toBe(304);
  });
});

describe('looking back', () => {
  const lookAt = (view: Json) => host.view(id, `?at=${view.version}`);

  it('shows what was served, also to many at once after a restart', async () => {
    await server.restart();

    expect(await Promise.all(views.map(lookAt))).toEqual(views);
  });

  it('starts from a checkpoint, as does a late page of the replay, and reads no early event', async () => {
    await server.sql(`UPDATE events SET type = 'GameCreated' WHERE game_id = $1 AND seq = 50`, [id]);

    expect(await lookAt(views.at(-1))).toEqual(views.at(-1));
    expect(seqsOf((await host.view(id, `/replay?after=${version - 1}`)).frames)).toEqual([version]);
  });

  it('trusts no checkpoint of a history that is not the stored one', async () => {
    await server.sql(`UPDATE events SET hash = reverse(hash) WHERE game_id = $1 AND seq < $2`, [id, version]);

    expect((await host.get(`/v1/games/${id}?at=${version - 1}`)).body.code).toBe('game-damaged');
  });
});
