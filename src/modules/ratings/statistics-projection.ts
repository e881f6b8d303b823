import { SECOND_MS } from '../../domain/time.js';
import { pointsOf } from '../../domain/tournament/points.js';
import type { PageProjection } from '../../infra/event-store/projection.js';
import { among, findSummaries, type Summarised } from '../games/game-summaries.js';

/** Every share of one to four opponents is a whole number of these, so sums do not depend on their order. */
export const PARTS_OF_POINT = 24;

const sums = (table: string, columns: string): string =>
  columns
    .split(' ')
    .map((column) => `${column} = ${table}.${column} + EXCLUDED.${column}`)
    .join(', ');

/** Adds a page of games to the totals. Row by row through Prisma, that would cost more than their moves did. */
const COUNT_GAMES = `WITH given AS (
  SELECT * FROM json_to_recordset($1::json) AS seat (game uuid, player_id uuid, ruleset text, seats integer,
    with_bots boolean, is_public boolean, ended_at timestamptz, rank integer, won boolean, forfeited boolean,
    points integer, moves integer, waited_seconds float8)),
fresh AS (INSERT INTO counted_games SELECT DISTINCT game FROM given ON CONFLICT DO NOTHING RETURNING game),
seats AS (SELECT * FROM given JOIN fresh USING (game)),
results AS (
  INSERT INTO player_results (player_id, ruleset, seats, with_bots, is_public, games, wins, forfeits, points, moves, waited_seconds)
  SELECT player_id, ruleset, seats, with_bots, is_public, count(*), count(*) FILTER (WHERE won),
    count(*) FILTER (WHERE forfeited), sum(points), sum(moves), sum(waited_seconds)
  FROM seats GROUP BY 1, 2, 3, 4, 5
  ON CONFLICT (player_id, ruleset, seats, with_bots, is_public)
  DO UPDATE SET ${sums('player_results', 'games wins forfeits points moves waited_seconds')})
INSERT INTO encounters (player_id, opponent_id, last_at, games, ahead, behind, public_games, public_ahead, public_behind)
SELECT own.player_id, other.player_id, max(own.ended_at), count(*),
  count(*) FILTER (WHERE own.rank < other.rank), count(*) FILTER (WHERE own.rank > other.rank),
  count(*) FILTER (WHERE own.is_public), count(*) FILTER (WHERE own.is_public AND own.rank < other.rank),
  count(*) FILTER (WHERE own.is_public AND own.rank > other.rank)
FROM seats AS own JOIN seats AS other ON other.game = own.game AND other.player_id <> own.player_id GROUP BY 1, 2
ON CONFLICT (player_id, opponent_id) DO UPDATE SET last_at = greatest(encounters.last_at, EXCLUDED.last_at),
  ${sums('encounters', 'games ahead behind public_games public_ahead public_behind')}`;

function seatRows({
  gameId,
  ruleset,
  visibility,
  endedAt,
  summary: { seats, result, conduct, arranged },
}: Summarised): object[] {
  // The host of an arranged deal has chosen the result.
  if (!result || arranged) return [];
  const [points, withBots] = [pointsOf(result.ranks), seats.some(({ bot }) => bot !== null)];
  return seats.flatMap(({ playerId }, seat) => {
    if (!playerId) return [];
    const { moves = 0, waitedMs = 0, forfeited = false } = conduct?.[seat] ?? {};
    return {
      game: gameId,
      player_id: playerId,
      ruleset,
      seats: seats.length,
      with_bots: withBots,
      is_public: visibility === 'public',
      ended_at: endedAt,
      rank: result.ranks[seat],
      won: result.winners.includes(seat),
      forfeited,
      points: Math.round((points[seat] ?? 0) * PARTS_OF_POINT),
      moves,
      waited_seconds: Math.round(waitedMs / SECOND_MS),
    };
  });
}

/** Each player's results, pace and opponents, with the public games counted apart. */
export const statisticsProjection: PageProjection = {
  kind: 'background',
  name: 'statistics',
  wants: ['GameFinished'],
  settleMs: 0,

  async applyPage(tables, gameIds) {
    const rows = (await findSummaries(tables, { ...among(gameIds), status: 'finished' })).flatMap(seatRows);
    if (rows.length > 0) await tables.$executeRawUnsafe(COUNT_GAMES, JSON.stringify(rows));
  },

  async reset(tables) {
    await tables.countedGame.deleteMany();
    await tables.playerResult.deleteMany();
    await tables.encounter.deleteMany();
  },
};
