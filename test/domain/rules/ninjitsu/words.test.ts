import { ENGLISH } from '../../../../src/domain/messages/english.js';
import { ninjitsu } from '../../../../src/domain/rules/ninjitsu/ninjitsu.js';
import { acting, position, trapped } from '../../../support/ninjitsu.js';

const two = { treasures: ['p1', 'p2'] };

describe('a prompt', () => {
  it('names no card on a turn', () => {
    expect(position({ seats: [{}, {}] }).prompt).toEqual({
      text: 'Your turn: draw, play a card or steal a secret',
      card: null,
    });
  });

  it.each([
    [{ do: 'draw', may: true }, 'TRAP: You may draw a card. Will you?'],
    [{ do: 'peek', cards: 'hand', of: 'opponent' }, "TRAP: Look at an opponent's hand. Choose the player"],
    [{ do: 'play', count: 2 }, 'TRAP: Play a card from your hand (1 of 2)'],
    [{ do: 'discard', cards: 'hand' }, 'TRAP: Choose a card from your hand to discard'],
    [
      { do: 'steal', cards: 'treasure', to: 'victim', by: 'victim' },
      "TRAP: Choose a treasure from Aiko's collection to steal",
    ],
    [
      { do: 'steal', cards: 'treasure', to: 'victim' },
      'TRAP: Choose a treasure from your collection to be stolen',
    ],
  ])('says what %j asks, and which card asks it', (step, text) => {
    const seat = { ...two, hand: ['p1', 'p2'] };

    expect(trapped([step], [seat, seat, seat]).prompt).toEqual({ text, card: 'trap' });
  });
});

it('names a secret on a button only for a seat that has seen it', () => {
  const game = acting([{ do: 'hide' }], [{ treasures: ['p1'], secrets: ['p2'] }, {}]);

  expect(game.labels).toEqual([
    'Draw 2 cards',
    "Steal Aiko's secret P1 in slot 1",
    "Steal Aiko's secret in slot 2",
  ]);
});

it('tells a sprung trap as a story', () => {
  expect(trapped([{ do: 'draw', of: 'victim' }, { do: 'reveal' }], [{}, {}]).story('spectator')).toEqual([
    "Aiko steals Bo's secret in slot 1: it is TRAP.",
    'TRAP is a trap, and Aiko has sprung it!',
    'TRAP calls for a draw.',
    'Bo draws a card.',
    'TRAP calls for a secret to be turned up, but that cannot be done.',
    'The effect of TRAP is over.',
    'Turn 2: Bo is to play.',
  ]);
});

it("makes the shipped cards' text from their abilities", () => {
  const cards = ninjitsu.cards({ decks: [...ninjitsu.decks.shipped.values()] }, ENGLISH);

  expect(cards.map((card) => ninjitsu.schemas.card.parse(card))).toEqual(cards);
  expect(Object.fromEntries(cards.map(({ id, text }) => [id, text]))).toMatchSnapshot();
});
