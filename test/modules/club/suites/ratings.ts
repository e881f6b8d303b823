import { rate, rating, type Rating } from 'openskill';
import { Rng } from '../../../../src/domain/strategy/rng.js';
import { type Api, type Json, type Player, refusal } from '../../../support/api.js';
import { makimono } from '../../../support/cli.js';
import { moveFirst } from '../../../support/clocks.js';
import { RULESETS, startGame, type Table } from '../../../support/games.js';
import { deliver } from '../../../support/notices.js';
import { TestServer } from '../../../support/server.js';
import { createStore } from '../../../support/store.js';
import { HOUR, MINUTE } from '../../../support/test-clock.js';
import { useScratch } from '../../backups/support.js';
import { all, BY_POST } from '../support.js';

const profileOf = (api: Api, { id }: Player) => api.ok('GET', `/v1/players/${id}`);

export function ratings(server: TestServer) {
  const [clock, scratch] = [server.options.clock!, useScratch()];

  describe('of sixty games that end in another order than they began', () => {
    let players: Player[];
    const expected = new Map<string, Rating & { games: number }>();

    async function expectRatings(api: Api, of = players) {
      for (const player of of) {
        const { ratings: found } = await profileOf(api, player);
        for (const ruleset of RULESETS)
          expect(found[ruleset]).toMatchObject(expected.get(`${player.id} ${ruleset}`)!);
      }
    }

    beforeAll(async () => {
      const rng = new Rng(3);
      const shuffled = <Item>(items: Item[]) => rng.chance().shuffle(items).items;
      players = await server.players(9);
      const tables: (Table & { ruleset: string; rated: boolean })[] = [];
      for (let index = 0; index < 60; index++) {
        const game = { ruleset: RULESETS[index % 2]!, rated: index % 12 !== 5, clock: BY_POST };
        tables.push({
          ...game,
          ...(await startGame(server, game, shuffled(players).slice(0, 2 + rng.below(3)))),
        });
      }
      for (const [index, { id, players: seated, ruleset, rated }] of shuffled(tables).entries()) {
        await (index % 20 === 19 ? deliver(server) : clock.advance(MINUTE, { runJobs: false }));
        let view: Json;
        for (const player of shuffled(seated).slice(1)) view = await player.resign(id);
        if (!rated) continue;
        const before = seated.map(
          ({ id: playerId }) => expected.get(`${playerId} ${ruleset}`) ?? { ...rating(), games: 0 },
        );
        const after = rate(
          before.map(({ mu, sigma }) => [{ mu, sigma }]),
          { rank: view.result.ranks },
        );
        seated.forEach((player, seat) =>
          expected.set(`${player.id} ${ruleset}`, { ...after[seat]![0]!, games: before[seat]!.games + 1 }),
        );
      }
      await deliver(server);
    });

    it('are those of openskill, to the last digit', () => expectRatings(server.api));

    it('stand on a leaderboard in the order of their figures, and in each player’s history', async () => {
      const board = await all(server.api, '/v1/leaderboards/ninjan', 2);
      const best = players.find(({ id }) => id === board[0].playerId)!;
      const history = await all(server.api, `/v1/players/${best.id}/ratings/ninjan`, 3);

      expect(board.map(({ rating: figure }) => figure)).toEqual(
        board.map(({ mu, sigma }) => Math.round(1000 + 40 * (mu - 3 * sigma))).sort((a, b) => b - a),
      );
      expect(board.map(({ rank }) => rank)).toEqual(
        board.map((place) => 1 + board.filter((other) => other.rating > place.rating).length),
      );
      expect([board.length, history.length, history[0].rating]).toEqual([9, board[0].games, board[0].rating]);
      expect(new Set(history.map(({ gameId }) => gameId))).toEqual(new Set([null]));
    });

    it('come out the same, with the statistics, after a rebuild and after a backup and restore', async () => {
      const own = () => Promise.all(players.map((player) => profileOf(player, player)));
      const before = await own();

      for (const name of ['ratings', 'statistics']) expect((await server.cli('rebuild', name)).code).toBe(0);
      expect(await own()).toEqual(before);

      const [store, file] = [await createStore(), scratch('club.gz')];
      expect([
        (await server.cli('backup', file)).code,
        (await makimono(['restore', file], store.env)).code,
      ]).toEqual([0, 0]);
      const restored = await TestServer.start({ store });
      await expectRatings(restored.api).finally(() => restored.dispose().then(() => store.drop()));
    });

    it('stay as they are for the others when a player is erased, also after a rebuild', async () => {
      const [gone, ...others] = players as [Player, ...Player[]];
      const totals = async () => ({ ...(await profileOf(others[0]!, others[0]!)).stats, headToHead: [] });
      const before = await totals();

      await gone.ok('DELETE', '/v1/me');
      for (const name of ['ratings', 'statistics']) await server.cli('rebuild', name);

      await expectRatings(server.api, others);
      expect(await totals()).toEqual(before);
      expect(refusal(await server.api.get(`/v1/players/${gone.id}`))).toBe('404 player-not-found');
      expect(
        JSON.stringify([
          await all(server.api, '/v1/leaderboards/ninjan', 2),
          await all(others[0]!, '/v1/me/opponents', 2),
        ]),
      ).not.toContain(gone.id);
    });
  });

  it('a page shows others the public games alone, and its player all', async () => {
    const [aiko, ben, chie] = (await server.players(3)) as [Player, Player, Player];
    const seen = await startGame(server, { visibility: 'public' }, [aiko, ben]);
    await clock.advance(2 * HOUR);
    await moveFirst(aiko, seen.id);
    await ben.resign(seen.id);
    await clock.advance(HOUR);
    const hidden = await startGame(server, { visibility: 'private' }, [aiko, ben, chie]);
    for (const player of [chie, aiko]) await player.resign(hidden.id);
    await deliver(server);

    expect((await profileOf(ben, aiko)).stats).toEqual({
      of: 'public',
      games: 1,
      wins: 1,
      forfeits: 0,
      secondsPerMove: 7200,
      results: [{ ruleset: 'ninjan', seats: 2, withBots: false, games: 1, wins: 1, points: 1 }],
      headToHead: [{ playerId: ben.id, name: 'Player 1', games: 1, ahead: 1, behind: 0 }],
    });
    expect((await profileOf(aiko, aiko)).stats).toMatchObject({
      of: 'all',
      results: [{ seats: 2 }, { seats: 3, wins: 0, points: 0.5 }],
      headToHead: [
        { games: 2, ahead: 1, behind: 1 },
        { playerId: chie.id, ahead: 1 },
      ],
    });
    expect((await all(chie, '/v1/me/opponents', 1)).map(({ playerId }) => playerId).sort()).toEqual(
      [aiko.id, ben.id].sort(),
    );
  });
}
