import { refusal } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { play, startGame } from '../../support/games.js';
import { useServer } from '../../support/server.js';
import { TestStream } from '../../support/stream.js';

const server = useServer({ env: { RATE_LIMITS: 'on' } });
const chatOf = (id: string) => `/v1/games/${id}/messages`;
const texts = (messages: { text: string }[]) => messages.map((message) => message.text);

describe('the stream of my turns', () => {
  const waitsFor = (stream: TestStream, gameIds: string[]) =>
    eventually(() => expect(stream.of('waiting').at(-1)).toEqual({ gameIds }));

  it('tells of each decision once, in any game, those open on connecting included', async () => {
    const players = await server.players(2);
    const first = await startGame(server, {}, players);
    const stream = await TestStream.open(players[0]!, '/v1/me/stream');
    await waitsFor(stream, [first.id]);

    const second = await startGame(server, {}, players);
    await waitsFor(stream, [first.id, second.id]);
    await players[0]!.move(first.id, (await players[0]!.view(first.id)).legalMoves[0]);
    await waitsFor(stream, [second.id]);
    await server.runJobs();

    expect(stream.of('turn')).toMatchObject([
      { gameId: first.id, seat: 0, n: 1 },
      { gameId: second.id, seat: 0, n: 1 },
    ]);
    stream.close();
  });

  it('resumes with the turns that began meanwhile, and no other', async () => {
    const players = await server.players(2);
    const told = await startGame(server, {}, players);
    const before = await TestStream.open(players[0]!, '/v1/me/stream');
    await waitsFor(before, [told.id]);
    before.close();
    const missed = await startGame(server, {}, players);

    const headers = { 'last-event-id': before.messages[0]!.id! };
    const after = await TestStream.open(players[0]!, '/v1/me/stream', headers);

    await waitsFor(after, [told.id, missed.id]);
    expect(after.of('turn')).toMatchObject([{ gameId: missed.id }]);
    after.close();
  });

  it('is refused past the cap on streams, until one is closed', async () => {
    const player = await server.player();
    const streams = await Promise.all(
      Array.from({ length: 100 }, () => TestStream.open(player, '/v1/me/stream')),
    );

    const refused = await player.get('/v1/me/stream');
    streams.pop()!.close();
    streams.push(await eventually(() => TestStream.open(player, '/v1/me/stream')));

    expect(refusal(refused)).toBe('429 too-many-streams');
    expect(refused.headers.get('retry-after')).toBe('15');
    for (const stream of streams) stream.close();
  });
});

describe('table chat', () => {
  it('is for the seats alone, and stays out of the chain and the record', async () => {
    const table = await startGame(server);
    const [speaker, listener] = table.players;
    const stranger = await server.player();
    const before = await speaker!.view(table.id);
    const watching = await TestStream.open(stranger, `/v1/games/${table.id}/stream?chatAfter=0`);
    const text = '<b>Viel Glück</b>\ndata: 李雷';

    const sent = await speaker!.ok('POST', chatOf(table.id), { text });

    expect(sent).toMatchObject({ n: 1, playerId: speaker!.id, name: 'Player 0', text });
    expect(await listener!.ok('GET', chatOf(table.id))).toEqual({ items: [sent], next: null });
    expect(refusal(await stranger.get(chatOf(table.id)))).toBe('403 not-seated');
    expect(refusal(await stranger.post(chatOf(table.id), { text }))).toBe('403 not-seated');
    expect(await speaker!.view(table.id)).toEqual(before);
    await play(table);
    await watching.untilEnded();
    expect(watching.text + (await speaker!.get(`/v1/games/${table.id}/record`)).text).not.toContain('Glück');
  });

  it('comes on the stream from its own cursor, also after the game', async () => {
    const { id, players } = await startGame(server);
    const say = (text: string) => players[0]!.ok('POST', chatOf(id), { text });
    await say('one');
    await say('two');
    const stream = await TestStream.open(players[1]!, `/v1/games/${id}/stream?chatAfter=1`);

    await stream.viewAt((await players[0]!.resign(id)).version);
    await say('good\ngame');

    await eventually(() => expect(texts(stream.of('chat'))).toEqual(['two', 'good\ngame']));
    expect(stream.messages.filter(({ type, id }) => type === 'chat' && id !== undefined)).toEqual([]);
    stream.close();
  });

  it('numbers messages that are sent at once without a gap, and pages them', async () => {
    const { id, players } = await startGame(server);

    await Promise.all(
      Array.from({ length: 12 }, (_, at) => players[at % 2]!.ok('POST', chatOf(id), { text: `${at}` })),
    );

    const first = await players[0]!.ok('GET', `${chatOf(id)}?limit=7`);
    const rest = await players[0]!.ok('GET', `${chatOf(id)}?after=${first.next}`);
    const all = [...first.items, ...rest.items];
    expect(all.map((message) => message.n)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
    expect(new Set(texts(all)).size).toBe(12);
  });

  it('stores a message once when it is sent again with its Idempotency-Key', async () => {
    const { id, players } = await startGame(server);
    const send = () => players[0]!.post(chatOf(id), { text: 'hello' }, { 'idempotency-key': 'k' });

    expect((await send()).body).toEqual((await send()).body);
    expect((await players[0]!.ok('GET', chatOf(id))).items).toHaveLength(1);
  });

  it('refuses an empty or long message, a full chat and a flood', async () => {
    const [table, full] = [await startGame(server), await startGame(server)];
    const say = ({ id, players }: typeof table, text: string) => players[0]!.post(chatOf(id), { text });
    await say(full, 'last');
    await server.sql('UPDATE messages SET n = 2000 WHERE game_id = $1', [full.id]);

    expect(refusal(await say(table, '  '))).toBe('400 invalid-request');
    expect(refusal(await say(table, 'x'.repeat(501)))).toBe('400 invalid-request');
    expect((await say(full, 'more')).body.code).toBe('too-many-messages');
    for (let count = 0; count < 60; count++) expect((await say(table, 'hi')).status).toBe(201);
    expect(refusal(await say(table, 'hi'))).toBe('429 rate-limited');
  });
});
