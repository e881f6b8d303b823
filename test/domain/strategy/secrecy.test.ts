import { isDeepStrictEqual } from 'node:util';
import { isMatchEvent } from '../../../src/domain/match/events.js';
import { waitingFor } from '../../../src/domain/match/state.js';
import { catalogue } from '../../../src/domain/rules/catalogue.js';
import { range } from '../../../src/domain/rules/lists.js';
import { ninjitsu } from '../../../src/domain/rules/ninjitsu/ninjitsu.js';
import type { Ruleset } from '../../../src/domain/rules/ruleset.js';
import { strategyFor } from '../../../src/domain/strategy/catalogue.js';
import { situationIn } from '../../../src/domain/strategy/decisions.js';
import { casualMove, randomMove, strongMove } from '../../../src/domain/strategy/levels.js';
import { Rng } from '../../../src/domain/strategy/rng.js';
import type { Player } from '../../../src/domain/strategy/strategy.js';
import { Branch, joining } from '../../support/battery/branch.js';
import { setupUnder } from '../../support/setups.js';
import { ninjitsuSetups } from '../../support/situations.js';

const LEVELS: Player[] = [randomMove, casualMove, (situation, rng) => strongMove(situation, rng, 0.02)];

const seatsFor = ({ seats: { min, max } }: Ruleset, seed: number) => min + (seed % (max - min + 1));
const TABLES = [
  ...catalogue.map((ruleset) => ({
    title: ruleset.name,
    ruleset,
    setups: range(16).map((seed) => setupUnder(ruleset, seatsFor(ruleset, seed))),
  })),
  { title: 'Ninjitsu with random decks', ruleset: ninjitsu as Ruleset, setups: ninjitsuSetups(12).slice(2) },
];

describe.each(TABLES)('a bot of $title', ({ ruleset, setups }) => {
  it('makes the same move, from the same seed, in games that differ only in cards it has not seen', () => {
    let compared = 0;
    for (const [seed, setup] of setups.entries()) {
      const rng = new Rng(seed);
      const { branch } = Branch.lobby(ruleset, setup, `twins ${seed}`);
      const twins = [branch, branch.forkSwapping(rng)].map((game) => ({
        game,
        events: game.run(joining(setup.seats - 1)),
      }));
      let checked = 0;
      const news = () =>
        twins.map(({ game, events }) => events.slice(checked).map((event) => game.seen(event, 0)));

      for (let count = 0; count < 60 && branch.state.status === 'running'; count++) {
        if (!isDeepStrictEqual(...(news() as [unknown, unknown]))) break;
        checked = twins[0]!.events.length;
        const seat = waitingFor(branch.state)[0]!;
        if (seat === 0 && !isDeepStrictEqual(twins[0]!.game.state, twins[1]!.game.state)) {
          const [moves, twinMoves] = twins.map(({ game, events }) => {
            const situation = situationIn(
              game.state,
              events.filter((event) => !isMatchEvent(event)),
              0,
            );
            return LEVELS.map((level) => level(situation, new Rng(compared)));
          });
          expect(twinMoves).toStrictEqual(moves);
          compared++;
        }
        const shared = branch
          .legalMoves(seat)
          .filter((move) => twins[1]!.game.fork().refusal(seat, move) === null);
        if (shared.length === 0) break;
        const cause = branch.moving(seat, rng.pick(shared));
        for (const { game, events } of twins) events.push(...game.run(cause));
      }
    }

    expect(compared).toBeGreaterThan(strategyFor(ruleset) ? 50 : 0);
  });
});

describe.each(catalogue)('a bot of $name', (ruleset) => {
  it('is not told the arranged deal', () => {
    const deal = [ruleset.cards(setupUnder(ruleset, 2))[0]!.id];
    const { branch } = Branch.lobby(ruleset, { ...setupUnder(ruleset, 2), deal }, 'arranged');
    branch.run(joining(1));

    expect(Object.keys(situationIn(branch.state, [], 1).setup)).toStrictEqual(['seats', 'options', 'decks']);
  });
});
