import { acting, position } from '../../../support/ninjitsu.js';

const VIEWERS = [0, 1, 2, 'spectator'];
/** Who is shown the card in the events of this type, or in their sentences. */
const shown = (game, type, card) =>
  VIEWERS.filter((viewer) => JSON.stringify(game.all(type, viewer)).includes(`"${card}"`));
const told = (game, card) =>
  VIEWERS.filter((viewer) => game.story(viewer).join().includes(card.toUpperCase()));
const seeing = (game, seat) =>
  VIEWERS.filter((viewer) => game.seat(seat, viewer).collection[0].card !== null);

describe('a table', () => {
  it("shows sizes and the discards, but not another seat's hand, secrets or score, nor the deck", () => {
    const game = position({
      seats: [{}, { hand: ['p2'], treasures: ['p3'], secrets: ['p4'] }],
      discards: ['p5'],
    });

    expect(game.view(0)).toMatchObject({ deck: null, deckSize: 30, discards: ['p5'] });
    expect(game.seat(1, 0)).toStrictEqual({
      hand: null,
      handSize: 1,
      collection: [
        { slot: 1, as: 'treasure', card: 'p3', worth: 3, protected: false, seenBy: null },
        { slot: 2, as: 'secret', card: null, worth: null, protected: false, seenBy: [1] },
      ],
      visibleScore: 3,
      score: null,
      target: 21,
      skips: 0,
      drawSize: 2,
      trapProof: false,
      left: false,
    });
  });

  it('shows how many cards of a hand are picked, and only its owner which', () => {
    const game = acting(
      [{ do: 'discard', cards: 'hand', count: 2 }],
      [{ hand: ['p2', 'p3', 'p4'] }, {}, {}],
    ).pick('p3');
    const picking = { of: 0, count: 2, picked: 1, slots: [] };

    expect(game.view(0).question).toStrictEqual({
      seat: 0,
      kind: 'card',
      picking: { ...picking, cards: ['p3'] },
    });
    expect(game.view(1).question.picking).toStrictEqual({ ...picking, cards: null });
    expect(shown(game, 'CardPicked', 'p3')).toEqual([0]);
  });
});

describe('a secret is seen', () => {
  it('by its owner alone when it is played', () => {
    const game = position({ seats: [{ hand: ['p7'] }, {}, {}] }).play('p7', 'secret');

    expect([seeing(game, 0), shown(game, 'SecretPlayed', 'p7'), told(game, 'p7')]).toEqual([[0], [0], [0]]);
  });

  it('for good by a seat that peeked at it, but a later one is not', () => {
    const game = acting(
      [{ do: 'peek', cards: 'secret', of: 'opponent' }],
      [{}, { secrets: ['p7'], hand: ['p8'] }, {}],
    );
    expect(shown(game, 'SecretsPeeked', 'p7')).toEqual([0, 1]);

    game.play('p8', 'secret');

    expect(game.collection(1, 0)).toEqual(['secret p7', 'secret ?']);
    expect(seeing(game, 1)).toEqual([0, 1]);
  });

  it('by its old owner and its new one when it moves', () => {
    const game = acting([{ do: 'move', cards: 'secret', of: 'opponent' }], [{}, {}, { secrets: ['p7'] }]);

    expect([seeing(game, 0), shown(game, 'CardMoved', 'p7'), told(game, 'p7')]).toEqual(
      Array(3).fill([0, 2]),
    );
  });

  it('by both sides of a swap, and not while it is being chosen', () => {
    const step = { do: 'swap', cards: 'secret', of: 'opponent' };
    const game = acting([step], [{ secrets: ['p6'] }, { secrets: ['p7', 'p8'] }, {}]);
    expect(game.labels).toEqual(["Choose Bo's secret in slot 2", "Choose Bo's secret in slot 3"]);

    game.pick(2);

    expect([shown(game, 'CardsSwapped', 'p6'), shown(game, 'CardsSwapped', 'p7')]).toEqual([
      [0, 1],
      [0, 1],
    ]);
  });

  it('by everyone if it lay face up', () => {
    expect(seeing(acting([{ do: 'hide' }], [{ treasures: ['p7'] }, {}, {}]), 0)).toEqual(VIEWERS);
  });

  it('by everyone when it is discarded', () => {
    const game = acting([{ do: 'discard', cards: 'secret' }], [{ secrets: ['p7'] }, {}, {}]);

    expect(shown(game, 'CardDiscarded', 'p7')).toEqual(VIEWERS);
  });

  it('by nobody else when it comes back into play in a new slot', () => {
    const steps = [{ do: 'discard', cards: 'treasure' }, { do: 'take', cards: 'discards' }, { do: 'play' }];

    expect(seeing(acting(steps, [{ treasures: ['p7'] }, {}, {}]).play('p7', 'secret'), 0)).toEqual([0]);
  });
});

describe('other cards are seen', () => {
  it('by the seat that draws them, and by nobody in a reshuffle', () => {
    const game = position({ seats: [{}, {}, {}], deck: ['p7'], discards: ['p8', 'p9'] }).draw();

    expect([shown(game, 'CardDrawn', 'p7'), shown(game, 'DeckReshuffled', 'p8')]).toEqual([[0], []]);
  });

  it('in the event alone, when a seat peeks at a hand', () => {
    const game = acting([{ do: 'peek', cards: 'hand', of: 'opponent' }], [{}, { hand: ['p7'] }, {}]);

    expect(shown(game, 'HandPeeked', 'p7')).toEqual([0, 1]);
    expect(game.seat(1, 0).hand).toBeNull();
  });

  it("by the two seats alone when they go from hand to hand, without chance's index", () => {
    const seats = [{}, { hand: ['p6', 'p7'] }, {}];

    const game = acting([{ do: 'take', cards: 'hand', of: 'opponent' }], seats, { rolls: [1] });

    expect([shown(game, 'CardTaken', 'p7'), told(game, 'p7')]).toEqual([
      [0, 1],
      [0, 1],
    ]);
    expect(game.all('CardPicked', 0)).toStrictEqual([{ seat: null, of: 1, stream: 0 }]);
  });

  it('by everyone when they come from the discards', () => {
    const game = acting([{ do: 'take', cards: 'discards' }], [{}, {}, {}], { discards: ['p7'] });

    expect(shown(game, 'CardTaken', 'p7')).toEqual(VIEWERS);
  });
});
