import { ninjanEndingOn } from '../../../support/ninjan.js';

describe('the end', () => {
  it('lets the highest score win, and gives nothing for the cards left in piles', () => {
    const game = ninjanEndingOn([3, 12, 3, -4]);

    expect(game.view().result).toStrictEqual({
      winners: [1],
      scores: [3, 12, 3, -4],
      ranks: [2, 1, 2, 4],
      reason: 'score',
    });
    expect(game.table()).toMatchObject({ round: 9, phase: 'over', tiebreak: null });
  });

  it('lets a negative score win', () => {
    expect(ninjanEndingOn([-3, -1]).view().result!.winners).toStrictEqual([1]);
  });
});

describe('the tie-break', () => {
  it('is played by the seats tied for the lead alone', () => {
    const game = ninjanEndingOn([9, 4, 9, 4]);

    expect(game.view().waitingFor).toStrictEqual([0, 2]);
    expect(game.table()).toMatchObject({
      phase: 'tiebreak',
      tiebreak: { seats: [0, 2], contenders: [0, 2], bouts: [] },
    });
  });

  it('keeps a throw secret until all have thrown', () => {
    const game = ninjanEndingOn([9, 9]).throw(0, 'rock');

    expect(game.table(0).seats[0]).toMatchObject({ throw: 'rock', hasThrown: true });
    expect(game.table(1).seats[0]).toMatchObject({ throw: null, hasThrown: true });
    expect(game.events(1).at(-1)).toStrictEqual({ type: 'SuitThrown', data: { seat: 0 } });
  });

  it('drops those who threw the beaten suit when two suits show', () => {
    const game = ninjanEndingOn([9, 9, 9]).bout('paper', 'rock', 'paper');

    expect(game.view().waitingFor).toStrictEqual([0, 2]);
    expect(game.match.seen('spectator').at(-1)!.text).toBe(
      'Bout 1: Player 0 shows paper, Player 1 shows rock and Player 2 shows paper, so Player 1 drops out.',
    );
  });

  it('drops nobody when one suit shows, or all three', () => {
    const game = ninjanEndingOn([9, 9, 9]).bout('rock', 'rock', 'rock').bout('rock', 'paper', 'scissors');

    expect(game.view().waitingFor).toStrictEqual([0, 1, 2]);
    expect(game.table().tiebreak!.bouts).toMatchObject([
      { number: 1, eliminated: [] },
      { number: 2, eliminated: [] },
    ]);
  });

  it('ends when one is left, and all who dropped out share the next rank', () => {
    const game = ninjanEndingOn([9, 9, 9, 2]).bout('paper', 'rock', 'paper').bout('paper', 'scissors');

    expect(game.view().result).toStrictEqual({
      winners: [2],
      scores: [9, 9, 9, 2],
      ranks: [2, 2, 1, 4],
      reason: 'tiebreak',
    });
  });

  it('is shared by those still in after ten bouts', () => {
    const game = ninjanEndingOn([9, 9, 9]).bout('rock', 'scissors', 'rock');
    for (let bout = 2; bout < 10; bout++) game.bout('rock', 'rock');

    expect(game.view().status).toBe('running');
    expect(game.bout('rock', 'rock').view().result).toMatchObject({
      winners: [0, 2],
      ranks: [1, 3, 1],
      reason: 'tiebreak',
    });
  });
});
