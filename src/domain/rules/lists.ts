/** The item at an index that the caller knows to exist. A miss is a bug, so it throws. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at index ${index} of ${items.length}.`);
  return item;
}

/** 0, 1, … `length - 1`. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < length; index++) numbers.push(index);
  return numbers;
}

/** Seats grouped by score, highest first, as standings list them. */
export function groupByScore(seats: readonly number[], scores: readonly number[]): number[][] {
  const levels = [...new Set(seats.map((seat) => at(scores, seat)))].sort((a, b) => b - a);
  return levels.map((level) => seats.filter((seat) => scores[seat] === level));
}

/** All the items that share the highest measure, or the lowest. */
export function extremes<Item>(
  items: readonly Item[],
  measure: (item: Item) => number,
  end: 'highest' | 'lowest',
): Item[] {
  const numbers = items.map(measure);
  const wanted = end === 'highest' ? Math.max(...numbers) : Math.min(...numbers);
  return items.filter((_item, index) => numbers[index] === wanted);
}
