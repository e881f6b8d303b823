import { at } from '../../rules/lists.js';

function seatFirst(table: number[], player: number): void {
  table.unshift(...table.splice(table.indexOf(player), 1));
}

/**
 * Passes one first seat from `giver` along a chain of tables, to somebody who has had at least two fewer.
 * False if there is no such chain.
 */
function passOn(giver: number, tables: number[][], counts: number[]): boolean {
  const reachedBy = new Map<number, number[] | null>([[giver, null]]);
  for (const holder of reachedBy.keys()) {
    for (const table of tables.filter(([first]) => first === holder)) {
      for (const player of table) if (!reachedBy.has(player)) reachedBy.set(player, table);
    }
    if (at(counts, holder) > at(counts, giver) - 2) continue;
    counts[holder] = at(counts, holder) + 1;
    counts[giver] = at(counts, giver) - 1;
    for (let taker = holder, table = reachedBy.get(taker); table; table = reachedBy.get(taker)) {
      const previous = at(table, 0);
      seatFirst(table, taker);
      taker = previous;
    }
    return true;
  }
  return false;
}

/** The same tables, with their first seats shared out as evenly as can be, counting those that each has had. */
export function withFirstSeatsShared(
  given: readonly (readonly number[])[],
  had: readonly number[],
): number[][] {
  const [tables, counts] = [given.map((table) => [...table]), [...had]];
  for (const table of tables) {
    const first = table.reduce((best, player) => (at(counts, player) < at(counts, best) ? player : best));
    seatFirst(table, first);
    counts[first] = at(counts, first) + 1;
  }
  const canGain = (giver: number): boolean => at(counts, giver) >= Math.min(...counts) + 2;
  while (counts.some((_, giver) => canGain(giver) && passOn(giver, tables, counts)));
  return tables;
}
