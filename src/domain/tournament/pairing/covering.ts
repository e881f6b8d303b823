import { range } from '../../rules/lists.js';
import type { Rng } from '../../strategy/rng.js';
import { Cover } from './cover.js';

const TRIES_PER_PLAYER = 100_000;
/** With so many times the fewest tables, a cover is found at once. */
const ROOMY = 1.5;

/** Schönheim's bound. Many sizes have no cover that reaches it. */
export function fewestTables(players: number, seats: number): number {
  return Math.ceil((players / seats) * Math.ceil((players - 1) / (seats - 1)));
}

/** Tables at which each player meets each other: found with many to spare, and then with one fewer for as long as that works. */
export function coverPairs(players: number, seats: number, rng: Rng, effort: number): number[][] {
  if (players <= seats) return [range(players)];
  if (seats === 2) return range(players).flatMap((one) => range(one).map((other) => [other, one]));
  const [cover, fewest] = [new Cover(players, rng), fewestTables(players, seats)];
  const search = (tries: number): number => {
    let left = tries;
    for (; left > 0 && !cover.isComplete; left--) cover.improve();
    return left;
  };
  while (cover.tables.length < fewest * ROOMY) cover.addTable(seats);
  for (search(players * players); !cover.isComplete; search(players * players)) cover.addTable(seats);

  let best: number[][];
  let tries = TRIES_PER_PLAYER * players * effort;
  const coversWithOneFewer = (): boolean => {
    cover.dropTable();
    tries = search(tries);
    return cover.isComplete;
  };
  do best = cover.tables.map((table) => [...table]);
  while (best.length > fewest && coversWithOneFewer());
  return best;
}
