import { at } from '../lists.js';
import type { NinjanMove, NinjanOrder, NinjanTable } from './schemas.js';

export function followOrder(
  order: NinjanOrder,
  table: NinjanTable,
  moves: readonly NinjanMove[],
): NinjanMove | null {
  if (table.placement === null) return null;
  const wish = order[table.placement];
  if (wish === 'ask') return null;
  const sign = wish === 'richest' ? -1 : 1;
  const places = moves.filter((move) => move.type === 'place');
  places.sort((a, b) => sign * (at(table.pileSums, a.pile) - at(table.pileSums, b.pile)) || a.pile - b.pile);
  return places[0] ?? null;
}
