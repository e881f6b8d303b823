import { acting, position, trapped } from '../../../support/ninjitsu.js';

const drawers = (game) => game.all('CardDrawn').map(({ seat }) => seat);
const three = { treasures: ['p1', 'p2', 'p3'] };

describe('the seats of a step', () => {
  it.each([
    [undefined, [0]],
    ['you', [0]],
    ['victim', [1]],
    ['opponents', [1, 2]],
    ['everyone', [0, 1, 2]],
  ])('for `of: %s` are %j', (of, seats) => {
    expect(drawers(trapped([{ do: 'draw', of }], [{}, {}, {}]))).toEqual(seats);
  });

  it.each([
    ['opponent', [1, 2]],
    ['anyone', [0, 1, 2]],
  ])('for `of: %s` are one of %j, as you choose', (of, seats) => {
    const game = acting([{ do: 'draw', of }], [{}, {}, {}]);
    expect(game.choices).toEqual(seats);

    expect(drawers(game.chooseSeat(2))).toEqual([2]);
  });

  it('start at you and go round', () => {
    const cards = { gift: { action: [{ do: 'skip', of: 'everyone' }] } };

    const game = position({ cards, seats: [{}, { hand: ['gift'] }, {}] })
      .draw()
      .play('gift');

    expect(game.all('SkipImposed').map(({ seat }) => seat)).toEqual([1, 2, 0]);
  });

  it('leave out those with no candidate', () => {
    const game = acting(
      [{ do: 'discard', cards: 'treasure', of: 'anyone' }],
      [{}, three, { secrets: ['p1'] }, three],
    );

    expect(game.choices).toEqual([1, 3]);
  });

  it('are fixed when it begins, while each seat has its candidates listed again', () => {
    const plant = { points: 1, trap: [{ do: 'hide', of: 'opponents', count: 'all' }] };
    const seats = [{}, { secrets: ['plant'] }, { treasures: ['p2'] }, { treasures: ['p3'], secrets: ['p4'] }];

    const game = acting([{ do: 'steal', cards: 'secret', of: 'opponents', count: 'all' }], seats, {
      cards: { plant },
    });

    expect(game.collection(2)).toEqual(['secret p2']);
    expect(game.collection(3)).toEqual([]);
  });
});

describe('the questions of a step', () => {
  it('come in order: accept, receiver, cards', () => {
    const step = { do: 'move', cards: 'treasure', to: 'opponent', may: true };

    const game = acting([step], [three, {}, {}]).accept().chooseSeat(2).pick(3);

    expect(game.all('ChoiceAsked').map(({ kind }) => kind)).toEqual(['accept', 'receiver', 'slot']);
    expect(game.collection(2)).toEqual(['treasure p3']);
  });

  it('let you decline one step and go on to the next', () => {
    const game = acting([{ do: 'skip', of: 'opponent', may: true }, { do: 'draw' }], [{}, {}, {}]).decline();

    expect(game.all('SkipImposed')).toEqual([]);
    expect(drawers(game)).toEqual([0]);
  });

  it('are not asked if the step can reach nobody', () => {
    expect(acting([{ do: 'reveal', of: 'opponent', may: true }], [{}, {}]).all('ChoiceAsked')).toEqual([]);
  });

  it('are not asked of one seat or one slot', () => {
    const game = acting([{ do: 'move', cards: 'treasure', to: 'opponent' }], [{ treasures: ['p1'] }, {}]);

    expect(game.all('ChoiceAsked')).toEqual([]);
    expect(game.collection(1)).toEqual(['treasure p1']);
  });

  it('are asked of a hand of equal cards', () => {
    const game = acting([{ do: 'discard', cards: 'hand', count: 2 }], [{ hand: ['p1', 'p1', 'p1'] }, {}]);

    expect(game.choices).toEqual(['p1']);
    expect(game.pick('p1').choices).toEqual(['p1']);
  });
});

describe('picking', () => {
  const discard = { do: 'discard', cards: 'treasure', of: 'opponent' };

  it('goes one card at a time, and the verb is applied once all are picked', () => {
    const game = acting([{ ...discard, count: 2 }], [{}, three]).pick(3);
    expect(game.choices).toEqual([1, 2]);
    expect(game.discards).toEqual([]);

    expect(game.pick(1).discards).toEqual(['p3', 'p1', 'act']);
  });

  it('takes all, in their order, if there are no more than the count', () => {
    const steps = [
      { ...discard, count: 3 },
      { do: 'discard', cards: 'hand', count: 2 },
    ];

    const game = acting(steps, [{ hand: ['p9', 'p8'] }, { treasures: ['p3', 'p1', 'p2'] }]);

    expect(game.discards).toEqual(['p3', 'p1', 'p2', 'p8', 'p9', 'act']);
  });

  it('starts afresh for each seat', () => {
    const game = acting([{ ...discard, of: 'opponents', count: 2 }], [{}, three, three])
      .pick(1)
      .pick(2);

    expect(game.choices).toEqual([4, 5, 6]);
    expect(game.pick(4).pick(6).collection(2)).toEqual(['treasure p2']);
  });

  it.each([
    [undefined, 0],
    ['you', 0],
    ['victim', 1],
    ['owner', 2],
  ])('with `by: %s` falls to seat %i, in its turn or not', (by, seat) => {
    const game = trapped([{ ...discard, by }], [{}, {}, three]);

    expect(game.asked).toBe(seat);
    expect(game.view().active).toBe(0);
  });

  it('by chance goes by index among those left, with a stream for each pick', () => {
    const game = acting([{ ...discard, by: 'chance', count: 2 }], [{}, three], { rolls: [1, 1] });

    expect(game.bounds).toEqual([3, 2]);
    expect(game.all('SlotPicked')).toEqual([
      { seat: null, of: 1, slot: 2, stream: 0 },
      { seat: null, of: 1, slot: 3, stream: 1 },
    ]);
  });

  it('uses no chance if all are picked', () => {
    expect(acting([{ ...discard, by: 'chance', count: 3 }], [{}, three]).bounds).toEqual([]);
  });

  it("from another seat's hand is blind", () => {
    const seats = [{ hand: ['p5', 'p6'] }, { hand: ['p3', 'p1', 'p2'] }];

    const game = acting([{ do: 'discard', cards: 'hand', of: 'everyone' }], seats, { rolls: [2] }).pick('p6');

    expect(game.discards).toEqual(['p6', 'p3', 'act']);
  });
});
