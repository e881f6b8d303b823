import { makimono } from '../support/cli.js';
import { RULESETS } from '../support/games.js';

const arena = (line: string, ...more: string[]) => makimono(['arena', ...line.split(' '), ...more]);

const result = async (line: string) => JSON.parse((await arena(`${line} --json`)).stdout);

describe.each(RULESETS)('in %s', (game) => {
  it('casual beats random in over 78% of games', async () => {
    expect((await result(`${game} casual random --games 200`)).low).toBeGreaterThan(0.78);
  });

  it('strong beats random, even with a tenth of its play-outs', async () => {
    expect((await result(`${game} strong random --games 20 --effort 10`)).rate).toBeGreaterThan(0.75);
  });
});

it('in Ninjan, strong beats casual with a quarter of its play-outs', async () => {
  expect((await result('ninjan strong casual --games 60 --effort 25')).rate).toBeGreaterThan(0.5);
});

describe('makimono arena', () => {
  it('reports a win rate with its interval, over whole rotations of the seats', async () => {
    const { code, stdout } = await arena('ninjan greedy random --seats 4 --games 98');

    expect(code).toBe(0);
    expect(stdout).toMatch(
      /Wins [78]\d\.\d% of 100 games \(95% interval \d+\.\d% to \d+\.\d%; an even share is 25\.0%\)/,
    );
  });

  it('plays the same games from the same seed, and others from another', async () => {
    const options = JSON.stringify({ decks: ['academy', 'harbour'], victory: 'claim' });
    const run = async (seed: string) => {
      const { stdout } = await arena(
        'Ninjitsu casual random --games 20 --json --seed',
        seed,
        '--options',
        options,
      );
      const { rate, decisions } = JSON.parse(stdout);
      return { rate, decisions };
    };

    const [first, again, other] = [await run('a'), await run('a'), await run('b')];

    expect(again).toStrictEqual(first);
    expect(other).not.toStrictEqual(first);
  });

  it.each([
    ['chess strong random', 'There is no game "chess". Choose from ninjan, ninjitsu.'],
    ['ninjitsu strong greedy', 'There is no Ninjitsu player "greedy". Choose from random, casual, strong.'],
    ['ninjan strong random --seats 6', '--seats must be a whole number from 2 to 5.'],
    ['ninjan strong random --games 0', '--games must be a whole number from 1 to 1000000.'],
    ['ninjan strong random --options {"decks":[]}', '/options/decks: Unknown field.'],
    ['ninjitsu strong random --options {"decks":["mine"]}', '"mine" is not one of them.'],
    ['ninjitsu strong random --options claim', '--options must be a JSON object'],
  ])('refuses %s, naming the cause', async (line, cause) => {
    expect(await arena(line)).toStrictEqual({ code: 1, stdout: '', stderr: expect.stringContaining(cause) });
  });
});
