import type { Tables } from '../../infra/database/database.js';
import type { Rating, RatingStep } from '../../infra/database/generated/client.js';
import type { PageProjection } from '../../infra/event-store/projection.js';
import { among, findSummaries, seatedIn } from '../games/game-summaries.js';

/** A newcomer's figure is 1,000, since openskill's cautious estimate, mu − 3 sigma, starts at 0. */
const FIGURE = { start: 1000, scale: 40 };

type Seat = Omit<RatingStep, 'muBefore' | 'sigmaBefore' | 'games' | 'figure'>;

const keyOf = ({ playerId, ruleset }: Pick<Seat, 'playerId' | 'ruleset'>): string => `${playerId} ${ruleset}`;

/** The order of ratings: by the time of the end, and then by id. */
function inOrder(a: Seat, b: Seat): number {
  return (
    a.endedAt.getTime() - b.endedAt.getTime() ||
    Number(a.game > b.game) - Number(a.game < b.game) ||
    a.seat - b.seat
  );
}

async function unratedSeats(tables: Tables, gameIds: readonly string[]): Promise<Seat[]> {
  const games = await findSummaries(tables, {
    ...among(gameIds),
    status: 'finished',
    summary: { path: ['rated'], equals: true },
  });
  if (games.length === 0) return [];
  const where = { game: { in: games.map(({ gameId }) => gameId) }, seat: 0 };
  const rated = new Set(
    (await tables.ratingStep.findMany({ select: { game: true }, where })).map(({ game }) => game),
  );
  return games.flatMap(({ gameId: game, ruleset, visibility, endedAt, summary }) => {
    if (rated.has(game) || !endedAt) return [];
    const shared = { game, ruleset, endedAt, isPublic: visibility === 'public' };
    return seatedIn(summary).map((playerId, seat) => ({
      ...shared,
      playerId,
      seat,
      rank: summary.result?.ranks[seat] ?? 1,
    }));
  });
}

/** The ratings that these players had before `undone`, the steps that are to be taken again. */
async function ratingsBefore(
  tables: Tables,
  seats: readonly Seat[],
  undone: readonly RatingStep[],
): Promise<Map<string, Rating>> {
  const rows = await tables.rating.findMany({
    where: { playerId: { in: [...new Set(seats.map(({ playerId }) => playerId))] } },
  });
  const ratings = new Map(rows.map((row) => [keyOf(row), row]));
  for (const { playerId, ruleset, muBefore, sigmaBefore, games } of undone.toSorted(inOrder).reverse()) {
    ratings.set(keyOf({ playerId, ruleset }), {
      playerId,
      ruleset,
      mu: muBefore,
      sigma: sigmaBefore,
      games: games - 1,
      figure: 0,
    });
  }
  return ratings;
}

/** Rates the games in turn, changing `ratings`. */
async function rateAll(seats: readonly Seat[], ratings: Map<string, Rating>): Promise<RatingStep[]> {
  // Many servers never rate a game, and the library is slow to load.
  const { ordinal, rate, rating } = await import('openskill');
  const games = new Map<string, Seat[]>();
  for (const seat of seats.toSorted(inOrder)) games.set(seat.game, [...(games.get(seat.game) ?? []), seat]);
  return [...games.values()].flatMap((table) => {
    const before = table.map((seat) => ratings.get(keyOf(seat)) ?? { ...rating(), games: 0 });
    const after = rate(
      before.map(({ mu, sigma }) => [{ mu, sigma }]),
      { rank: table.map(({ rank }) => rank) },
    ).flat();
    return table.map((seat, index) => {
      const [was, { mu, sigma }] = [before[index] as Rating, after[index] as Rating];
      const [games, figure] = [
        was.games + 1,
        Math.round(FIGURE.start + FIGURE.scale * ordinal({ mu, sigma })),
      ];
      ratings.set(keyOf(seat), { playerId: seat.playerId, ruleset: seat.ruleset, mu, sigma, games, figure });
      return { ...seat, muBefore: was.mu, sigmaBefore: was.sigma, games, figure };
    });
  });
}

/** Ratings by `openskill`. Games reach it in no fixed order, so those that ended after a newly found one are rated again. */
export const ratingsProjection: PageProjection = {
  kind: 'background',
  name: 'ratings',
  wants: ['GameFinished'],
  settleMs: 0,
  concerns: ({ terms }) => terms.rated === true,

  async applyPage(tables, gameIds) {
    const fresh = await unratedSeats(tables, gameIds);
    if (fresh.length === 0) return;
    const later = { endedAt: { gte: new Date(Math.min(...fresh.map(({ endedAt }) => endedAt.getTime()))) } };
    const undone = await tables.ratingStep.findMany({ where: later });
    const seats = [...undone, ...fresh];
    const ratings = await ratingsBefore(tables, seats, undone);
    const steps = await rateAll(seats, ratings);
    await tables.ratingStep.deleteMany({ where: later });
    await tables.ratingStep.createMany({ data: steps });
    await tables.rating.deleteMany({
      where: { playerId: { in: [...new Set(seats.map(({ playerId }) => playerId))] } },
    });
    await tables.rating.createMany({ data: [...ratings.values()] });
  },

  async reset(tables) {
    await tables.ratingStep.deleteMany();
    await tables.rating.deleteMany();
  },
};
