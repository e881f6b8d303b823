import { whyRefused } from '../../../support/deck-files.js';
import { acting, position } from '../../../support/ninjitsu.js';

const draw = [{ do: 'draw' }];
const TABLE = [
  { treasures: ['p2', 'p2', 'p2', 'p7'], secrets: ['p1'] },
  { treasures: ['p4'], hand: ['p1', 'p1'] },
  { treasures: ['p9', 'p1'], secrets: ['p1', 'p1'] },
  { hand: ['p1', 'p1'] },
];

it.each([
  [{ number: 'your-points' }, 13],
  [{ number: 'your-points', matching: { atMost: 3 } }, 6],
  [{ number: 'your-highest' }, 7],
  [{ number: 'your-lowest' }, 2],
  [{ number: 'your-pairs' }, 1],
  [{ number: 'your-values' }, 2],
  [{ number: 'your-cards' }, 5],
  [{ number: 'all-secrets' }, 3],
  [{ number: 'all-treasures', matching: { parity: 'odd' } }, 3],
  [{ number: 'most-treasures' }, 2],
  [{ number: 'fewest-secrets' }, 0],
  [{ number: 'players' }, 4],
  [{ number: 'highest-score' }, 10],
  [{ number: 'lowest-score' }, 0],
  [{ number: 'once', change: 'subtract' }, -1],
])('%j comes to %i', (fields, number) => {
  expect(acting([{ do: 'remember', ...fields }], TABLE).all('NumberKept')).toEqual([{ card: 'act', number }]);
});

it.each([
  [{ per: 'your-points', perEvery: 4 }, 3],
  [{ per: 'all-treasures', perLimit: 2 }, 2],
  [{ if: { count: 'your-score', above: 'highest-score', margin: 3 } }, 1],
  [{ if: { count: 'your-score', above: 'highest-score', margin: 4 } }, 0],
  [{ if: { count: 'your-secrets', equalTo: 'your-pairs', parity: 'odd' } }, 1],
  [{ if: { anyOf: ['behind', 'your-turn'] } }, 1],
  [{ if: { allOf: ['behind', 'your-turn'] } }, 0],
  [{ if: { noneOf: ['behind', 'did'] } }, 1],
])('a draw with %j gives %i', (fields, count) => {
  expect(acting([{ do: 'draw', ...fields }], TABLE).hand(0)).toHaveLength(count);
});

it.each([
  [{ of: 'left' }, [3, 1]],
  [{ of: 'next' }, [3, 3]],
  [{ of: 'right' }, [3, 3]],
  [{ of: 'neighbours' }, [3, 3, 1]],
  [{ of: 'rest' }, [3, 2, 1]],
  [{ of: 'opponents', most: 'their-hand' }, [3, 3, 1]],
  [{ of: 'anyone', fewest: 'their-treasures' }, [3, 3]],
  [{ of: 'everyone', who: { count: 'their-secrets', atLeast: 1 } }, [3, 0, 2]],
])('after a reversal and a step on the next seat, %j reaches %j', (fields, seats) => {
  const game = acting([{ do: 'reverse' }, { do: 'skip', of: 'next' }, { do: 'skip', ...fields }], TABLE);

  expect(game.all('SkipImposed').map(({ seat }) => seat)).toEqual(seats);
});

it('a die gives the number that later steps use', () => {
  const game = acting(
    [
      { do: 'roll', sides: 4 },
      { do: 'draw', per: 'remembered' },
    ],
    [{}, {}],
    { rolls: [2] },
  );

  expect([game.bounds, game.hand(0).length]).toEqual([[4], 3]);
});

it.each([
  ['half', 1],
  ['half-up', 2],
])('%s of three cards is %i', (count, gone) => {
  const game = acting(
    [{ do: 'discard', cards: 'hand', of: 'opponent', count }],
    [{}, { hand: ['p1', 'p2', 'p3'] }],
    { rolls: [0, 0] },
  );

  expect(game.hand(1)).toHaveLength(3 - gone);
});

it('a comparison is fixed as its step begins', () => {
  const game = acting(
    [{ do: 'discard', cards: 'treasure', of: 'everyone', count: 'all', equalTo: 'your-highest' }],
    [{ treasures: ['p2', 'p7'] }, { treasures: ['p2', 'p7'] }],
  );

  expect([game.collection(0), game.collection(1)]).toEqual([['treasure p2'], ['treasure p2']]);
});

it('two seats swap all their secrets, even if one has none', () => {
  const game = acting(
    [{ do: 'swap', cards: 'secret', of: 'opponent', count: 'all' }],
    [{}, { secrets: ['p2', 'p3'] }],
  );

  expect([game.collection(0, 0), game.collection(1)]).toEqual([['secret p2', 'secret p3'], []]);
});

it('`treasureIf` leaves the card to be a secret', () => {
  const cards = { crown: { points: 12, treasureIf: 'behind' } };
  const ways = (other) =>
    position({ cards, seats: [{ hand: ['crown'] }, other] }).moves.flatMap(({ as }) => as ?? []);

  expect([ways({}), ways({ treasures: ['p1'] })]).toEqual([['secret'], ['treasure', 'secret']]);
});

