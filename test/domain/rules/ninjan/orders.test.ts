import type { Card } from '../../../../src/domain/rules/ninjan/cards.js';
import { ninjan } from '../../../../src/domain/rules/ninjan/ninjan.js';
import type { NinjanMove } from '../../../../src/domain/rules/ninjan/schemas.js';
import { NinjanGame, ninjanEndingOn } from '../../../support/ninjan.js';

const orders = ninjan.orders!;

function follow(order: object, game: NinjanGame) {
  return orders.choose(orders.schema.parse(order), game.table(0), game.match.legalMoves(0) as NinjanMove[]);
}

const placing = (piles: Card[]) =>
  new NinjanGame({ piles, hands: [['rock:5'], ['rock:4']] }).pickAll('rock:5', 'rock:4');

describe('a standing order', () => {
  it('captures the richest of the piles that the card beats', () => {
    const game = placing(['scissors:2', 'paper:10', 'scissors:6']);

    expect(follow({ capture: 'richest' }, game)).toStrictEqual({ type: 'place', pile: 2 });
  });

  it('stacks on the poorest pile or the richest, and on the lower of two equal ones', () => {
    const game = placing(['paper:7', 'paper:-2', 'rock:-2']);

    expect(follow({ stack: 'poorest' }, game)).toStrictEqual({ type: 'place', pile: 1 });
    expect(follow({ stack: 'richest' }, game)).toStrictEqual({ type: 'place', pile: 0 });
  });

  it('asks about what it does not cover', () => {
    expect(follow({ capture: 'richest' }, placing(['paper:1', 'paper:2', 'paper:3']))).toBeNull();
    expect(follow({ stack: 'poorest' }, placing(['scissors:1', 'scissors:2', 'paper:3']))).toBeNull();
  });

  it('never picks or throws', () => {
    const order = { capture: 'richest', stack: 'poorest' };

    expect(follow(order, new NinjanGame({ hands: [[], []] }))).toBeNull();
    expect(follow(order, ninjanEndingOn([1, 1]))).toBeNull();
  });
});
