import { whyRefused } from '../../../support/deck-files.js';
import { position } from '../../../support/ninjitsu.js';

const aimed = (...steps) => ({ reaction: { to: ['action'], onYou: true, steps } });
const storm = {
  action: [
    { do: 'discard', cards: 'treasure', of: 'opponents' },
    { do: 'skip', of: 'opponents' },
    { do: 'draw' },
  ],
};

describe('an answer to an action that hits two seats', () => {
  const answered = (answer) =>
    position({
      cards: { storm, answer },
      seats: [{ hand: ['storm'] }, { hand: ['answer'], treasures: ['p2'] }, { treasures: ['p3'] }],
    })
      .play('storm')
      .react('answer');
  const outcome = (game) => [
    game.collection(1),
    game.collection(2),
    game.all('SkipImposed').map(({ seat }) => seat),
    game.hand(0),
  ];

  it('ends it for all with `cancel`, and `it` is the action', () => {
    const game = answered(aimed({ do: 'cancel' }, { do: 'take', cards: 'it' }));

    expect(outcome(game)).toEqual([['treasure p2'], ['treasure p3'], [], []]);
    expect(game.hand(1)).toEqual(['storm']);
  });

  it('spares one seat in every step with `dodge`', () => {
    expect(outcome(answered(aimed({ do: 'dodge' })))).toEqual([['treasure p2'], [], [2], ['p1']]);
  });

  it('lets it go on without either', () => {
    expect(outcome(answered(aimed({ do: 'draw' })))).toEqual([[], [], [1, 2], ['p1']]);
  });
});

it('`redirect` passes the step, and `them`, to another seat', () => {
  const mug = {
    action: [
      { do: 'steal', cards: 'treasure', of: 'opponent' },
      { do: 'skip', of: 'them' },
    ],
  };
  const game = position({
    cards: { mug, answer: aimed({ do: 'redirect', of: 'next' }) },
    seats: [{ hand: ['mug'] }, { hand: ['answer'], treasures: ['p2'] }, { treasures: ['p3'] }],
  });

  game.play('mug').chooseSeat(1).react('answer');

  expect([game.collection(0), game.all('SkipImposed')]).toEqual([['treasure p3'], [{ seat: 2 }]]);
});

it('an action that is turned back does not show its new player what the old one saw', () => {
  const seer = {
    action: [
      { do: 'peek', cards: 'deck' },
      { do: 'skip', of: 'opponent' },
      { do: 'draw', may: true },
    ],
  };
  const game = position({
    cards: { seer, answer: aimed({ do: 'redirect', of: 'them' }) },
    seats: [{ hand: ['seer'] }, { hand: ['answer'] }],
    deck: ['p9', 'p1'],
  });

  game.play('seer').react('answer');

  expect(game.asked).toBe(1);
  expect(JSON.stringify(game.view(1))).not.toContain('p9');
});

it('a thief can cancel the trap that it springs', () => {
  const cards = { snare: { trap: [{ do: 'skip' }] }, answer: { reaction: { to: ['trap'] } } };
  const game = () => position({ cards, seats: [{ hand: ['answer'] }, { secrets: ['snare'] }] }).steal(1);

  expect(game().react('answer')).toMatchObject({ discards: ['snare', 'answer'] });
  expect([game().react('answer').all('SkipImposed'), game().pass().all('SkipImposed')]).toEqual([
    [],
    [{ seat: 0 }],
  ]);
});

it('a draw can be answered', () => {
  const game = () =>
    position({ cards: { answer: { reaction: { to: ['draw'] } } }, seats: [{}, { hand: ['answer'] }] }).draw();

  expect([game().react('answer').hand(0), game().pass().hand(0)]).toEqual([[], ['p1', 'p1']]);
});

describe.each(['automatic', 'claim'] as const)('a win under `victory: %s`', (victory) => {
  const announced = (steps) => {
    const cards = { answer: { reaction: { to: ['win'], steps } } };
    const game = position({
      cards,
      victory,
      seats: [{ treasures: ['p10', 'p9', 'p2'] }, { hand: ['answer'] }],
    });
    return victory === 'claim' ? game.claim() : game;
  };

  it('stands if it is not answered, or the answer leaves the points', () => {
    expect(announced(undefined).pass().ending.standings[0]).toEqual([0]);
    expect(announced([{ do: 'draw' }]).react('answer').ending.standings[0]).toEqual([0]);
  });

  it.each([[{ do: 'cancel' }], [{ do: 'discard', cards: 'treasure', of: 'them', only: 'lowest' }]])(
    'is stopped by %j',
    (step) => {
      const game = announced([step]).react('answer');

      expect([game.ending, game.asked]).toEqual([null, victory === 'claim' ? 1 : 0]);
    },
  );
});

it('a reaction can copy the action that it answers', () => {
  const cards = {
    feast: { action: [{ do: 'draw' }] },
    echo: { reaction: { to: ['action'], steps: [{ do: 'copy', cards: 'it' }] } },
  };
  const game = position({ cards, seats: [{ hand: ['feast'] }, { hand: ['echo'] }] })
    .play('feast')
    .react('echo');

  expect([game.hand(0), game.hand(1)]).toEqual([['p1'], ['p1']]);
});

it.each([
  ['reaction: { to: action, steps: [{ do: dodge }] }', /onYou/],
  ['reaction: { to: win, atLeast: 3 }', /no face-up card/],
  ['reaction: { to: treasure, onYou: true }', /aimed at a seat/],
])('refuses %s', (fields, reason) => {
  expect(whyRefused(fields)).toMatch(reason);
});
