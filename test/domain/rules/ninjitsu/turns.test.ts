import { ninjitsu } from '../../../../src/domain/rules/ninjitsu/ninjitsu.js';
import { acting, position } from '../../../support/ninjitsu.js';

describe('a turn', () => {
  it('passes to the next seat number, and round again', () => {
    const game = position({ seats: [{}, {}, {}] })
      .draw()
      .draw()
      .draw();

    expect(game.all('TurnStarted')).toEqual([0, 1, 2, 0].map((seat, index) => ({ seat, turn: index + 1 })));
  });

  it('is always asked for, even of a seat that can only draw', () => {
    const game = position({ seats: [{}, {}] });

    expect(game.moves).toEqual([{ type: 'draw' }]);
    expect(ninjitsu.legalMoves(game.state, 1)).toEqual([]);
  });

  it('offers each way that a card can be played, once for all its copies', () => {
    const cards = { full: { points: 2, action: [{ do: 'draw' }], permanent: [{ bonus: 1 }] } };
    const game = position({ cards, seats: [{ hand: ['full', 'blank', 'p3', 'full'] }, {}] });

    expect(game.labels).toEqual([
      'Draw 2 cards',
      'Play BLANK as a secret',
      'Play FULL as an action',
      'Play FULL as a treasure',
      'Play FULL as a secret',
      'Play FULL as a permanent',
      'Play P3 as a treasure',
      'Play P3 as a secret',
    ]);
  });

  it("can steal only opponents' secrets", () => {
    const game = position({
      seats: [{ secrets: ['p1'] }, { treasures: ['p2'], secrets: ['p3'] }, { secrets: ['p4'] }],
    });

    expect(game.moves).toEqual([{ type: 'draw' }, { type: 'steal', slot: 3 }, { type: 'steal', slot: 4 }]);
  });

  it('numbers the decisions put to each seat', () => {
    const game = acting([{ do: 'draw', may: true }], [{}, {}]).accept();

    expect([0, 1].map((seat) => ninjitsu.decisionsPut(game.state, seat))).toEqual([2, 1]);
  });
});

describe('drawing', () => {
  it('takes two cards from the top into a hand that has no limit and stays sorted', () => {
    const game = position({ seats: [{ hand: Array(20).fill('p5') }, {}], deck: ['p9', 'p2', 'p3'] }).draw();

    expect(game.seat(0).hand).toEqual(['p2', ...Array(20).fill('p5'), 'p9']);
    expect(game.all('CardDrawn')).toEqual([
      { seat: 0, card: 'p9' },
      { seat: 0, card: 'p2' },
    ]);
  });

  it('reshuffles the discards between two cards of one draw', () => {
    const game = position({ seats: [{}, {}], deck: ['p1'], discards: ['p2', 'p3', 'p4'] }).draw();

    expect(game.last.map(({ type }) => type)).toEqual([
      'CardDrawn',
      'DeckReshuffled',
      'CardDrawn',
      'TurnStarted',
    ]);
    expect(game.view()).toMatchObject({ deck: ['p3', 'p2'], discards: [] });
  });

  it('does not reshuffle before a card must be drawn', () => {
    const game = position({ seats: [{}, {}], deck: ['p1', 'p2'], discards: ['p3'] }).draw();

    expect(game.view()).toMatchObject({ deckSize: 0, discards: ['p3'] });
  });

  it('takes what there is when deck and discards run out, and shuffles nothing', () => {
    const game = position({ seats: [{}, {}], deck: ['p1'] })
      .draw()
      .draw();

    expect(game.all('DrawFellShort')).toEqual([
      { seat: 0, missing: 1 },
      { seat: 1, missing: 2 },
    ]);
    expect(game.all('DeckReshuffled')).toEqual([]);
    expect(game.view().turn).toBe(3);
  });
});

describe('playing a card', () => {
  const cards = { both: { points: 6, action: [{ do: 'draw' }] } };

  it('as an action ignores its points', () => {
    const game = position({ cards, seats: [{ hand: ['both'] }, {}] }).play('both');

    expect(game.seat(0)).toMatchObject({ hand: ['p1'], score: 0 });
    expect(game.discards).toEqual(['both']);
  });

  it('as a treasure ignores its action', () => {
    const game = position({ cards, seats: [{ hand: ['both'] }, {}] }).play('both', 'treasure');

    expect(game.seat(0)).toMatchObject({ hand: [], visibleScore: 6 });
  });

  it('does as much of an action as can be done', () => {
    const game = acting([{ do: 'steal', cards: 'secret', of: 'opponent' }, { do: 'draw' }], [{}, {}]);

    expect(game.seat(0).hand).toEqual(['p1']);
  });

  it('discards an action only after its effect', () => {
    const game = acting(
      [
        { do: 'take', cards: 'discards' },
        { do: 'discard', cards: 'hand' },
      ],
      [{ hand: ['p2'] }, {}],
    );

    expect(game.discards).toEqual(['p2', 'act']);
  });

  it('gives it the next slot, counted over all seats', () => {
    const game = position({ seats: [{ hand: ['p1', 'p2'] }, { hand: ['p3'] }] });

    game.play('p1', 'secret').play('p3', 'treasure').play('p2', 'treasure');

    expect(game.view().seats.map(({ collection }) => collection.map(({ slot }) => slot))).toEqual([
      [1, 3],
      [2],
    ]);
  });

  it('works for an id that every object has as a property', () => {
    const game = position({ cards: { constructor: { points: 4 } }, seats: [{ hand: ['constructor'] }, {}] });

    expect(game.play('constructor', 'treasure').seat(0).score).toBe(4);
  });
});
