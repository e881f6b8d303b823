import { at } from '../rules/lists.js';

/** The first of the items with the highest merit. */
export function bestBy<Item>(items: readonly Item[], meritOf: (item: Item) => number): Item {
  let best = at(items, 0);
  if (items.length === 1) return best;
  let bestMerit = -Infinity;
  for (const item of items) {
    const merit = meritOf(item);
    if (merit > bestMerit) {
      best = item;
      bestMerit = merit;
    }
  }
  return best;
}
