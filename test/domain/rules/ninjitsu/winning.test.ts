import { termsFor, TestMatch } from '../../../support/match.js';
import { acting, deckOf, position } from '../../../support/ninjitsu.js';

const TWENTY = ['p10', 'p10'];

describe('automatic victory', () => {
  it('needs 21 at the start of the turn, treasures and secrets together', () => {
    const game = position({ seats: [{ treasures: TWENTY, hand: ['p1'] }, {}] }).play('p1', 'secret');
    expect(game.ending).toBeNull();

    game.draw();

    expect(game.ending).toEqual({ reason: 'target', standings: [[0], [1]] });
    expect(game.all('TargetReached')).toEqual([{ seat: 0, score: 21, target: 21 }]);
  });

  it('can be stopped by the others before then', () => {
    const game = position({ seats: [{ treasures: TWENTY, hand: ['p1'] }, {}] });

    game.play('p1', 'secret').steal(3);

    expect(game.ending).toBeNull();
  });

  it('needs 17 in a game that started with five seats, even after one has left', () => {
    expect(
      position({ seats: [{}, {}, {}, {}, {}] })
        .leave(4)
        .seat(0).target,
    ).toBe(17);
    expect(position({ seats: [{}, {}, {}, {}] }).seat(0).target).toBe(21);
  });

  it('cannot come on a lost turn', () => {
    const game = acting([{ do: 'skip', of: 'opponent' }], [{}, { treasures: [...TWENTY, 'p1'] }]);
    expect(game.ending).toBeNull();
    expect(game.view()).toMatchObject({ turn: 3, active: 0 });

    expect(game.draw().ending.standings[0]).toEqual([1]);
  });

  it('ranks the others by score behind the winner, even one with more points', () => {
    const seats = [[...TWENTY, 'p1'], ['p2'], [...TWENTY, 'p9'], ['p2']].map((treasures) => ({ treasures }));

    expect(position({ seats }).ending.standings).toEqual([[0], [2], [1, 3]]);
  });

  it('offers no claim', () => {
    expect(position({ seats: [{}, {}] }).choices).not.toContain('claim');
  });
});

describe('victory by claim', () => {
  const victory = 'claim';

  it('waits for the seat to say so', () => {
    const game = position({ victory, seats: [{ treasures: TWENTY, secrets: ['p1'] }, {}] })
      .draw()
      .draw();
    expect(game.ending).toBeNull();

    expect(game.claim().ending).toEqual({ reason: 'target', standings: [[0], [1]] });
  });

  it('turns up the secrets of a false claim by rising slot, without traps, and ends the turn', () => {
    const cards = { bomb: { trap: [{ do: 'skip' }] } };
    const game = position({ victory, cards, seats: [{ secrets: ['p3', 'bomb', 'p2'] }, {}] }).claim();

    expect(game.all('SecretRevealed').map(({ slot }) => slot)).toEqual([1, 2, 3]);
    expect(game.collection(0)).toEqual(['treasure p3', 'treasure p2']);
    expect(game.view()).toMatchObject({ active: 1, discards: ['bomb'], seats: [{ skips: 0 }, {}] });
  });

  it('goes by the score at the start of the turn, though an opponent has left since', () => {
    const cards = { spy: { key: { base: 20, plus: 1, per: 'opponents-secrets' } } };
    const seats = [{ secrets: ['spy'] }, {}, { secrets: ['p1'] }];

    expect(position({ victory, cards, seats }).leave(2).claim().ending.standings[0]).toEqual([0]);
    expect(position({ victory, cards, seats }).leave(2).draw().draw().claim().ending).toBeNull();
  });
});

describe('the limits', () => {
  const seats = [{ treasures: ['p5'] }, { secrets: ['p5'] }, { treasures: ['p2'] }];

  it('end the game after turn 500, where equal scores share the win', () => {
    const game = position({ seats, turnsPlayed: 498 }).draw();
    expect(game.view().turn).toBe(500);

    expect(game.draw().ending).toEqual({ reason: 'limit', standings: [[0, 1], [2]] });
  });

  it('count a lost turn as a turn', () => {
    const game = acting([{ do: 'skip', of: 'opponents' }], seats, { turnsPlayed: 498 });

    expect(game.ending.reason).toBe('limit');
    expect(game.all('TurnSkipped')).toEqual([{ seat: 1, turn: 500 }]);
  });

  it('end the game after the turn that reaches 20,000 events, and not within it', () => {
    const game = acting(
      [
        { do: 'draw', count: 5 },
        { do: 'draw', may: true },
      ],
      seats,
      { eventCount: 19_995 },
    );
    expect(game.ending).toBeNull();

    expect(game.accept().ending.reason).toBe('limit');
  });

  it.each([
    [19_996, null],
    [19_997, 'limit'],
  ])('count exactly: a turn of three events after %i gives %s', (eventCount, reason) => {
    expect(position({ seats, eventCount }).draw().ending?.reason ?? null).toBe(reason);
  });
});

describe("a match's result", () => {
  const started = (card) =>
    TestMatch.started(
      termsFor('ninjitsu', { options: { firstSeat: 0 }, decks: [deckOf({ card: { copies: 10, ...card } })] }),
    );

  it('gives the reason `target`', () => {
    const match = started({ points: 21 });
    match.move(0, { type: 'play', card: 'card', as: 'secret' });
    match.move(1, { type: 'draw' });

    expect(match.view(1).result).toEqual({ winners: [0], scores: [21, 0], ranks: [1, 2], reason: 'target' });
    expect(match.view(0)).toMatchObject({ waitingFor: [], legalMoves: [], table: { question: null } });
  });

  it('gives the reason `limit`', () => {
    const match = started({});
    for (let turn = 0; turn < 500; turn++) match.move(turn % 2, { type: 'draw' });

    expect(match.view(0).result).toEqual({ winners: [0, 1], scores: [0, 0], ranks: [1, 1], reason: 'limit' });
  });

  it('gives the reason `last-seat`, and 0 points to the seat that left', () => {
    const match = started({ points: 9 });
    match.move(0, { type: 'play', card: 'card', as: 'treasure' });
    match.resign(0);

    expect(match.view(0).result).toEqual({
      winners: [1],
      scores: [0, 0],
      ranks: [2, 1],
      reason: 'last-seat',
    });
  });
});
