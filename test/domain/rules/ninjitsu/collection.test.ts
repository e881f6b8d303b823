import { acting, position, trapped } from '../../../support/ninjitsu.js';

const cards = {
  key: { points: 3, key: { base: 1, plus: 2, per: 'your-secrets' } },
  chest: { points: 2, chest: [{ bonus: 5 }] },
  statue: { points: 4, permanent: [{ bonus: 1 }] },
  wall: { permanent: [{ protects: 'treasure' }] },
  moat: { permanent: [{ protects: 'permanent' }] },
  gloves: { points: 1, chest: [{ trapProof: true }] },
};
const seatWith = (seat, more = {}) =>
  position({ cards: { ...cards, ...more }, seats: [seat, { secrets: ['p1'] }] });

describe('a secret', () => {
  it('is worth its points, or nothing if it has none, and is in no visible score', () => {
    expect(seatWith({ secrets: ['p7', 'blank'] }).seat(0)).toMatchObject({ score: 7, visibleScore: 0 });
  });

  it('is out of the reach of effects on treasures, even if it was one', () => {
    const steps = [
      { do: 'hide', of: 'opponent' },
      { do: 'discard', cards: 'treasure', of: 'opponent' },
    ];

    expect(acting(steps, [{}, { treasures: ['p2'] }]).collection(1)).toEqual(['secret p2']);
  });

  it('is reached by effects on the collection', () => {
    expect(acting([{ do: 'discard', cards: 'collection' }], [{ secrets: ['p2'] }, {}]).collection(0)).toEqual(
      [],
    );
  });

  it('turns up as a treasure, never as a permanent, or is discarded if it has no points', () => {
    const game = acting([{ do: 'reveal', count: 'all' }], [{ secrets: ['statue', 'wall'] }, {}], { cards });

    expect(game.collection(0)).toEqual(['treasure statue']);
    expect(game.discards).toEqual(['wall', 'act']);
  });
});

describe('a key', () => {
  it('is worth its formula as a secret, and only then', () => {
    const { collection, score } = seatWith({ treasures: ['key'], secrets: ['key', 'blank'] }).seat(0);

    expect(collection.map(({ worth }) => worth)).toEqual([3, 5, 0]);
    expect(score).toBe(8);
  });

  it.each([
    ['your-secrets', 2],
    ['your-treasures', 3],
    ['your-permanents', 4],
    ['your-hand', 5],
    ['opponents-secrets', 1],
  ])('counts %s', (per, count) => {
    const seat = {
      secrets: ['counter', 'blank'],
      treasures: Array(3).fill('p1'),
      permanents: Array(4).fill('wall'),
      hand: Array(5).fill('p1'),
    };

    const game = seatWith(seat, { counter: { key: { base: 10, plus: -3, per } } });

    expect(game.seat(0).score).toBe(3 + 10 - 3 * count);
  });
});

