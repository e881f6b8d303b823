import { Rng } from '../../strategy/rng.js';
import { coverPairs } from './covering.js';
import type { Draw, Field } from './field.js';
import { withFirstSeatsShared } from './first-seats.js';
import { swissRound } from './swiss.js';

/** Who sits where in the next round. Less `effort` than 1 shortens the searches that are not exhaustive. */
export function draw(field: Field, effort = 1): Draw {
  const rng = new Rng(field.seed);
  const count = field.points.length;
  const { tables, bye } =
    field.format === 'swiss'
      ? swissRound(field, rng, effort)
      : { tables: coverPairs(count, field.seats, rng, effort), bye: null };
  const firsts = field.points.map(() => 0);
  for (const [first = null] of field.played) if (first !== null) firsts[first] = (firsts[first] ?? 0) + 1;
  const shuffled = tables.map((table) => rng.chance().shuffle(table).items);
  return { tables: withFirstSeatsShared(shuffled, firsts), bye };
}
