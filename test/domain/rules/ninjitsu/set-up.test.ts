import { unshuffled } from '../../../../src/domain/rules/ninjitsu/decks/compile.js';
import { ninjitsu, ninjitsuV2 } from '../../../../src/domain/rules/ninjitsu/ninjitsu.js';
import { termsFor, TestMatch } from '../../../support/match.js';
import { deckOf } from '../../../support/ninjitsu.js';

const shipped = (id) => ninjitsu.decks.shipped.get(id);
const started = (terms, seed = 0) => TestMatch.started(termsFor('ninjitsu', terms), seed);
const dataOf = (match, type) => match.events.filter((event) => event.type === type).map(({ data }) => data);
const faults = (given, rules = ninjitsu) =>
  rules.faults({
    seats: 2,
    options: { decks: [], victory: 'automatic' },
    decks: [shipped('academy')],
    deal: null,
    ...given,
  });

describe('the set-up', () => {
  it('uses the academy deck alone, and automatic victory, by default', () => {
    expect(ninjitsu.schemas.options.parse({})).toStrictEqual({ decks: ['academy'], victory: 'automatic' });
    expect(started({}).view(0).table.deckSize).toBe(41 - 8);
  });

  it('ships four valid decks, which can all be mixed', () => {
    const decks = [...ninjitsu.decks.shipped.values()];

    expect(decks.map((deck) => ninjitsu.decks.schema.parse(deck))).toEqual(decks);
    expect(decks.map((deck) => unshuffled([deck]).length)).toEqual([41, 10, 14, 52]);
    expect(faults({ decks }, ninjitsuV2)).toEqual([]);
    expect(faults({ decks })).toMatchObject([{ pointer: '/options/decks/3' }]);
  });

  it('lays the unshuffled deck out by deck, then by card, with copies together', () => {
    const decks = [deckOf({ z: { copies: 2 }, a: {} }), deckOf({ m: { copies: 2 } })];

    expect(unshuffled(decks)).toEqual(['z', 'z', 'a', 'm', 'm']);
  });

  it('deals four cards from the top to each seat in turn, and leaves the rest as the deck', () => {
    const match = started({ seats: 3 });
    const [{ cards }] = dataOf(match, 'DeckShuffled');
    const { seats, deck } = match.view('all').table;

    expect(seats.map(({ hand }) => hand)).toEqual([0, 4, 8].map((top) => cards.slice(top, top + 4).sort()));
    expect(deck).toEqual(cards.slice(12));
  });

  it('puts an arranged deal on top, in order', () => {
    const deal = ['typhoon', 'lantern', 'lantern', 'caltrops', 'shuriken'];
    const match = started({ deal });

    expect(dataOf(match, 'DeckShuffled')[0].cards.slice(0, 5)).toEqual(deal);
    expect(match.view(0).table.seats[0].hand).toEqual(['caltrops', 'lantern', 'lantern', 'typhoon']);
    expect(dataOf(match, 'DeckShuffled')[0].cards.toSorted()).toEqual(
      unshuffled([shipped('academy')]).sort(),
    );
  });

  it('starts with firstSeat, and then uses no chance for it', () => {
    const match = started({ seats: 3, options: { firstSeat: 2 } });

    expect(match.view(0).waitingFor).toEqual([2]);
    expect(dataOf(match, 'FirstSeatDrawn')).toEqual([]);
  });

  it('otherwise draws the first seat from stream 1', () => {
    const firsts = Array.from({ length: 12 }, (_, seed) => {
      const match = started({ seats: 3 }, seed);
      const [seat] = match.view(0).waitingFor;
      expect(dataOf(match, 'FirstSeatDrawn')).toEqual([{ seat, stream: 1 }]);
      return seat;
    });

    expect(new Set(firsts)).toEqual(new Set([0, 1, 2]));
  });
});

describe('a game is refused', () => {
  const pile = (id, size) => ({
    name: id,
    cards: Array.from({ length: size }, (_, index) => ({ id: `${id}${index}`, name: id })),
  });

  it.each([
    [
      'if two decks share a card id',
      { decks: [pile('a', 10), pile('b', 1), pile('a', 1)] },
      '/options/decks/2',
    ],
    ['with more than 200 cards', { decks: [pile('a', 200), pile('b', 1)] }, '/options/decks'],
    ['with fewer cards than the deal and one draw', { seats: 3, decks: [pile('a', 13)] }, '/options/decks'],
    ['if firstSeat is no seat', { options: { firstSeat: 2 } }, '/options/firstSeat'],
    ['if the deal names an unknown card', { deal: ['lantern', 'cannon'] }, '/deal/1'],
    ['if the deal has too many copies', { deal: ['typhoon', 'typhoon'] }, '/deal/1'],
  ])('%s', (_, setup, pointer) => {
    expect(faults(setup).map((fault) => fault.pointer)).toEqual([pointer]);
  });

  it('but not at exactly those sizes', () => {
    expect(faults({ decks: [pile('a', 200)] })).toEqual([]);
    expect(faults({ seats: 3, decks: [pile('a', 14)] })).toEqual([]);
  });
});
