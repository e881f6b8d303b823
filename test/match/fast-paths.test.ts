import fc from 'fast-check';
import { isoTime } from '../../src/match/clock.js';
import { currentRulesets } from '../../src/rules/catalogue.js';
import { range } from '../../src/rules/lists.js';
import { setupFor } from '../support/setups.js';
import { decisionsOfGame } from '../support/situations.js';

describe('what is written by hand for speed', () => {
  it('gives times as toISOString does', () => {
    const times = fc.integer({ min: -8.64e15, max: 8.64e15 });
    const midnights = fc.tuple(fc.integer({ min: 0, max: 40_000 }), fc.integer({ min: -2, max: 2 }));

    fc.assert(
      fc.property(
        fc.oneof(
          times,
          midnights.map(([day, ms]) => day * 86_400_000 + ms),
        ),
        (ms) => {
          expect(isoTime(ms)).toBe(new Date(ms).toISOString());
        },
      ),
      { seed: 1, numRuns: 2000 },
    );
  });

  const writers = [...currentRulesets.values()].filter((ruleset) => ruleset.viewWriter);

  it.each(writers)('gives every viewer of $id the table that the ruleset shows them', (ruleset) => {
    for (const seed of range(40)) {
      const setup = setupFor(ruleset.id, 2 + (seed % 4));
      for (const { state } of decisionsOfGame(ruleset, setup, seed)) {
        const write = ruleset.viewWriter!(state);
        for (const viewer of [...range(setup.seats), 'spectator', 'all'] as const) {
          expect(write(viewer)).toBe(JSON.stringify(ruleset.view(state, viewer)));
        }
      }
    }
  });
});
