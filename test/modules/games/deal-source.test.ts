import { Clock } from '../../../src/infra/platform/clock.js';
import { DealSource } from '../../../src/modules/games/deal-source.js';

// Every test server has this class replaced, so nothing else would notice if it dealt alike each time.
it('gives each game an id of its own, and a seed that does not follow from the id', () => {
  const source = new DealSource(Object.assign(new Clock(), { now: () => 1 }));
  const ids = Array.from({ length: 100 }, () => source.gameId());
  const seeds = ids.map(() => source.seed(ids[0]!));

  expect(new Set(ids).size).toBe(100);
  expect(new Set(seeds).size).toBe(100);
  for (const seed of seeds) expect(seed).toMatch(/^[0-9a-f]{64}$/);
});
