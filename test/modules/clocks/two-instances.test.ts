import type { Json } from '../../support/api.js';
import { auditFailure, clockOf, dataOf, moveFirst } from '../../support/clocks.js';
import { eventually } from '../../support/eventually.js';
import { startGame } from '../../support/games.js';
import { holdLock, lockGame } from '../../support/locks.js';
import { useTwoInstances } from '../../support/server.js';
import { describeWithPostgres } from '../../support/store.js';
import { DAY, MINUTE, SECOND, TestClock } from '../../support/test-clock.js';

describeWithPostgres('two instances', () => {
  const clock = new TestClock();
  const [first, second] = useTwoInstances({ clock, env: { DATABASE_TIMEOUT_MS: '60000' } });

  async function startGames(count: number, game: object) {
    const players = await first.players(2);
    const tables = await Promise.all(Array.from({ length: count }, () => startGame(first, game, players)));
    return { players, ids: tables.map(({ id }) => id) };
  }

  afterEach(() => expect(first.log + second.log).not.toMatch(/timekeeping failed|job failed/));

  it('fire each deadline once with nobody connected, also when an instance is killed in the middle of its sweep', async () => {
    const { ids } = await startGames(16, { clock: clockOf(MINUTE) });

    await clock.advance(MINUTE, { runJobs: false });
    void first.runJobs().catch(() => undefined);
    void second.runJobs();
    await eventually(async () =>
      expect(await second.sql("SELECT 1 FROM events WHERE type = 'TimeRanOut' LIMIT 1")).toHaveLength(1),
    );
    await first.restart('SIGKILL');
    await Promise.all([first.runJobs(), second.runJobs()]);

    for (const id of ids) {
      expect(await dataOf(second.api, id, 'TimeRanOut')).toEqual([
        { seat: 0, penalty: 'autoplay', inARow: 1 },
        { seat: 1, penalty: 'autoplay', inARow: 1 },
      ]);
    }
  });

  describe.each(['forfeit', 'autoplay'] as const)('give one outcome in a race, with %s', (onTimeout) => {
    /** Seat 1's move and its timeout are both decided on one head, and queue for the game's row in this order. */
    async function race(winner: 'move' | 'timeout') {
      const { players, ids } = await startGames(1, { clock: clockOf(MINUTE, MINUTE, onTimeout) });
      const [id, racer] = [ids[0]!, players[1]!.at(second)];
      await moveFirst(players[0]!, id);
      const [move] = (await racer.view(id)).legalMoves;
      await clock.advance(MINUTE - 1);
      const lock = await lockGame(first, id);

      // The deadline comes for the first instance alone, and the move goes to the second.
      const reachDeadline = () => first.call('setTime', clock.now + 1);
      if (winner === 'timeout') await reachDeadline().then(() => lock.waiters(1));
      const answer = racer.post(`/v1/games/${id}/moves`, move);
      if (winner === 'move') await lock.waiters(1).then(reachDeadline);
      await lock.waiters(2);
      await lock.release();
      const reply = await answer;
      await clock.advance(1);

      await racer.post(`/v1/games/${id}/resignation`);
      const causes = (await racer.events(id, '&as=all')).flatMap(({ cause }) => cause ?? []);
      const decisions = causes.filter(({ command }) => command.seat === 1 && command.n === move.n);
      expect(await auditFailure(racer, id)).toBeNull();
      return { reply, move, decisions };
    }

    it('that the move wins', async () => {
      const { reply, decisions } = await race('move');

      expect([reply.status, decisions.map(({ by }) => by)]).toEqual([200, ['player']]);
    });

    it('that the timeout wins', async () => {
      const { reply, move, decisions } = await race('timeout');

      // If autoplay made the very move that was asked for, the request counts as its retry.
      expect(decisions.map(({ by }) => by)).toEqual(['clock']);
      expect(reply.status).toBe(decisions[0].command.move?.card === move.card ? 200 : 409);
    });
  });

  it('do not count the death of one instance as an outage, and credit that of both once', async () => {
    const { ids } = await startGames(6, { clock: clockOf(MINUTE, 0, 'forfeit') });
    await first.stop('SIGKILL');
    await clock.advance(20 * SECOND);
    const outages = [{ from: clock.iso(), to: clock.iso(2 * DAY) }];

    await second.stop('SIGKILL');
    await clock.outage(2 * DAY);
    await Promise.all([first.start(), second.start()]);
    await Promise.all([first.runJobs(), second.runJobs()]);

    for (const id of ids) {
      expect(await dataOf(first.api, id, 'OutageCredited')).toEqual([{ outages }]);
      expect((await second.api.view(id)).seats[0].deadline).toBe(clock.iso(40 * SECOND));
    }
  });

  it('make one rematch when everybody asks both at once', async () => {
    const { id, players } = await startGame(first, { seats: 5 });
    for (const player of players.slice(1)) await player.resign(id);
    await clock.advance(1, { runJobs: false });

    const callers = [first, second].flatMap((server) => players.map((player) => player.at(server)));
    const views = await Promise.all(callers.map((caller) => caller.ok('POST', `/v1/games/${id}/rematch`)));

    expect(new Set(views.map((view) => view.id)).size).toBe(1);
    const { items } = await players[0]!.ok('GET', '/v1/me/games');
    expect(Object.fromEntries(items.map((game: Json) => [game.id, game.status]))).toEqual({
      [id]: 'finished',
      [views[0].id]: 'running',
    });
  });

  it('forfeit nobody for the time that the database was frozen', async () => {
    const { ids } = await startGames(1, { clock: clockOf(MINUTE, 0, 'forfeit') });
    const lock = await holdLock(first, 'heartbeat', 'UPDATE heartbeat SET at = at');
    await lock.waiters(2);

    await clock.outage(5 * MINUTE);
    // Both sweeps find the game due, and wait for heartbeats that set out before the freeze.
    const sweeps = Promise.all([first.call('sweep'), second.call('sweep')]);
    await lock.release();
    await sweeps;

    const view = await first.api.view(ids[0]!);
    expect([view.status, view.seats[0].deadline]).toEqual(['running', clock.iso(MINUTE)]);
  });
});
