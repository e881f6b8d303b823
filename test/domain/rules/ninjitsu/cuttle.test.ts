import { cuttle } from '../../../../src/domain/rules/ninjitsu/decks/shipped/cuttle.js';
import { position } from '../../../support/ninjitsu.js';

const [A, TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, J, Q, K] = cuttle.cards.map(({ id }) => id);
const playing = (seats, rest = {}) => position({ ...rest, seats, decks: [cuttle] });

it('has four copies of each card, worth its number', () => {
  expect(cuttle.cards.map(({ id, copies, points }) => [id, copies, points])).toEqual(
    ['a', 2, 3, 4, 5, 6, 7, 8, 9, 10, 'j', 'q', 'k'].map((rank, index) => [
      `cuttle-${rank}`,
      4,
      index < 10 ? index + 1 : undefined,
    ]),
  );
});

it('the ace discards all treasures, and no secret or permanent', () => {
  const game = playing([
    { hand: [A], treasures: ['p2'] },
    { treasures: ['p3', 'p4'], secrets: ['p5'], permanents: [K] },
  ]).play(A);

  expect([game.collection(0), game.collection(1)]).toEqual([[], ['secret p5', `permanent ${K}`]]);
});

it('the two discards a permanent of an opponent', () => {
  expect(playing([{ hand: [TWO], permanents: [K] }, { permanents: [EIGHT] }]).play(TWO).discards).toEqual([
    EIGHT,
    TWO,
  ]);
});

it('the two cancels an action, and a two', () => {
  const answered = () =>
    playing([{ hand: [A, TWO] }, { hand: [TWO], treasures: ['p9'] }])
      .play(A)
      .react(TWO);

  expect([answered().pass().seat(1).score, answered().react(TWO).seat(1).score]).toEqual([9, 0]);
});

it('the three takes any discard', () => {
  expect(
    playing([{ hand: [THREE] }, {}], { discards: ['p7', 'p2'] })
      .play(THREE)
      .pick('p7')
      .hand(0),
  ).toEqual(['p7']);
});

it('the four makes an opponent discard two of their own choice', () => {
  const game = playing([{ hand: [FOUR] }, { hand: ['p1', 'p2', 'p3'] }])
    .play(FOUR)
    .pass();

  expect(game.waiting).toEqual([1]);
  expect(game.pick('p1').pick('p3').hand(1)).toEqual(['p2']);
});

it('the five discards one, and draws three', () => {
  expect(
    playing([{ hand: [FIVE, 'p8', 'p9'] }, {}])
      .play(FIVE)
      .pick('p8')
      .hand(0),
  ).toEqual(['p1', 'p1', 'p1', 'p9']);
});

it('the six discards all permanents', () => {
  const game = playing([
    { hand: [SIX], permanents: [K] },
    { treasures: ['p3'], permanents: [EIGHT, K] },
  ]).play(SIX);

  expect([game.collection(0), game.collection(1)]).toEqual([[], ['treasure p3']]);
});

it('the seven turns up two, plays one, and leaves the other on top', () => {
  const game = playing([{ hand: [SEVEN] }, {}], { deck: ['p2', 'p9', 'p4'] }).play(SEVEN);
  expect(game.view('spectator').deckTop.map(({ card }) => card)).toEqual(['p2', 'p9']);

  game.play('p9', 'treasure');

  expect([game.collection(0), game.view().deck]).toEqual([['treasure p9'], ['p2', 'p4']]);
});

it('the eight shows the opponents’ hands to its holder alone', () => {
  const game = playing([{ hand: [EIGHT, 'p1'] }, { hand: ['p2'] }, { hand: ['p3'] }]).play(
    EIGHT,
    'permanent',
  );

  expect([0, 1, 'spectator'].map((viewer) => game.view(viewer).seats.map(({ hand }) => hand))).toEqual([
    [['p1'], ['p2'], ['p3']],
    [null, ['p2'], null],
    [null, null, null],
  ]);
});

it('the nine returns a card, which cannot be played on the next turn', () => {
  const game = playing([{ hand: [NINE] }, { treasures: [TEN], secrets: ['p2'] }]).play(NINE);
  const canPlayIt = () => game.moves.some(({ card }) => card === TEN);

  expect([game.hand(1), canPlayIt()]).toEqual([[TEN], false]);
  game.draw().draw();
  expect(canPlayIt()).toBe(true);
});

it('the ten is only points', () => {
  const game = playing([{ hand: [TEN] }, {}]);

  expect(game.moves.flatMap(({ as }) => as ?? [])).toEqual(['treasure', 'secret']);
  expect(game.play(TEN, 'treasure').seat(0).score).toBe(10);
});

it('the jack steals a treasure, which a second jack steals back, and each gives it back as it goes', () => {
  const game = playing([{ hand: [J, TWO] }, { hand: [J], treasures: [TEN] }]);
  const scores = () => game.view().seats.map(({ score }) => score);

  game.play(J, 'permanent');
  expect(scores()).toEqual([10, 0]);
  game.play(J, 'permanent');
  expect(scores()).toEqual([0, 10]);
  game.play(TWO);
  expect(scores()).toEqual([10, 0]);
  game.draw().draw().leave(0);
  expect(game.discards).toContain(J);
});

it('the queen protects all but herself', () => {
  const game = playing([{ hand: [TWO] }, { treasures: [TEN], permanents: [Q, K] }]);

  expect(game.seat(1).collection.map((placed) => placed.protected)).toEqual([true, false, true]);
  expect(game.play(TWO).discards).toEqual([Q, TWO]);
});

it('the kings lower the target by 7, 11, 16 and 21, though never below 1', () => {
  const game = playing([1, 2, 3, 4].map((kings) => ({ permanents: Array(kings).fill(K) })));

  expect(game.view().seats.map(({ target }) => target)).toEqual([14, 10, 5, 1]);
});
