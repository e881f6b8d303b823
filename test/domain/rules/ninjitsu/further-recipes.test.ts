import { position } from '../../../support/ninjitsu.js';
import { FURTHER_RECIPES, recipeDeck } from '../../../support/recipes.js';

const cards = { grab: { action: [{ do: 'steal', cards: 'treasure', of: 'opponent' }, { do: 'draw' }] } };
const playing = (seats, rest = {}) =>
  position({ cards, ...rest, seats, decks: [recipeDeck(FURTHER_RECIPES).deck] });

it('Smoke Screen keeps actions and thefts off until its player’s next turn', () => {
  const game = playing([
    { hand: ['smoke-screen'], treasures: ['p5'], secrets: ['p6'] },
    { hand: ['grab', 'grab'] },
  ]);

  game.play('smoke-screen');
  expect(game.moves).not.toContainEqual({ type: 'steal', slot: 2 });
  expect(game.play('grab').collection(1)).toEqual([]);
  expect(game.draw().play('grab').pass().collection(1)).toEqual(['treasure p5']);
});

it('Mirror is asked only of the seat that is hit, and makes the action its own', () => {
  const game = playing([
    { hand: ['grab'], treasures: ['p9'] },
    { hand: ['p1'], treasures: ['p2'] },
    { hand: ['mirror'], treasures: ['p3'] },
  ]);

  expect(game.play('grab').chooseSeat(2).waiting).toEqual([2]);
  expect(game.prompt).toEqual({
    text: 'The action of Aiko is about to hit Cai. Will you react?',
    card: 'grab',
  });
  game.react('mirror');

  expect([game.collection(2), game.hand(2), game.hand(0)]).toEqual([
    ['treasure p9', 'treasure p3'],
    ['p1'],
    [],
  ]);
  expect([game.discards, game.asked]).toEqual([['mirror', 'grab'], 1]);
});

it('Hermit is worth more alone', () => {
  const scoreWith = (secrets) => playing([{ secrets }, {}]).seat(0).score;

  expect([scoreWith(['hermit']), scoreWith(['hermit', 'p1'])]).toEqual([9, 3]);
});

it('Trade Up steals what is worth less than the discard, from the seat with most treasures', () => {
  const game = playing([{ hand: ['trade-up', 'p5'] }, { treasures: ['p1'] }, { treasures: ['p4', 'p5'] }]);

  expect(game.play('trade-up').collection(0)).toEqual(['treasure p4']);
});

it('Amnesty leaves each choice to its seat', () => {
  const game = playing([{ hand: ['amnesty', 'p5'] }, { hand: ['p6', 'p7'] }])
    .play('amnesty')
    .pass()
    .decline();

  expect(game.asked).toBe(1);
  game.accept().pick('p7');

  expect([game.hand(0), game.hand(1)]).toEqual([['p5'], ['p1', 'p1', 'p6']]);
});

it('Treasure Hunt stops at the first high card', () => {
  const game = playing([{ hand: ['treasure-hunt'] }, {}], { deck: ['p2', 'p3', 'p8', 'p9'] }).play(
    'treasure-hunt',
  );

  expect([game.hand(0), game.discards]).toEqual([['p8'], ['p2', 'p3', 'treasure-hunt']]);
});

it.each([
  ['p9', ['treasure p4']],
  ['p5', []],
  ['p2', []],
])('Duel shows no bid before the last, and %s against a 5 steals %j', (bid, stolen) => {
  const game = playing([{ hand: ['duel', bid, 'p1'] }, { hand: ['p5', 'p6'], treasures: ['p4'] }]);

  game.play('duel').pick(bid);
  expect(JSON.stringify([game.view(1).effects, game.all('CardPicked', 1), game.discards])).not.toContain(bid);
  game.pick('p5');
  if (stolen.length > 0) game.pass();

  expect([game.collection(0), game.discards]).toEqual([stolen, [bid, 'p5', 'duel']]);
});

it('Night Raid keeps up to 10 points, and loses all beyond that', () => {
  const raid = () =>
    playing([{ hand: ['night-raid'] }, {}], { deck: ['p4', 'p6', 'p1'] })
      .play('night-raid')
      .accept();

  expect([raid().decline().hand(0), raid().accept().hand(0)]).toEqual([['p4', 'p6'], []]);
});

it('Ransom asks only a seat that can pay', () => {
  const ransom = (hand) => playing([{ hand: ['ransom'] }, { hand, treasures: ['p9'] }]).play('ransom');

  expect(ransom([]).collection(1)).toEqual([]);
  expect(ransom(['p2', 'p3']).option(0).pass().hand(0)).toEqual(['p2', 'p3']);
});

it('Regift lays the curse in its player’s collection', () => {
  const game = playing([{ hand: ['hex'] }, { hand: ['regift'] }], {
    cards: { hex: { curse: [{ bonus: -1 }] } },
  });

  expect(game.curse('hex', 1).react('regift').collection(0)).toEqual(['curse hex']);
});

it('Bonsai grows by a point each turn', () => {
  expect(
    playing([{ permanents: ['bonsai'] }, {}])
      .draw()
      .draw()
      .seat(0).score,
  ).toBe(2);
});
