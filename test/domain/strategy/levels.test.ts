import { catalogue } from '../../../src/domain/rules/catalogue.js';
import { range } from '../../../src/domain/rules/lists.js';
import { winRate } from '../../../src/domain/strategy/arena.js';
import { playBotGame } from '../../../src/domain/strategy/bot-game.js';
import { bots } from '../../../src/domain/strategy/levels.js';
import { Rng } from '../../../src/domain/strategy/rng.js';
import { bestMove } from '../../../src/domain/strategy/search.js';
import { setupUnder } from '../../support/setups.js';

describe.each(catalogue)('in $name', (ruleset) => {
  it('one seed gives one deal, whoever plays it', () => {
    const [one, other] = [bots.random, bots.casual].map((bot) =>
      playBotGame(ruleset, setupUnder(ruleset, 2), [bot, bot], 'paired'),
    );

    expect(other!.events[0]).toStrictEqual(one!.events[0]);
    expect(other!.events).not.toStrictEqual(one!.events);
  });

  it('bots of every level could finish it if it had no strategy', () => {
    const unknown = { ...ruleset, id: 'a-new-game' };

    expect(
      playBotGame(unknown, setupUnder(ruleset, 3), Object.values(bots), 'new').decisions,
    ).toBeGreaterThan(5);
  });
});

describe('the interval of a win rate', () => {
  it('is Wilson’s for single games', () => {
    const { rate, low, high } = winRate(
      range(1000).map((game) => Number(game < 800)),
      1,
    );

    expect([rate, low, high].map((share) => share.toFixed(3))).toStrictEqual(['0.800', '0.774', '0.824']);
  });

  it('is no narrower for a deal’s games if they always end alike', () => {
    const shares = range(100).map((deal) => deal % 2);

    expect(winRate(shares, 4)).toStrictEqual({ ...winRate(shares, 1), games: 400 });
  });

  it('leaves room for doubt after a few wins in a row', () => {
    expect(winRate([1, 1, 1], 2).low).toBeLessThan(0.5);
  });
});

it('finds the best of many noisy moves within its budget', () => {
  const rng = new Rng('search');
  const chances = [0.3, 0.5, 0.4, 0.7, 0.2, 0.55, 0.1];
  let playOuts = 0;
  const playOut = (move: number) => {
    playOuts++;
    return Number(rng.fraction() < chances[move]!);
  };

  expect(bestMove({ playOuts: 900, nextWorld() {}, playOut }, chances.length, 900, rng)).toBe(3);
  expect(playOuts).toBeLessThan(920);
});

it('draws evenly from the first number of a seed, however alike the seeds are', () => {
  const counts = [0, 0, 0, 0];
  for (const seed of range(4000)) counts[new Rng(`game/${seed}`).below(4)]!++;

  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
