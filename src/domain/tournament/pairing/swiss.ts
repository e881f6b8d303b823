import { at, range } from '../../rules/lists.js';
import type { Rng } from '../../strategy/rng.js';
import type { Draw, Field } from './field.js';
import { tableCosts, WEIGHTS } from './table-costs.js';

const MOST_SEARCHED_WHOLE = 12;
const SWAPS = { perPlayer: 1200, least: 100_000 };
/** A larger field has room to avoid repeats near each player's place, and a hot start would only lose its order. */
const MOST_STARTED_HOT = 48;
const NEARBY_TABLES = 4;
const ROUNDING = 1e-9;

type Cost = (table: readonly number[]) => number;

interface Seating {
  readonly tables: number[][];
  readonly cost: number;
}

/** As few tables as hold everybody, differing by one seat at most. The short ones come last. */
export function tableSizes(players: number, seats: number): number[] {
  const tables = Math.ceil(players / seats);
  return range(tables).map((table) => Math.floor(players / tables) + (table < players % tables ? 1 : 0));
}

function* choices(from: readonly number[], count: number): Generator<number[], void, void> {
  if (count === 0) {
    yield [];
    return;
  }
  for (const [index, first] of from.entries()) {
    for (const rest of choices(from.slice(index + 1), count - 1)) yield [first, ...rest];
  }
}

/** The cheapest of all seatings, if any is cheaper than `bound`. */
function searchWhole(
  players: readonly number[],
  sizes: readonly number[],
  cost: Cost,
  bound: number,
): Seating | null {
  const [first, ...others] = players;
  if (first === undefined) return { tables: [], cost: 0 };
  let best: Seating | null = null;
  for (const size of new Set(sizes)) {
    for (const company of choices(others, size - 1)) {
      const table = [first, ...company];
      const own = cost(table);
      const room: number = (best?.cost ?? bound) - own - ROUNDING;
      if (room <= 0) continue;
      const rest = searchWhole(
        others.filter((player) => !company.includes(player)),
        sizes.toSpliced(sizes.indexOf(size), 1),
        cost,
        room,
      );
      if (rest) best = { tables: [table, ...rest.tables], cost: own + rest.cost };
    }
  }
  return best;
}

/** Starts from the order of points, and swaps players by simulated annealing. */
function anneal(
  players: readonly number[],
  sizes: readonly number[],
  cost: Cost,
  rng: Rng,
  effort: number,
): number[][] {
  const queue = [...players];
  const tables = sizes.map((size) => queue.splice(0, size));
  const costs = tables.map(cost);
  const swaps = effort * Math.max(SWAPS.least, SWAPS.perPlayer * players.length);
  let heat = players.length > MOST_STARTED_HOT ? WEIGHTS.spread / 4 : WEIGHTS.repeat / 2;
  const cooling = (WEIGHTS.spread / 200 / heat) ** (1 / swaps);
  let [gain, bestGain, best] = [0, 0, tables.map((table) => [...table])];
  for (let swap = 0; swap < swaps; swap++, heat *= cooling) {
    const one = rng.below(tables.length);
    const other =
      swap % 4 === 0 ? rng.below(tables.length) : (one + 1 + rng.below(NEARBY_TABLES)) % tables.length;
    if (one === other) continue;
    const [first, second] = [at(tables, one), at(tables, other)];
    const [seat, otherSeat] = [rng.below(first.length), rng.below(second.length)];
    const [leaving, coming] = [at(first, seat), at(second, otherSeat)];
    first[seat] = coming;
    second[otherSeat] = leaving;
    const [firstCost, secondCost] = [cost(first), cost(second)];
    const saved = at(costs, one) + at(costs, other) - firstCost - secondCost;
    if (saved < 0 && rng.fraction() >= Math.exp(saved / heat)) {
      first[seat] = leaving;
      second[otherSeat] = coming;
      continue;
    }
    costs[one] = firstCost;
    costs[other] = secondCost;
    gain += saved;
    if (gain > bestGain + ROUNDING) [bestGain, best] = [gain, tables.map((table) => [...table])];
  }
  return best;
}

/** The fewest repeats, then the least spread of points, then short tables for those who have had fewest. */
export function swissRound(field: Field, rng: Rng, effort: number): Draw {
  const { seats, points, byes } = field;
  const ranked = rng
    .chance()
    .shuffle(range(points.length))
    .items.sort((a, b) => at(points, b) - at(points, a));
  // Only tables of two can leave somebody over. The bye goes to the lowest of those who have had fewest.
  const needsBye = seats === 2 && ranked.length % 2 === 1;
  const fewestByes = Math.min(...byes);
  const candidates = needsBye ? ranked.filter((player) => byes[player] === fewestByes).reverse() : [null];
  const sizes = tableSizes(ranked.length - (needsBye ? 1 : 0), seats);
  const cost = tableCosts(field);
  const without = (bye: number | null): number[] => ranked.filter((player) => player !== bye);
  if (ranked.length > MOST_SEARCHED_WHOLE) {
    const [bye = null] = candidates;
    return { tables: anneal(without(bye), sizes, cost, rng, effort), bye };
  }
  let best: Draw & Seating = { tables: [], bye: null, cost: Infinity };
  for (const bye of candidates) {
    const found = searchWhole(without(bye), sizes, cost, best.cost);
    if (found) best = { ...found, bye };
  }
  return { tables: best.tables, bye: best.bye };
}
