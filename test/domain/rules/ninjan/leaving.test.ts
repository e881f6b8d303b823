import { NinjanGame, ninjanEndingOn } from '../../../support/ninjan.js';

const game = () =>
  new NinjanGame({ hands: [['rock:5'], ['scissors:5'], ['paper:5']], piles: ['rock:1', 'rock:2', 'rock:3'] });
const revealed = () => game().pickAll('rock:5', 'scissors:5', 'paper:5');

describe('a seat that leaves', () => {
  it('takes its hand and its hidden pick out of the game, unseen', () => {
    const left = game().pick(0, 'rock:5').resign(0).pick(1, 'scissors:5').pick(2, 'paper:5');

    expect(left.table(1).seats[0]).toMatchObject({
      left: true,
      handSize: 0,
      hasPicked: false,
      withdrawn: [],
    });
    expect(left.table(0).seats[0]!.withdrawn).toHaveLength(9);
    expect(JSON.stringify([left.view(1), left.events(1)])).not.toContain('rock:5');
  });

  it('takes its revealed pick out of the game too', () => {
    const { piles, seats } = revealed().resign(0).table();

    expect(seats[0]).toMatchObject({ pick: null, withdrawn: ['rock:5'] });
    expect(piles.flat()).not.toContain('rock:5');
  });

  it('has the picks shown at once if it was the last to pick', () => {
    const left = game().pick(0, 'rock:5').pick(1, 'scissors:5').resign(2);

    expect(left.table()).toMatchObject({ phase: 'place', order: [0, 1] });
  });

  it('does not change the order of a round, though paper would go before rock without it', () => {
    expect(revealed().resign(1).table().order).toStrictEqual([0, 2]);
  });

  it('ends the round if it was the last to place', () => {
    const left = revealed().place(0, 0).place(1, 0).resign(2);

    expect(left.table()).toMatchObject({ round: 2, phase: 'pick' });
    expect(left.view().waitingFor).toStrictEqual([0, 1]);
  });

  it('keeps its score, but neither wins nor ties', () => {
    const { result } = ninjanEndingOn([30, 8, 8, 5], (ending) => ending.resign(0).resign(1)).view();

    expect(result).toStrictEqual({
      winners: [2],
      scores: [30, 8, 8, 5],
      ranks: [4, 3, 1, 2],
      reason: 'score',
    });
  });

  it('leaves the win to the last seat, whose pick stays hidden', () => {
    const left = game().pick(2, 'paper:5').resign(0).resign(1);

    expect(left.view().result).toMatchObject({ winners: [2], reason: 'last-seat' });
    expect(left.table()).toMatchObject({ phase: 'over', seats: [{}, {}, { pick: null }] });
  });

  it('has the throws shown at once if it was the last to throw', () => {
    const left = ninjanEndingOn([9, 9, 9]).throw(0, 'rock').throw(1, 'paper').resign(2);

    expect(left.view().result).toMatchObject({ winners: [1], ranks: [2, 1, 3], reason: 'tiebreak' });
  });

  it('takes its throw out of the bout', () => {
    const left = ninjanEndingOn([9, 9, 9]).throw(0, 'scissors').resign(0).bout('rock', 'paper');

    expect(left.view().result!.winners).toStrictEqual([2]);
  });

  it('leaves a tie-break of two to the other seat', () => {
    const { result } = ninjanEndingOn([9, 9, 4]).resign(0).view();

    expect(result).toMatchObject({ winners: [1], ranks: [3, 1, 2], reason: 'tiebreak' });
  });
});
