import { verify } from '../../../src/domain/record/index.js';
import { Rng } from '../../../src/domain/strategy/rng.js';
import type { Json, Player } from '../../support/api.js';
import { useTwoInstances } from '../../support/server.js';
import { describeWithPostgres } from '../../support/store.js';
import { DAY, TestClock } from '../../support/test-clock.js';
import { all, entered } from './support.js';

describeWithPostgres('two instances', () => {
  const clock = new TestClock();
  const [first, second] = useTwoInstances({ clock });
  const onEither = (player: Player, index: number) => player.at(index % 2 === 0 ? first : second);

  it('seat 200 players who ask at once at 50 tables of four, and no blocked pair together', async () => {
    const players = (await first.players(200)).map(onEither);
    const pairs = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap(
      (index) =>
        [
          [index * 16, index * 16 + 1],
          [index * 16, index * 16 + 2],
        ] as const,
    );
    for (const [one, other] of pairs) await players[one]!.ok('PUT', `/v1/me/blocks/${players[other]!.id}`);

    const views = await Promise.all(
      players.map((player) => player.ok('POST', '/v1/quick-games', { ruleset: 'ninjan', seats: 4 })),
    );

    const games = await all(first.api, '/v1/games', 200);
    expect(games.map(({ status }) => status)).toEqual(Array(50).fill('running'));
    expect(new Set(games.flatMap(({ seats }) => seats.map(({ playerId }: Json) => playerId))).size).toBe(200);
    expect(pairs.filter(([one, other]) => views[one].id === views[other].id)).toEqual([]);
  });

  it('run a Swiss of 23 at tables of four over weeks, through restarts, a no-show, a withdrawal, a holiday and an erasure', async () => {
    const [began, rng] = [clock.now, new Rng(18)];
    const players = (await first.players(23)).map(onEither);
    const [absent, quitter, traveller, erased] = players as [Player, Player, Player, Player];
    const { path, organiser, start, view, games, standings, history } = await entered(first, players, {
      seats: 4,
      rounds: 4,
      rated: true,
    });
    await start();

    const away = new Set([absent]);
    /** Takes the seats that are kept, and makes the moves that are asked. The answer is how many there were. */
    const visit = async (player: Player) => {
      let made = 0;
      // Each instance has its own run of seeded ids, so the game of this round need not be listed first.
      for (const game of (await player.ok('GET', '/v1/me/games?limit=4')).items) {
        let seen =
          game.status === 'open' && game.you === null
            ? await player.join(game)
            : game.waitingFor.includes(game.you) && (await player.view(game.id));
        for (; seen?.legalMoves?.length; made++)
          seen = await player.move(game.id, seen.legalMoves[(made + seen.version) % seen.legalMoves.length]);
      }
      return made;
    };
    const mishaps: Record<number, () => Promise<unknown>> = {
      2: () => first.restart('SIGKILL'),
      3: () => traveller.ok('POST', '/v1/me/holiday', { days: 9 }).then(() => away.add(traveller)),
      11: async () => away.delete(traveller),
      12: () => quitter.ok('DELETE', `${path}/entries/${quitter.id}`).then(() => away.add(quitter)),
      15: () => erased.ok('DELETE', '/v1/me').then(() => away.add(erased)),
    };

    let round = 1;
    for (let day = 0, now = await view(); now.status === 'running'; day++, now = await view()) {
      if (day > 60) throw new Error('The tournament has stalled.');
      await mishaps[day]?.();
      for (let visits = 0; visits < 6; visits++)
        await Promise.all(players.filter((player) => !away.has(player)).map(visit));
      // An instance dies just as a round has ended, while both race to pair the next.
      const hasEnded = (await games(`?round=${round}`)).every(({ status }) => status === 'finished');
      if (hasEnded && round++ < 3) await rng.pick([first, second]).restart('SIGKILL');
      await clock.advance(DAY);
    }

    const [events, played, table] = [await history(), await games(), await standings()];
    const outOf = ({ id }: Player) => table.find(({ playerId }) => playerId === id).out;
    expect([(await view()).status, clock.now - began > 14 * DAY]).toEqual(['finished', true]);
    expect(events.filter(({ type }) => type === 'RoundPaired').map(({ text }) => text)).toEqual(
      [1, 2, 3, 4].map((number) => `Round ${number} is paired.`),
    );
    expect([absent, quitter, traveller, erased].map(outOf)).toEqual(['absent', 'withdrew', null, 'gone']);
    expect(table.filter(({ out }) => !out).map(({ played: count }) => count)).toEqual(Array(20).fill(4));
    expect(table.reduce((sum, { points }) => sum + points, 0)).toBeCloseTo(
      played.flatMap(({ reserved }) => reserved).length / 2,
      3,
    );
    expect(await first.sql("SELECT count(*)::int FROM games WHERE summary -> 'pairing' IS NOT NULL")).toEqual(
      [{ count: played.length }],
    );
    const records = await Promise.all(
      played.map(async ({ id }) => (await organiser.get(`/v1/games/${id}/record`)).text),
    );
    expect(records.map((record) => verify(record).failure)).toEqual(played.map(() => null));
    expect(records.filter((record) => record.includes('HolidayStarted')).length).toBeGreaterThan(0);
    expect(first.log + second.log).not.toMatch(/tournament not advanced|job failed/);
  }, 240_000);
});
