import type { Card } from '../../../../src/domain/rules/ninjan/cards.js';
import { NinjanGame } from '../../../support/ninjan.js';

const picked = (picks: Card[], piles?: (Card | Card[])[]) =>
  new NinjanGame({ piles, hands: picks.map((card) => [card]) }).pickAll(...picks);

describe('picking', () => {
  const game = () => new NinjanGame({ hands: [['rock:5', 'rock:6'], ['rock:7'], ['rock:8']] });

  it('waits for all seats at once, in any order', () => {
    expect(game().view().waitingFor).toStrictEqual([0, 1, 2]);
    expect(game().pick(2, 'rock:8').pick(0, 'rock:5').view().waitingFor).toStrictEqual([1]);
  });

  it('shows the others only that the seat has picked', () => {
    const picking = game().pick(0, 'rock:5');

    expect(picking.table(1).seats[0]).toMatchObject({ pick: null, hasPicked: true, handSize: 8 });
    expect(picking.events(1)).toStrictEqual([{ type: 'CardPicked', data: { seat: 0, forced: false } }]);
  });

  it('shows a seat its own pick at once, apart from its hand', () => {
    const own = game().pick(0, 'rock:5').table(0).seats[0]!;

    expect(own.pick).toBe('rock:5');
    expect(own.hand).not.toContain('rock:5');
  });

  it('is final', () => {
    expect(() => game().pick(0, 'rock:5').pick(0, 'rock:6')).toThrow('not waiting for seat 0');
  });

  it('takes only a card of the hand', () => {
    expect(() => game().pick(0, 'rock:7')).toThrow('The rules do not allow that move');
  });

  it('turns all cards up after the last pick', () => {
    const { phase, seats } = game().pickAll('rock:5', 'rock:7', 'rock:8').table();

    expect(phase).toBe('place');
    expect(seats.map(({ pick }) => pick)).toStrictEqual(['rock:5', 'rock:7', 'rock:8']);
  });
});

describe('the order of placing', () => {
  it.each<[string, Card[], number[]]>([
    ['the highest value first', ['rock:-2', 'paper:10', 'scissors:4'], [1, 2, 0]],
    ['rock before scissors of the same value', ['scissors:5', 'rock:5'], [1, 0]],
    ['scissors before paper of the same value', ['paper:5', 'scissors:5'], [1, 0]],
    ['paper before rock of the same value', ['rock:5', 'paper:5'], [1, 0]],
    ['three of one value as rock, scissors, paper', ['paper:5', 'rock:5', 'scissors:5'], [1, 2, 0]],
    [
      'each value in order by itself',
      ['rock:4', 'paper:9', 'paper:4', 'scissors:9', 'rock:9'],
      [4, 3, 1, 2, 0],
    ],
  ])('puts %s', (_, picks, order) => {
    expect(picked(picks).table().order).toStrictEqual(order);
  });
});

describe('placing', () => {
  it.each<[Card, Card]>([
    ['rock:-5', 'scissors:10'],
    ['scissors:-5', 'paper:10'],
    ['paper:-5', 'rock:10'],
  ])('lets %s capture %s, since only suits count', (card, top) => {
    const suit = card.split(':')[0];
    const game = picked([card, `${suit}:-6` as Card], [`${suit}:1` as Card, top, `${suit}:2` as Card]);

    expect(game.table().seats[0]!.captured).toStrictEqual([top]);
  });

  it('looks only at the top card of a pile', () => {
    const game = picked(['rock:5', 'rock:4'], [['scissors:9', 'paper:1'], 'paper:2', 'paper:3']);

    expect(game.table().placement).toBe('stack');
  });

  it('forces a card that beats a pile to capture, even at a loss', () => {
    const game = picked(['rock:5', 'rock:4'], ['scissors:-6', 'paper:2', 'scissors:-1']);

    expect(game.view(0).legalMoves).toStrictEqual([
      { type: 'place', pile: 0, n: 2, label: 'Capture the first pile (-6 points)' },
      { type: 'place', pile: 2, n: 2, label: 'Capture the third pile (-1 point)' },
    ]);
    expect(() => game.place(0, 1)).toThrow('The rules do not allow that move');
  });

  it('takes the whole pile from the bottom up, and leaves the played card in its place', () => {
    const game = picked(
      ['rock:5', 'rock:4'],
      [['paper:7', 'rock:-2', 'scissors:3'], 'scissors:1', 'scissors:2'],
    );

    const { piles, pileSums, seats } = game.place(0, 0).table();

    expect(seats[0]).toMatchObject({ captured: ['paper:7', 'rock:-2', 'scissors:3'], score: 8, pick: null });
    expect(piles).toStrictEqual([['rock:5'], ['scissors:1'], ['scissors:2']]);
    expect(pileSums).toStrictEqual([5, 1, 2]);
  });

  it('stacks any other card on the pile that its owner chooses', () => {
    const game = picked(['rock:5', 'rock:4']);

    expect(game.view(0).prompt).toStrictEqual({
      text: 'Choose a pile on which to stack rock 5',
      card: 'rock:5',
    });
    expect(game.view(0).legalMoves).toHaveLength(3);
    expect(game.place(0, 1).table().piles).toStrictEqual([['paper:1'], ['paper:2', 'rock:5'], ['paper:3']]);
  });

  it('waits for one seat at a time', () => {
    expect(() => picked(['rock:5', 'rock:4']).place(1, 0)).toThrow('not waiting for seat 1');
  });

  it('judges a card against the piles as the earlier cards left them', () => {
    const game = picked(['rock:9', 'paper:4']).place(0, 2);

    expect(game.table().seats[1]!.captured).toStrictEqual(['paper:3', 'rock:9']);
  });

  it('begins the next round after the last card', () => {
    const game = picked(['rock:5', 'rock:4']).place(0, 0).place(1, 0);

    expect(game.table()).toMatchObject({ round: 2, phase: 'pick', order: [], placement: null });
  });
});

describe('a seat with one legal move', () => {
  it('is not asked where to capture, and the move takes no number', () => {
    const game = picked(['rock:5', 'rock:4'], ['paper:1', 'scissors:8', 'paper:3']);

    expect(game.events().at(-1)).toStrictEqual({
      type: 'PileCaptured',
      data: { seat: 0, pile: 1, card: 'rock:5', captured: ['scissors:8'], points: 8, forced: true },
    });
    expect(game.place(1, 0).view(0).legalMoves[0]!.n).toBe(2);
  });

  it('is not asked for its ninth pick', () => {
    const hands: Card[][] = [
      ['rock:5', 'rock:7'],
      ['rock:4', 'rock:8'],
    ];
    const game = new NinjanGame({ round: 8, hands }).pickAll('rock:5', 'rock:4').place(0, 0).place(1, 0);

    expect(game.table()).toMatchObject({ round: 9, phase: 'place', order: [1, 0] });
  });
});

it('tells a round in sentences, each from what its reader may see', () => {
  const { match } = picked(['rock:9', 'paper:4']).place(0, 2);

  expect(
    match
      .seen(0)
      .slice(-5)
      .map(({ text }) => text),
  ).toStrictEqual([
    'Player 0 picks rock 9.',
    'Player 1 picks a card.',
    'Round 1: Player 0 shows rock 9 and Player 1 shows paper 4.',
    'Player 0 stacks rock 9 on the third pile.',
    'Player 1 captures the third pile with paper 4, for 12 points.',
  ]);
});
