import { ENGLISH } from '../../../../src/domain/messages/english.js';
import { DECK, inStandardOrder } from '../../../../src/domain/rules/ninjan/cards.js';
import { ninjan } from '../../../../src/domain/rules/ninjan/ninjan.js';
import type { NinjanTable } from '../../../../src/domain/rules/ninjan/schemas.js';
import type { Viewer } from '../../../../src/domain/rules/ruleset.js';
import { termsFor, TestMatch } from '../../../support/match.js';

const dealt = (seats: number, deal: readonly string[] | null, seed = 0) =>
  TestMatch.started(termsFor('ninjan', { seats, deal }), seed);
const tableOf = (match: TestMatch, viewer: Viewer) => match.view(viewer).table as NinjanTable;

describe('the cards', () => {
  it('are rock, scissors and paper, each from -6 to 10 with no zero', () => {
    const values = [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

    expect(DECK).toStrictEqual(
      ['rock', 'scissors', 'paper'].flatMap((suit) => values.map((v) => `${suit}:${v}`)),
    );
  });

  it('have definitions that fit their schema', () => {
    const cards = ninjan.cards({ seats: 2, options: {}, decks: [], deal: null }, ENGLISH);

    expect(cards.map((card) => ninjan.schemas.card.parse(card))).toStrictEqual(cards);
    expect(cards.find(({ id }) => id === 'paper:-3')).toMatchObject({
      name: 'paper -3',
      suit: 'paper',
      value: -3,
    });
  });
});

describe('the deal', () => {
  const reversed = DECK.toReversed();

  it('gives one card to each pile, then nine to each seat, which holds them in standard order', () => {
    const table = tableOf(dealt(2, reversed), 'all');

    expect(table.piles).toStrictEqual([['paper:10'], ['paper:9'], ['paper:8']]);
    expect(table.seats.map(({ hand }) => hand)).toStrictEqual([DECK.slice(36, 45), DECK.slice(27, 36)]);
  });

  it('leaves the other cards out of every view and event', () => {
    const match = dealt(2, reversed);

    const shown = JSON.stringify([tableOf(match, 'all'), match.events.at(-1)]);

    expect(DECK.filter((card) => !shown.includes(`"${card}"`))).toStrictEqual(DECK.slice(0, 27));
  });

  it('uses the whole deck at five seats', () => {
    const { piles, seats } = tableOf(dealt(5, null), 'all');

    expect(inStandardOrder([...piles.flat(), ...seats.flatMap(({ hand }) => hand!)])).toStrictEqual(DECK);
  });

  it('shows a seat its own hand, and only the size of the others', () => {
    const match = dealt(2, reversed);

    expect(tableOf(match, 1).seats).toMatchObject([
      { hand: null, handSize: 9 },
      { hand: DECK.slice(27, 36), handSize: 9 },
    ]);
    expect(match.seen(1).at(-1)!.data).toStrictEqual({
      stream: 0,
      piles: ['paper:10', 'paper:9', 'paper:8'],
      hands: [
        { seat: 0, size: 9 },
        { seat: 1, size: 9, cards: DECK.slice(27, 36) },
      ],
    });
  });

  it('puts arranged cards on top, and shuffles the rest', () => {
    const [one, other] = [0, 1].map((seed) =>
      tableOf(dealt(2, ['rock:1', 'rock:2', 'rock:3', 'paper:7'], seed), 0),
    );

    for (const table of [one!, other!]) {
      expect(table.piles).toStrictEqual([['rock:1'], ['rock:2'], ['rock:3']]);
      expect(table.seats[0]!.hand).toContain('paper:7');
    }
    expect(one!.seats[0]!.hand).not.toStrictEqual(other!.seats[0]!.hand);
  });

  it('cannot be arranged with a card that does not exist, or with one twice', () => {
    expect(() => dealt(2, ['rock:0'])).toThrow('"rock:0" is no card of this game.');
    expect(() => dealt(2, ['rock:1', 'rock:1'])).toThrow('"rock:1" is listed more often');
  });

  it.each([1, 6])('is not made for %i seats', (seats) => {
    expect(() => dealt(seats, null)).toThrow('Ninjan is for 2 to 5 seats.');
  });
});
