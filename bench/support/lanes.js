const LANES = 25;

/** Does the work for each item, a few at a time. */
export async function inLanes(items, work) {
  const queue = items.values();
  const lane = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}
