import { type Json, refusal } from '../../../support/api.js';
import { TestApp } from '../../../support/apps.js';
import { eventually } from '../../../support/eventually.js';
import { play, startGame } from '../../../support/games.js';
import type { TestServer } from '../../../support/server.js';
import { TestStream } from '../../../support/stream.js';
import { HOUR, type TestClock } from '../../../support/test-clock.js';

const playersIn = (messages: Json[]) => messages.map(({ playerId }) => playerId).sort();

export function appStream(server: TestServer, clock: TestClock) {
  it('tells each player’s messages as their own stream does, and nothing of those who do not let it read', async () => {
    const players = await server.players(4);
    const [first, second, noticesOnly] = players;
    const app = await TestApp.of(players[3]!);
    await Promise.all([
      app.codeFor(first!, 'read'),
      app.codeFor(second!, 'play'),
      app.codeFor(noticesOnly!, 'notices'),
    ]);
    const [stream, own] = [await app.listen(), await TestStream.open(first!, '/v1/me/stream')];
    await eventually(() => expect([stream.of('waiting').length, own.of('waiting').length]).toEqual([2, 1]));

    const { id } = await startGame(server, {}, players);
    await eventually(() => expect([stream.of('turn').length, own.of('turn').length]).toEqual([2, 1]));
    await second!.ok('POST', `/v1/games/${id}/messages`, { text: 'Hello\n\nevent: turn' });
    await eventually(() => expect(own.of('chat')).toHaveLength(1));
    for (const player of players.slice(1)) await player.resign(id);
    await eventually(() => expect([stream.of('end').length, own.of('end').length]).toEqual([2, 1]));

    for (const type of ['start', 'turn', 'chat', 'end']) {
      const told = stream.of(type).filter(({ playerId }) => playerId === first!.id);
      expect(told).toEqual(own.of(type).map((data) => ({ ...data, playerId: first!.id })));
      expect(told).toHaveLength(1);
    }
    expect(new Set(playersIn(stream.messages.map(({ data }) => data)))).toEqual(
      new Set([first!.id, second!.id]),
    );
    for (const each of [stream, own]) each.close();
  });

  it('takes up a player who consents while it is open, and drops one who withdraws', async () => {
    const table = await startGame(server);
    const [leaving, staying] = table.players;
    const app = await TestApp.of(staying!);
    const stream = await app.listen();

    for (const player of table.players) await app.codeFor(player);
    await eventually(() => expect(playersIn(stream.of('turn'))).toEqual([leaving!.id, staying!.id].sort()));
    await leaving!.ok('DELETE', `/v1/me/consents/${app.id}`);
    await eventually(() => expect(stream.of('withdrawal')).toEqual([{ playerId: leaving!.id }]));
    const since = stream.messages.findIndex(({ type }) => type === 'withdrawal') + 1;
    await play(table, { moves: 6 });
    await leaving!.resign(table.id);

    await eventually(() => expect(stream.of('end')).toHaveLength(1));
    expect(new Set(playersIn(stream.messages.slice(since).map(({ data }) => data)))).toEqual(
      new Set([staying!.id]),
    );
    stream.close();
  });

  it('tells of as many players as an app may have, in so many bytes for each', async () => {
    const [owner, oneTooMany] = await server.players(2);
    const app = await TestApp.of(owner!);
    await server.sql(
      `WITH made AS (INSERT INTO players (id, name, created_at) SELECT gen_random_uuid(), 'Crowd', now() FROM generate_series(1, 10000) RETURNING id)
       INSERT INTO consents SELECT gen_random_uuid(), id, $1, '{read}', now() FROM made`,
      [app.id],
    );

    const stream = await app.listen();

    await eventually(() => expect(stream.messages.length).toBe(20_000));
    expect(stream.text.length).toBeLessThan(100 * stream.messages.length);
    expect(stream.ended).toBe(false);
    stream.close();
    expect(refusal(await oneTooMany!.post('/v1/me/consents', { authorizationRequest: app.request() }))).toBe(
      '409 too-many-consents',
    );
  });

  it('is one of at most four of its app, and ends with its token', async () => {
    const api = await (await TestApp.of(await server.player())).asItself();
    const streams = await Promise.all([1, 2, 3, 4].map(() => TestStream.open(api, '/v1/app/stream')));

    expect(refusal(await api.get('/v1/app/stream'))).toBe('429 too-many-streams');
    await clock.advance(HOUR);

    await Promise.all(streams.map((stream) => stream.untilEnded()));
    expect(refusal(await api.get('/v1/app/stream'))).toBe('401 unauthenticated');
  });
}
