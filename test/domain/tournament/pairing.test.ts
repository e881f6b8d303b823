import { range } from '../../../src/domain/rules/lists.js';
import { Rng } from '../../../src/domain/strategy/rng.js';
import { fewestTables } from '../../../src/domain/tournament/pairing/covering.js';
import { draw } from '../../../src/domain/tournament/pairing/draw.js';
import type { Draw, Field } from '../../../src/domain/tournament/pairing/field.js';
import { pointsOf } from '../../../src/domain/tournament/points.js';

const SEATS = [2, 3, 4, 5];
const COUNTS = range(63).map((index) => index + 2);

const fresh = (format: Field['format'], count: number, seats: number, seed = ''): Field => ({
  format,
  seats,
  seed: `${count} ${seats} ${seed}`,
  points: range(count).map(() => 0),
  byes: range(count).map(() => 0),
  played: [],
});

const pairsOf = (table: readonly (number | null)[]) =>
  table.flatMap((one, seat) =>
    table.slice(0, seat).map((other) => `${Math.min(one!, other!)} ${Math.max(one!, other!)}`),
  );
const spreadOf = (numbers: readonly number[]) => Math.max(...numbers) - Math.min(...numbers);
const tally = (count: number, players: readonly number[]) =>
  range(count).map((player) => players.filter((each) => each === player).length);

/** Each round's field and draw, with random results between them. */
function* swiss(
  count: number,
  seats: number,
  rounds: number,
  seed = '',
  effort = 0.01,
): Generator<[Field, Draw]> {
  const rng = new Rng(`${count} ${seats} ${seed}`);
  let field = fresh('swiss', count, seats, seed);
  for (const round of range(rounds)) {
    const drawn = draw({ ...field, seed: `${field.seed} ${round}` }, effort);
    yield [field, drawn];
    const [points, byes] = [[...field.points], [...field.byes]];
    for (const table of drawn.tables)
      pointsOf(table.map(() => rng.below(4))).forEach((won, seat) => (points[table[seat]!]! += won));
    if (drawn.bye !== null)
      [points[drawn.bye], byes[drawn.bye]] = [points[drawn.bye]! + 1, byes[drawn.bye]! + 1];
    field = { ...field, points, byes, played: [...field.played, ...drawn.tables] };
  }
}

/** Repeats, and then the spread in 24ths of a point, as one number. */
function badness({ played, points }: Field) {
  const met = new Map<string, number>();
  for (const pair of played.flatMap(pairsOf)) met.set(pair, (met.get(pair) ?? 0) + 1);
  return (table: number[]) =>
    1e4 * pairsOf(table).reduce((sum, pair) => sum + (met.get(pair) ?? 0), 0) +
    Math.round(24 * spreadOf(table.map((player) => points[player]!)));
}

/** Puts each player at every table that has room, which shares nothing with the search under test. */
function leastBadness(field: Field, players: number[], sizes: number[]) {
  const [cost, tables] = [badness(field), sizes.map((): number[] => [])];
  const place = (next: number): number => {
    if (next === players.length) return tables.reduce((sum, table) => sum + cost(table), 0);
    let least = Infinity;
    for (const [index, table] of tables.entries()) {
      const isLikeTheLast =
        table.length === 0 && tables[index - 1]?.length === 0 && sizes[index - 1] === sizes[index];
      if (table.length === sizes[index] || isLikeTheLast) continue;
      table.push(players[next]!);
      least = Math.min(least, place(next + 1));
      table.pop();
    }
    return least;
  };
  return place(0);
}

describe.each(SEATS)('at tables of %i', (seats) => {
  it('a Swiss round seats everybody once, at even tables, and gives no second bye before all have had one', () => {
    for (const count of COUNTS) {
      const rounds = seats === 2 && count % 2 === 1 ? count + 2 : 5;
      for (const [{ byes }, { tables, bye }] of swiss(count, seats, rounds)) {
        const sizes = tables.map(({ length }) => length);

        expect([...tables.flat(), ...(bye === null ? [] : [bye])].sort((a, b) => a - b)).toEqual(
          range(count),
        );
        expect([Math.min(...sizes) >= 2, Math.max(...sizes) <= seats, spreadOf(sizes) <= 1]).toEqual([
          true,
          true,
          true,
        ]);
        expect(bye === null ? null : byes[bye]).toBe(
          seats === 2 && count % 2 === 1 ? Math.min(...byes) : null,
        );
      }
    }
  });

  it('a Swiss round of up to 10 has the fewest repeats, and among those the least spread', () => {
    for (const [count, seed] of COUNTS.slice(0, 9).flatMap((each) =>
      ['a', 'b', 'c'].map((letter) => [each, letter] as const),
    )) {
      for (const [field, { tables, bye }] of swiss(count, seats, 8, seed)) {
        const sizes = tables.map(({ length }) => length).sort();
        const byes =
          bye === null
            ? [null]
            : range(count).filter((player) => field.byes[player] === Math.min(...field.byes));
        const least = Math.min(
          ...byes.map((out) =>
            leastBadness(
              field,
              range(count).filter((player) => player !== out),
              sizes,
            ),
          ),
        );

        expect([count, tables.reduce((sum, table) => sum + badness(field)(table), 0)]).toEqual([
          count,
          least,
        ]);
      }
    }
  });

  it('a round-robin meets every pair, in equally many games for all, and shares out the first seat', () => {
    for (const count of COUNTS) {
      const { tables } = draw(fresh('round-robin', count, seats), 0.005);
      const pairs = tables.flatMap(pairsOf);

      expect(new Set(tables.map((table) => new Set(table).size))).toEqual(new Set([Math.min(count, seats)]));
      expect([count, new Set(pairs).size]).toEqual([count, (count * (count - 1)) / 2]);
      if (seats === 2) expect(pairs).toHaveLength(new Set(pairs).size);
      expect(spreadOf(tally(count, tables.flat()))).toBeLessThanOrEqual(1);
      expect(
        spreadOf(
          tally(
            count,
            tables.map(([first]) => first!),
          ),
        ),
      ).toBeLessThanOrEqual(2);
    }
  });
});

it.each([
  [7, 3],
  [9, 3],
  [13, 3],
  [13, 4],
  [16, 4],
])('finds the round-robin of %i at tables of %i in which nobody meets twice', (count, seats) => {
  expect(draw(fresh('round-robin', count, seats)).tables).toHaveLength(fewestTables(count, seats));
});

it('pairs a large Swiss with no repeat, and shares out first seats', () => {
  const tables = [...swiss(62, 4, 5, '', 1)].flatMap(([, drawn]) => drawn.tables);

  expect(new Set(tables.flatMap(pairsOf)).size).toBe(tables.flatMap(pairsOf).length);
  expect(
    spreadOf(
      tally(
        62,
        tables.map(([first]) => first!),
      ),
    ),
  ).toBeLessThanOrEqual(2);
});

it('gives each seat the share of the others that it outranks, and an equal rank half', () => {
  expect(pointsOf([1, 2])).toEqual([1, 0]);
  expect(pointsOf([2, 1, 2, 4, 5])).toEqual([0.625, 1, 0.625, 0.25, 0]);
});
