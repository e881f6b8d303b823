/** Gives a function that gathers items. `handle` gets them together, when the promises that are settling have run. */
export function afterThisTick<Item>(handle: (items: Item[]) => void): (item: Item) => void {
  const items: Item[] = [];
  return (item) => {
    if (items.push(item) === 1) process.nextTick(() => handle(items.splice(0)));
  };
}