it.each([
  [{ happened: 'robbed', during: 'since-your-turn' }, 1],
  [{ happened: 'robbed' }, 0],
  [{ happened: 'steal', for: 'opponents', during: 'last-turn' }, 1],
  [{ happened: 'secret', during: 'last-turn' }, 1],
  [{ happened: 'secret', during: 'since-your-turn' }, 0],
  [{ happened: 'action' }, 1],
])('after a secret and its theft, a draw if %j gives %i', (test, count) => {
  const cards = { grudge: { action: [{ do: 'draw', if: test }] } };
  const game = position({ cards, seats: [{ hand: ['grudge', 'p2'] }, {}] });

  expect(game.play('p2', 'secret').steal(1).play('grudge').hand(0)).toHaveLength(count);
});

it('the winner of a bid has to play the card that it kept', () => {
  const steps = [
    { do: 'bid', keep: 'winner' },
    { do: 'have', of: 'winner', steps: [{ do: 'play', cards: 'it', as: 'treasure' }] },
  ];
  const game = acting(steps, [{ hand: ['p3'] }, { hand: ['p7'] }]);

  expect([game.discards, game.asked, game.moves]).toEqual([
    ['p3'],
    1,
    [{ type: 'play', card: 'p7', as: 'treasure' }],
  ]);
});

it('`only` compares the cards called `it` across seats', () => {
  const steps = [
    { do: 'reveal', cards: 'hand', of: 'everyone' },
    { do: 'discard', cards: 'it', only: 'lowest' },
  ];

  expect(acting(steps, [{ hand: ['p3'] }, { hand: ['p7'] }]).discards).toEqual(['p3', 'act']);
});

describe('steps inside steps', () => {
  it('go round each seat of each level, and then on', () => {
    const inner = { do: 'repeat', count: 2, steps: [{ do: 'draw', of: 'them' }] };
    const game = acting(
      [{ do: 'for', of: 'opponents', steps: [inner, { do: 'skip', of: 'them' }] }, ...draw],
      [{}, {}, {}],
    );

    expect(
      game.events.flatMap(({ type, data }) =>
        /CardDrawn|SkipImposed/.test(type) ? `${type[0]}${data.seat}` : [],
      ),
    ).toEqual(['C1', 'C1', 'S1', 'C2', 'C2', 'S2', 'C0']);
  });

  it('ask before each round of a `repeat` that may be done', () => {
    const game = acting([{ do: 'repeat', may: true, steps: draw }], [{}, {}]);

    expect(game.accept().accept().decline()).toMatchObject({ asked: 1 });
    expect(game.hand(0)).toHaveLength(2);
  });

  it('go on for the others when a seat leaves in the middle of a `have`', () => {
    const game = acting(
      [{ do: 'have', of: 'opponents', steps: [{ do: 'play' }] }, ...draw],
      [{}, { hand: ['p2'] }, { hand: ['p3'] }],
    );

    game.leave(1).play('p3', 'treasure');

    expect([game.collection(2), game.hand(0)]).toEqual([['treasure p3'], ['p1']]);
  });
});

describe('a filter on hidden cards', () => {
  const offer = [{ do: 'discard', cards: 'hand', atLeast: 5, orFewer: true }];

  it('with `orFewer` asks whether or not a card passes', () => {
    const [able, unable] = ['p7', 'p2'].map((card) => acting(offer, [{ hand: [card, 'p1'] }, {}]));

    expect([able.choices, unable.choices]).toEqual([['p7', 'decline'], ['decline']]);
    expect(able.view(1)).toEqual(unable.view(1));
  });

  it('shows all the card that it finds in the deck', () => {
    const game = acting([{ do: 'take', cards: 'deck', top: 'all', atLeast: 5, orFewer: true }], [{}, {}], {
      deck: ['p1', 'p6', 'p9'],
    });

    expect(game.pick('p9').all('CardSent', 1)).toMatchObject([{ card: 'p9' }]);
  });

  it('with `tell` takes what passes, and shows nothing else', () => {
    const game = acting(
      [{ do: 'take', cards: 'hand', of: 'next', only: 'highest', tell: true }],
      [{}, { hand: ['p2', 'p8'] }, {}],
    );

    expect(game.hand(0)).toEqual(['p8']);
    expect(game.story(2).join()).not.toContain('P2');
  });

  it('finds cards by the points that were named', () => {
    const steps = [
      { do: 'name', what: 'points' },
      { do: 'take', cards: 'hand', of: 'opponent', count: 'all', named: true },
    ];
    const game = acting(steps, [{}, { hand: ['p4', 'twin', 'p5'] }], { cards: { twin: { points: 4 } } });

    expect(game.labels.filter((label) => label === 'Points: 4')).toHaveLength(1);
    expect(game.option(game.labels.indexOf('Points: 4')).hand(0)).toEqual(['p4', 'twin']);
  });

  it.each([
    '{ do: discard, cards: hand, atLeast: 5 }',
    '{ do: discard, cards: hand, atLeast: 5, orFewer: true, count: 2 }',
    '{ do: discard, cards: hand, of: opponent, atLeast: 5, orFewer: true }',
    '{ do: take, cards: deck, top: 3, has: trap, tell: true }',
    '{ do: discard, cards: hand, atLeast: 5, tell: true, count: half }',
  ])('is refused in %s', (step) => {
    expect(whyRefused(`action: [${step}]`)).toMatch(/would give them away/);
  });
});

it('an open hand is shown again after another effect has come between', () => {
  const cards = { pause: { action: [{ do: 'skip', may: true }] } };
  const game = acting([{ do: 'play', count: 2, open: true }], [{ hand: ['pause', 'p5'] }, {}], { cards });

  game.play('pause').decline();

  expect(game.all('CardsShown', 1).map(({ shown }) => shown)).toEqual([['p5', 'pause'], ['p5']]);
});
