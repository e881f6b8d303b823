import { type Reply, refusal } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { flood } from '../../support/flood.js';
import { startGame } from '../../support/games.js';
import { holdLock, lockGame } from '../../support/locks.js';
import { useServer } from '../../support/server.js';
import { describeWithPostgres } from '../../support/store.js';

// The database is held up throughout, with no time limit in reach, so a refusal that arrives has waited for nothing.
describeWithPostgres('overload, with the rate limits off', () => {
  const server = useServer({ env: { DATABASE_TIMEOUT_MS: '600000', LOG_LEVEL: 'warn' } });
  const brief = (reply: Reply) => `${refusal(reply)}, retry after ${reply.headers.get('retry-after')}`;

  it('of one game refuses what its queue cannot hold, loses nothing, and leaves other games alone', async () => {
    const { id, players } = await startGame(server);
    const other = await startGame(server, {}, players);
    const player = players[0]!;
    const [move] = (await player.view(id)).legalMoves;
    const lock = await lockGame(server, id);
    const replies: Reply[] = [];

    const requests = Array.from({ length: 80 }, async () =>
      replies.push(await player.post(`/v1/games/${id}/moves`, move)),
    );

    await eventually(() =>
      expect(replies.map(brief)).toEqual(Array(15).fill('503 overloaded, retry after 1')),
    );
    await lock.waiters(1);
    expect((await player.resign(other.id)).status).toBe('finished');
    await lock.release();
    await Promise.all(requests);
    expect(replies.slice(15).map(({ status }) => status)).toEqual(Array(65).fill(200));
    expect((await player.events(id)).filter(({ cause }) => cause?.by === 'player')).toHaveLength(3);
  });

  it('of the database refuses new requests at the door, and ends when the backlog does', async () => {
    const lock = await holdLock(server, 'games', 'LOCK TABLE games');

    const waiting = flood(server, 1010, '/v1/games');

    await eventually(async () =>
      expect(brief(await server.api.get('/v1/server'))).toBe('503 overloaded, retry after 1'),
    );
    expect((await server.api.get('/health/live')).status).toBe(200);
    await lock.release();
    expect((await waiting)[200]).toBeGreaterThan(950);
    const after = await server.api.get('/v1/games');
    expect([after.status, after.headers.get('ratelimit')]).toEqual([200, null]);
  });
});
