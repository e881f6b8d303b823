import { catalogue } from '../../../src/domain/rules/catalogue.js';
import { range } from '../../../src/domain/rules/lists.js';
import { ninjan } from '../../../src/domain/rules/ninjan/ninjan.js';
import { runBattery } from '../../support/battery.js';
import { setupFor, setupUnder } from '../../support/setups.js';

/** Each game is played with its default options, and with these. */
const VARIANTS: Record<string, object[]> = {
  'ninjitsu 1': [{ decks: ['academy', 'night-school', 'harbour'], victory: 'claim' }],
  'ninjitsu 2': [{ decks: ['academy', 'cuttle'] }],
};
const GAMES = Number(process.env.BATTERY_GAMES ?? 6);

describe.each(catalogue)('$name, version $version', (ruleset) => {
  const { min, max } = ruleset.seats;

  it.each([{}, ...(VARIANTS[`${ruleset.id} ${ruleset.version}`] ?? [])])(
    'passes the battery at every seat count, with %j',
    (options) => {
      const tallies = range(max + 1)
        .slice(min)
        .map((seats) => runBattery(ruleset, setupUnder(ruleset, seats, options), { games: GAMES }));

      expect(tallies.some(({ resignations }) => resignations > 0)).toBe(true);
      for (const { twins, twinCommands } of tallies) {
        expect(twins).toBeGreaterThan(GAMES);
        expect(twinCommands).toBeGreaterThan(GAMES);
      }
    },
  );
});

describe('the battery', () => {
  const honest = { ...ninjan };
  const run = () => runBattery(ninjan, setupFor('ninjan', 3), { games: 5 });
  afterEach(() => Object.assign(ninjan, honest));

  const faults: [string, Partial<typeof ninjan>, RegExp][] = [
    ['a view that shows every hand', { view: (state) => honest.view(state, 'all') }, /the same view/],
    [
      'an event that shows every pick',
      { redact: (event, viewer) => honest.redact(event, event.type === 'CardPicked' ? 'all' : viewer) },
      /the same events/,
    ],
    [
      'a deal that shows every hand',
      { redact: (event, viewer) => honest.redact(event, event.type === 'CardsDealt' ? 'all' : viewer) },
      /the same events/,
    ],
    [
      'a prompt that hints at a hand',
      { prompt: (state) => ({ text: `Beware ${state.seats[0]!.hand[0]}`, card: null }) },
      /the same view/,
    ],
    ['a label that hints at a pick', { label: (state) => `Answer ${state.seats[0]!.pick}` }, /the same view/],
    [
      'a clone that shares the piles',
      { clone: (state) => ({ ...honest.clone(state), piles: state.piles }) },
      /read only|not extensible/,
    ],
    [
      'a view that shares the piles',
      { view: (state, viewer) => ({ ...honest.view(state, viewer), piles: state.piles }) },
      /read only|not extensible/,
    ],
    [
      'a field that no schema declares',
      { view: (state, viewer) => ({ ...honest.view(state, viewer), extra: 1 }) },
      /fits its schema/,
    ],
    [
      'a card that is lost',
      {
        evolve(state, event) {
          honest.evolve(state, event);
          if (event.type === 'CardStacked') state.piles[event.data.pile]!.shift();
        },
      },
      /cards are conserved/,
    ],
    [
      'a change that no event records',
      {
        decide(play, seat, move) {
          play.state.seats[seat]!.score++;
          honest.decide(play, seat, move);
        },
      },
      /folding the events/,
    ],
  ];

  it.each(faults)('catches %s', (_, fault, complaint) => {
    Object.assign(ninjan, fault);

    expect(run).toThrow(complaint);
  });
});
