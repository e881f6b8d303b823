import { ENGLISH } from '../../../../src/domain/messages/english.js';
import { cardDefinitions } from '../../../../src/domain/rules/ninjitsu/decks/cards.js';
import { cardFaults } from '../../../support/deck-files.js';
import { deckOf, position } from '../../../support/ninjitsu.js';

const draw = [{ do: 'draw' }];
const sweep = { action: [{ do: 'discard', cards: 'collection', of: 'opponent', count: 'all' }] };
const grab = { action: [{ do: 'steal', cards: 'treasure', of: 'opponent' }] };

it('`others` passes the card itself by', () => {
  const keg = { points: 9, trap: [{ do: 'discard', cards: 'treasure', only: 'highest', others: true }] };
  const game = position({ cards: { keg }, seats: [{ treasures: ['p2', 'p5'] }, { secrets: ['keg'] }] }).steal(
    3,
  );

  expect(game.collection(0)).toEqual(['treasure p2', 'treasure keg']);
});

it('`draw-move` is not set off by a step that draws', () => {
  const cards = {
    toll: { permanent: [{ when: 'draw-move', for: 'opponents', steps: draw }] },
    feast: { action: draw },
  };
  const game = () => position({ cards, seats: [{ hand: ['feast'] }, { permanents: ['toll'] }] });

  expect([game().draw().hand(1), game().play('feast').hand(1)]).toEqual([['p1'], []]);
});

it('a trigger’s own condition tests the card that set it off', () => {
  const fan = { permanent: [{ when: 'treasure', for: 'everyone', if: { it: { atLeast: 5 } }, steps: draw }] };
  const drawn = (card) =>
    position({ cards: { fan }, seats: [{ hand: [card] }, { permanents: ['fan'] }] })
      .play(card, 'treasure')
      .hand(1);

  expect([drawn('p4'), drawn('p5')]).toEqual([[], ['p1']]);
});

describe('`shields`', () => {
  const cards = { guard: { permanent: [{ shields: 'collection' }] }, sweep };

  it('goes in place of a stolen secret, which stays unseen, and the turn is spent', () => {
    const game = position({ cards, seats: [{}, { secrets: ['p9'], permanents: ['guard'] }] }).steal(1);

    expect([game.collection(1, 0), game.discards, game.asked]).toEqual([['secret ?'], ['guard'], 1]);
  });

  it('saves one card of several', () => {
    const game = position({
      cards,
      seats: [{ hand: ['sweep'] }, { treasures: ['p9', 'p2'], permanents: ['guard'] }],
    });

    expect(game.play('sweep').collection(1)).toEqual(['treasure p9']);
  });
});

it('an attachment doubles its host, and follows it', () => {
  const cards = { leaf: { attach: { cards: 'treasure', times: 2, follows: true } }, grab };
  const game = position({ cards, seats: [{ hand: ['leaf'], treasures: ['p7'] }, { hand: ['grab'] }] });

  game.play('leaf', 'permanent').play('grab');

  expect([game.collection(1), game.seat(1).score]).toEqual([['treasure p7', 'permanent leaf'], 14]);
});

it('counters grow, score, and can end a card’s time', () => {
  const steps = [{ do: 'mark' }, { do: 'discard', cards: 'this', if: { count: 'counters', atLeast: 3 } }];
  const bonsai = {
    points: 1,
    chest: [
      { bonus: 1, per: 'counters' },
      { when: 'turn-start', steps },
    ],
  };
  const game = position({ cards: { bonsai }, seats: [{ treasures: ['bonsai'] }, {}] });

  expect([game.seat(0).score, game.draw().draw().seat(0).score, game.draw().draw().discards]).toEqual([
    2,
    3,
    ['bonsai'],
  ]);
});

it.each([
  [
    ['p1', 'p1'],
    ['action', 'secret'],
  ],
  [['p1'], ['secret']],
])('`playIf` rules an action out: against %j', (hand, ways) => {
  const rally = { playIf: { count: 'your-hand', below: 'smallest-hand' }, action: draw };
  const game = position({
    cards: { rally },
    seats: [{ hand: ['rally'] }, { hand }, { hand: ['p1', 'p2', 'p3'] }],
  });

  expect(game.moves.flatMap(({ as }) => as ?? [])).toEqual(ways);
});

it.each([
  [{ points: 1, trap: [{ do: 'place', cards: 'this', as: 'secret' }] }, 'trap[0].cards'],
  [{ action: [{ do: 'mark' }] }, 'action[0].do'],
  [{ points: 1, playIf: 'behind' }, 'playIf'],
])('refuses what could never happen: %j', (card, field) => {
  expect(cardFaults(card).map((fault) => fault.field)).toEqual([field]);
});

it('after a cancelled theft, `it` is the secret that was wanted, and is still hidden', () => {
  const answer = (step) => ({ reaction: { to: ['secret-theft'], steps: [{ do: 'cancel' }, step] } });
  const cards = { smoke: answer({ do: 'return', cards: 'it' }) };
  const game = position({ cards, seats: [{}, { hand: ['smoke'], secrets: ['p8', 'p9'] }] })
    .steal(2)
    .react('smoke');

  expect([game.hand(1), game.all('CardSent', 0)[0].card]).toEqual([['p9'], undefined]);
  expect(cardFaults(answer({ do: 'draw', per: 'its-points' }))).toMatchObject([
    { detail: expect.stringContaining('may be hidden') },
  ]);
});

