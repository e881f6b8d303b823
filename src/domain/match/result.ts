import { z } from 'zod';
import type { Ending } from '../rules/ruleset.js';
import { seatSchema } from '../rules/schema.js';

export const resultSchema = z
  .object({
    winners: z.array(seatSchema),
    scores: z.array(z.int()).describe('By seat.'),
    ranks: z.array(z.int()).describe('By seat, from 1. Equal seats share a rank; those who left come last.'),
    reason: z.enum(['score', 'tiebreak', 'target', 'limit', 'last-seat']),
  })
  .meta({ id: 'Result' });

export type Result = z.infer<typeof resultSchema>;

/** `departures` is in the order in which they happened: the first seats to leave rank lowest. */
export function resultOf(
  reason: Result['reason'],
  standings: Ending['standings'],
  departures: Ending['standings'],
  scores: number[],
): Result {
  const ranks = scores.map(() => 0);
  let rank = 1;
  for (const group of [...standings, ...departures.toReversed()]) {
    for (const seat of group) ranks[seat] = rank;
    rank += group.length;
  }
  return { winners: (standings[0] ?? []).toSorted((a, b) => a - b), scores, ranks, reason };
}