describe('ongoing effects', () => {
  it('work in a chest only while it is a treasure', () => {
    expect(seatWith({ treasures: ['chest'] }).seat(0).visibleScore).toBe(7);
    expect(seatWith({ secrets: ['chest'], hand: ['chest'] }).seat(0).score).toBe(2);
  });

  it('work for whoever holds the chest', () => {
    const game = acting(
      [{ do: 'steal', cards: 'treasure', of: 'opponent' }],
      [{}, { treasures: ['chest'] }],
      { cards },
    );

    expect(game.view().seats.map(({ score }) => score)).toEqual([7, 0]);
  });

  it('work in a permanent only while it is one, and then its points do not count', () => {
    expect(seatWith({ permanents: ['statue'] }).seat(0).score).toBe(1);
    expect(seatWith({ treasures: ['statue'] }).seat(0).score).toBe(4);
  });

  it('add up', () => {
    const lots = { permanent: [{ bonus: 2, per: 'your-hand' }, { target: -4 }, { extraDraw: 2 }] };

    const game = seatWith({ permanents: ['lots', 'lots'], hand: ['p1', 'p1', 'p1'] }, { lots });

    expect(game.seat(0)).toMatchObject({ visibleScore: 12, target: 13, drawSize: 6 });
    expect(game.draw().seat(0).handSize).toBe(9);
  });

  it('never bring a target below 1', () => {
    const game = seatWith({ permanents: ['easy'] }, { easy: { permanent: [{ target: -50 }] } });

    expect(game.seat(0).target).toBe(1);
    expect(game.ending).toBeNull();
  });

  it('give extra cards to the draw move alone', () => {
    const game = acting([{ do: 'draw' }], [{ permanents: ['more'] }, {}], {
      cards: { more: { permanent: [{ extraDraw: 3 }] } },
    });

    expect(game.seat(0).handSize).toBe(1);
  });

  it('keep a trap-proof thief from traps', () => {
    const game = trapped([{ do: 'skip' }], [{ treasures: ['gloves'] }, {}], { cards });

    expect(game.seat(0).skips).toBe(0);
    expect(game.all('TrapAvoided')).toEqual([{ seat: 0, slot: 2, card: 'trap', reason: 'trap-proof' }]);
  });

  it('judge trap-proofing once the stolen card has arrived', () => {
    const dud = { points: 1, chest: [{ trapProof: true }], trap: [{ do: 'skip' }] };

    expect(
      position({ cards: { dud }, seats: [{}, { secrets: ['dud'] }] })
        .steal(1)
        .all('TrapTriggered'),
    ).toEqual([]);
  });
});

describe('a protected card', () => {
  const guarded = { treasures: ['p5'], permanents: ['wall'] };

  it.each(['steal', 'discard', 'move', 'swap'])('is out of the reach of %s', (verb) => {
    const game = acting([{ do: verb, cards: 'treasure', of: 'opponent' }], [{ treasures: ['p1'] }, guarded], {
      cards,
    });

    expect(game.collection(1)).toEqual(['treasure p5', 'permanent wall']);
  });

  it('is safe from its own holder too', () => {
    const game = acting([{ do: 'discard', cards: 'collection', count: 'all' }], [guarded, {}], { cards });

    expect(game.collection(0)).toEqual(['treasure p5']);
  });

  it('can protect itself', () => {
    const game = acting([{ do: 'discard', cards: 'permanent' }], [{ permanents: ['moat'] }, {}], { cards });

    expect(game.collection(0)).toEqual(['permanent moat']);
  });

  it('can be turned down, and a secret is never protected', () => {
    const game = acting([{ do: 'hide' }], [guarded, {}], { cards });

    expect(game.steal(1).collection(1)).toEqual(['treasure p5']);
  });

  it('is marked in the table', () => {
    const { collection } = seatWith({ ...guarded, secrets: ['p1'] }).seat(0, 'spectator');

    expect(collection.map((placed) => placed.protected)).toEqual([true, false, false]);
  });
});

describe("a sister game's card", () => {
  const guests = {
    cannon: { points: 3, action: [{ do: 'discard', cards: 'collection', of: 'opponent', count: 'all' }] },
    mine: { points: 2, trap: [{ do: 'skip' }], permanent: [{ bonus: 9 }] },
  };

  it('never reaches a secret', () => {
    const game = position({ guests, seats: [{ hand: ['cannon'] }, { treasures: ['p1'], secrets: ['p2'] }] });

    expect(game.play('cannon').collection(1)).toEqual(['secret p2']);
  });

  it('is worth its points as a secret, with no effect', () => {
    expect(position({ guests, seats: [{ secrets: ['mine'] }, {}] }).seat(0).score).toBe(2);
  });

  it('fires its trap like any other', () => {
    expect(
      position({ guests, seats: [{}, { secrets: ['mine'] }] })
        .steal(1)
        .seat(0).skips,
    ).toBe(1);
  });
});
