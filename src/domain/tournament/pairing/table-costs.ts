import { at } from '../../rules/lists.js';
import type { Field } from './field.js';

/** One repeat outweighs any spread of points, and the least step in spread outweighs all short tables. */
export const WEIGHTS = { repeat: 1000, spread: 1, shortTable: 1e-5 };

/** What is bad about seating these players together. A round costs the sum over its tables. */
export function tableCosts({ seats, points, played }: Field): (table: readonly number[]) => number {
  const count = points.length;
  const [met, wasShort] = [new Uint8Array(count * count), new Uint8Array(count)];
  for (const table of played) {
    const present = table.filter((player) => player !== null);
    for (const one of present) {
      if (table.length < seats) wasShort[one] = (wasShort[one] as number) + 1;
      for (const other of present) met[one * count + other] = (met[one * count + other] as number) + 1;
    }
  }
  return (table) => {
    let [repeats, short, least, most] = [0, 0, Infinity, -Infinity];
    for (let seat = 0; seat < table.length; seat++) {
      const player = table[seat] as number;
      for (let other = 0; other < seat; other++)
        repeats += met[player * count + (table[other] as number)] as number;
      least = Math.min(least, at(points, player));
      most = Math.max(most, at(points, player));
      if (table.length < seats) short += wasShort[player] as number;
    }
    return repeats * WEIGHTS.repeat + (most - least) * WEIGHTS.spread + short * WEIGHTS.shortTable;
  };
}
