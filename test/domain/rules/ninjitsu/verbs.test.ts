import { acting, trapped } from '../../../support/ninjitsu.js';

const handSizes = (game) => game.view().seats.map(({ handSize }) => handSize);

describe('draw', () => {
  it('gives each seat its count, starting at you and going round', () => {
    const game = acting([{ do: 'draw', of: 'everyone', count: 2 }], [{}, {}, {}]);

    expect(game.all('CardDrawn').map(({ seat }) => seat)).toEqual([0, 0, 1, 1, 2, 2]);
  });
});

describe('play', () => {
  const cards = { deal: { action: [{ do: 'draw' }] } };

  it('plays cards one after the other, each in any legal way, and offers nothing else', () => {
    const game = acting([{ do: 'play', count: 2 }], [{ hand: ['deal'] }, { secrets: ['p2'] }], { cards });
    expect(game.labels).toEqual(['Play DEAL as an action', 'Play DEAL as a secret']);

    game.play('deal').play('p1', 'treasure');

    expect(game.view()).toMatchObject({ active: 1, discards: ['deal', 'act'] });
  });

  it('stops when the hand is empty', () => {
    expect(
      acting([{ do: 'play', count: 3 }], [{ hand: ['p2'] }, {}])
        .play('p2', 'secret')
        .view().active,
    ).toBe(1);
  });

  it('asks even when there is just one way to play one card', () => {
    expect(acting([{ do: 'play' }], [{ hand: ['blank'] }, {}]).labels).toEqual(['Play BLANK as a secret']);
  });

  it('is over without a question if there is nothing to play', () => {
    expect(acting([{ do: 'play', may: true }], [{}, {}]).all('ChoiceAsked')).toEqual([]);
  });
});

describe('skip', () => {
  it('costs a turn each time', () => {
    const game = acting([{ do: 'skip' }, { do: 'skip' }], [{}, {}]);
    expect(game.seat(0).skips).toBe(2);

    game.draw().draw().draw();

    expect(game.all('TurnSkipped').map(({ turn }) => turn)).toEqual([3, 5]);
    expect(game.view()).toMatchObject({ turn: 7, active: 0 });
  });
});

describe('move', () => {
  it('takes cards to another collection as they lie, where they sort by slot', () => {
    const step = { do: 'move', cards: 'collection', to: 'opponent', count: 'all' };

    const game = acting([step], [{ treasures: ['p1'], secrets: ['blank'] }, { treasures: ['p3'] }]);

    expect(game.collection(1)).toEqual(['treasure p1', 'secret blank', 'treasure p3']);
  });
});

describe('swap', () => {
  const swap = { do: 'swap', cards: 'collection', of: 'opponent' };

  it('has you choose yours, then theirs, and leaves both as they lie', () => {
    const game = acting([swap], [{ treasures: ['p1', 'p2'] }, { treasures: ['p3'], secrets: ['p4'] }]);
    expect(game.choices).toEqual([1, 2]);
    expect(game.pick(1).choices).toEqual([3, 4]);

    game.pick(4);

    expect(game.collection(0)).toEqual(['treasure p2', 'secret p4']);
    expect(game.collection(1)).toEqual(['treasure p1', 'treasure p3']);
  });

  it('holds both cards to atMost', () => {
    const step = { ...swap, cards: 'treasure', atMost: 3 };

    const game = acting([step], [{ treasures: ['p3', 'p4'] }, { treasures: ['p9', 'p2'] }]);

    expect(game.collection(0)).toEqual(['treasure p4', 'treasure p2']);
  });

  it('is over without a question if you have nothing to give', () => {
    expect(acting([{ ...swap, may: true }], [{}, { treasures: ['p1', 'p2'] }]).all('ChoiceAsked')).toEqual(
      [],
    );
  });
});

describe('discard', () => {
  it('reaches only treasures of at most atMost points', () => {
    const game = acting(
      [{ do: 'discard', cards: 'treasure', count: 'all', atMost: 5 }],
      [{ treasures: ['p6', 'p5'] }, {}],
    );

    expect(game.collection(0)).toEqual(['treasure p6']);
  });
});

describe('hide', () => {
  it('turns treasures into secrets, in their slots', () => {
    const game = acting([{ do: 'hide', count: 'all', atMost: 4 }], [{ treasures: ['p4', 'p5'] }, {}]);

    expect(game.collection(0)).toEqual(['secret p4', 'treasure p5']);
    expect(game.seat(0)).toMatchObject({ visibleScore: 5, score: 9 });
  });
});

describe('take', () => {
  it('brings a card from the discards, the oldest of equal ones', () => {
    const game = acting([{ do: 'take', cards: 'discards' }], [{}, {}], { discards: ['p2', 'p3', 'p2'] });
    expect(game.choices).toEqual(['p2', 'p3']);

    expect(game.pick('p2').discards).toEqual(['p3', 'p2', 'act']);
    expect(game.seat(0).hand).toEqual(['p2']);
  });

  it('can give discards to another seat', () => {
    const game = acting([{ do: 'take', cards: 'discards', to: 'opponent' }], [{}, {}], { discards: ['p2'] });

    expect(game.seat(1).hand).toEqual(['p2']);
  });

  it('moves cards from hand to hand', () => {
    const game = trapped(
      [{ do: 'take', cards: 'hand', to: 'victim', count: 2 }],
      [{ hand: ['p1', 'p2', 'p3'] }, {}],
    );

    expect(handSizes(game.pick('p3').pick('p1'))).toEqual([1, 2]);
    expect(game.seat(1).hand).toEqual(['p1', 'p3']);
  });
});