it('a reaction turns a curse on its player, and only its victim is asked', () => {
  const steps = [{ do: 'cancel' }, { do: 'place', cards: 'it', as: 'curse', to: 'them' }];
  const cards = {
    hex: { curse: [{ bonus: -3 }] },
    mirror: { reaction: { to: ['curse'], onYou: true, steps } },
  };
  const game = position({ cards, seats: [{ hand: ['hex'] }, { hand: ['p1'] }, { hand: ['mirror'] }] }).curse(
    'hex',
    2,
  );

  expect(game.waiting).toEqual([2]);
  expect([game.react('mirror').collection(0), game.seat(0).score]).toEqual([['curse hex'], -3]);
});

it('`orFewer` lets its picker stop, at none too', () => {
  const redraw = {
    action: [
      { do: 'discard', cards: 'hand', count: 'all', orFewer: true },
      { do: 'draw', per: 'those' },
    ],
  };
  const game = () =>
    position({ cards: { redraw }, seats: [{ hand: ['redraw', 'p7', 'p8'] }, {}] }).play('redraw');

  expect(
    [game().decline(), game().pick('p8').decline(), game().pick('p8').pick('p7')].map((each) => each.hand(0)),
  ).toEqual([
    ['p7', 'p8'],
    ['p1', 'p7'],
    ['p1', 'p1'],
  ]);
});

it('`parity` selects odd or even points', () => {
  const odds = { action: [{ ...sweep.action[0], cards: 'treasure', parity: 'odd' }] };
  const game = position({
    cards: { odds, debt: { points: -3 } },
    seats: [{ hand: ['odds'] }, { treasures: ['p2', 'p5', 'debt'] }],
  });

  expect(game.play('odds').collection(1)).toEqual(['treasure p2']);
});

it('a `bound` attachment is discarded when its host is stolen', () => {
  const cards = { leaf: { attach: { cards: 'treasure', times: 2, bound: true } }, grab };
  const game = position({ cards, seats: [{ hand: ['leaf'], treasures: ['p7'] }, { hand: ['grab'] }] });

  expect([game.play('leaf', 'permanent').play('grab').discards, game.seat(1).score]).toEqual([
    ['leaf', 'grab'],
    7,
  ]);
});

it('`only` goes by what a treasure is worth with its attachments', () => {
  const cards = {
    leaf: { attach: { cards: 'treasure', times: 2, atMost: 5 } },
    tax: { action: [{ ...grab.action[0], only: 'highest' }] },
  };
  const game = position({ cards, seats: [{ hand: ['leaf'], treasures: ['p5', 'p8'] }, { hand: ['tax'] }] });

  expect(game.play('leaf', 'permanent').play('tax').collection(1)).toEqual(['treasure p5']);
});

it.each([
  ['highest', [[], ['treasure p8'], ['treasure p5']]],
  ['lowest', [['treasure p5', 'permanent leaf'], ['treasure p8'], []]],
])('`only: %s` among `it` goes by worth too, over all seats together', (only, collections) => {
  const mark = { do: 'pick', cards: 'treasure', of: 'everyone', count: 'all' };
  const cards = {
    leaf: { attach: { cards: 'treasure', times: 2, atMost: 5 } },
    tax: { action: [mark, { do: 'discard', cards: 'it', only }] },
  };
  const seats = [
    { hand: ['leaf'], treasures: ['p5'] },
    { hand: ['tax'], treasures: ['p8'] },
    { treasures: ['p5'] },
  ];
  const game = position({ cards, seats }).play('leaf', 'permanent').play('tax');

  expect([0, 1, 2].map((seat) => game.collection(seat))).toEqual(collections);
});

it('a reaction can answer every kind of move, and a protection can name every threat', () => {
  const to = [
    'action',
    'reaction',
    'treasure',
    'secret',
    'permanent',
    'curse',
    'secret-theft',
    'treasure-theft',
  ];
  const against = [
    'action',
    'curse',
    'steal',
    'move',
    'swap',
    'discard',
    'take',
    'return',
    'put',
    'peek',
    'reveal',
  ];

  expect(cardFaults({ reaction: { to: [...to, 'trap', 'draw', 'win'] } })).toEqual([]);
  expect(
    cardFaults({ permanent: [{ protects: 'you', against: [...against, 'hide', 'attach', 'skip'] }] }),
  ).toEqual([]);
});

it.each(['neighbours', 'opponents'])('a card’s text speaks of the cards of %s in the plural', (of) => {
  const action = [
    { do: 'pick', cards: 'treasure', of },
    { do: 'discard', cards: 'it' },
  ];

  expect(cardDefinitions(deckOf({ raid: { action } }), ENGLISH)[0]!.text).toMatch(/Discard those cards/);
});
