import type { Withdrawal } from './events.js';
import { BYE_POINTS, rounded, shareAgainst } from './points.js';
import { countedPoints, type Tournament } from './tournament.js';

export interface Standing {
  playerId: string;
  rank: number;
  points: number;
  played: number;
  byes: number;
  buchholz: number;
  sonnebornBerger: number;
  wins: number;
  out: Withdrawal | null;
}

const ORDER = ['points', 'buchholz', 'sonnebornBerger', 'wins'] as const;

function compare(a: Standing, b: Standing): number {
  const field = ORDER.find((each) => a[each] !== b[each]);
  return field ? b[field] - a[field] : 0;
}

const known = new WeakMap<Tournament, readonly Standing[]>();

function tally({ entrants, status, rounds, games }: Tournament): Standing[] {
  const zero = { rank: 1, points: 0, played: 0, byes: 0, buchholz: 0, sonnebornBerger: 0, wins: 0 };
  const listed = [...entrants].filter(([, out]) => !out || status !== 'open');
  const rows = new Map<string | null, Standing>(
    listed.map(([playerId, out]) => [playerId, { playerId, ...zero, out }]),
  );
  const tables = [...games.values()].flatMap((game) => {
    const points = countedPoints(game);
    return points
      ? [game.players.map((id, seat) => ({ row: rows.get(id) as Standing, points: points[seat] ?? 0 }))]
      : [];
  });
  for (const { row, points } of tables.flat()) {
    row.points += points;
    row.played++;
  }
  for (const row of rounds.flatMap(({ bye }) => rows.get(bye) ?? [])) {
    row.points += BYE_POINTS;
    row.byes++;
  }
  for (const table of tables) {
    for (const seat of table) {
      const others = table.filter((other) => other !== seat);
      if (others.every((other) => other.points < seat.points)) seat.row.wins++;
      for (const other of others) {
        seat.row.buchholz += other.row.points / others.length;
        seat.row.sonnebornBerger +=
          (shareAgainst(-seat.points, -other.points) * other.row.points) / others.length;
      }
    }
  }
  return [...rows.values()].map((row) => ({
    ...row,
    points: rounded(row.points),
    // A bye counts as a game against somebody with one's own points.
    buchholz: rounded(row.buchholz + row.byes * row.points),
    sonnebornBerger: rounded(row.sonnebornBerger),
  }));
}

/** Best first. Those whom no tie-break parts share a rank, and stand in the order of their entry. */
export function standingsOf(tournament: Tournament): readonly Standing[] {
  let standings = known.get(tournament);
  if (standings) return standings;
  standings = tally(tournament).sort(compare);
  for (const [index, row] of standings.entries()) {
    const above = standings[index - 1];
    row.rank = above && compare(above, row) === 0 ? above.rank : index + 1;
  }
  known.set(tournament, standings);
  return standings;
}
