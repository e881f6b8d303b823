import { Api, refusal } from '../../support/api.js';
import { startGame } from '../../support/games.js';
import { addChannel, deliver, SETTLE, TO_LOOPBACK } from '../../support/notices.js';
import { useReceiver } from '../../support/receiver.js';
import { useTwoInstances } from '../../support/server.js';
import { describeWithPostgres } from '../../support/store.js';
import { TestStream } from '../../support/stream.js';
import { TestClock } from '../../support/test-clock.js';

describeWithPostgres('two instances', () => {
  const endpoint = useReceiver();
  const [first, second] = useTwoInstances({ clock: new TestClock(), env: TO_LOOPBACK });

  it('send each notice once between them', async () => {
    const players = await first.players(4);
    const hooks = players.map(() => endpoint());
    await Promise.all(players.map((player, seat) => addChannel(player, hooks[seat]!)));
    const tables = await Promise.all(Array.from({ length: 8 }, () => startGame(first, {}, players)));

    await first.options.clock!.advance(SETTLE);
    await deliver(first, 0);

    const expected = tables.flatMap(({ id }) => [`${id} game.started`, `${id} game.turn`]).sort();
    for (const { bodies } of hooks) {
      expect(bodies.map(({ type, data }) => `${data.game.id} ${type}`).sort()).toEqual(expected);
    }
  });

  it('both refuse a revoked token at once, and close its streams and no others', async () => {
    const { id, players } = await startGame(first);
    const owner = players[0]!;
    const lent = await owner.ok('POST', '/v1/me/tokens', { name: 'Viewer', scope: 'read' });
    const client = new Api(second, lent.token);
    const streams = [
      await TestStream.open(client, `/v1/games/${id}/stream`),
      await TestStream.open(client, '/v1/me/stream'),
    ];
    const own = await TestStream.open(owner.at(second), '/v1/me/stream');

    await owner.ok('DELETE', `/v1/me/tokens/${lent.id}`);

    expect(refusal(await client.get('/v1/me'))).toBe('401 unauthenticated');
    for (const stream of streams) await stream.untilEnded();
    expect(own.ended).toBe(false);
    own.close();
  });
});
