import { ninjitsu } from '../../../../src/domain/rules/ninjitsu/ninjitsu.js';
import { acting, position, trapped } from '../../../support/ninjitsu.js';

const two = { treasures: ['p1', 'p2'] };
const drawers = (game) => game.all('CardDrawn').map(({ seat }) => seat);
const pause = { do: 'peek', cards: 'hand', may: true };

describe('a seat that leaves', () => {
  it('discards its hand by id, then its collection by slot, protected or not, springing no traps', () => {
    const cards = { wall: { permanent: [{ protects: 'treasure' }] }, bomb: { trap: [{ do: 'skip' }] } };
    const leaver = { hand: ['p9', 'p8'], treasures: ['p5'], secrets: ['bomb'], permanents: ['wall'] };

    const game = position({ cards, seats: [{}, leaver, {}] }).leave(1);

    expect(game.discards).toEqual(['p8', 'p9', 'p5', 'bomb', 'wall']);
    expect(game.seat(1)).toMatchObject({ score: 0, left: true });
    expect(game.all('TrapTriggered')).toEqual([]);
  });

  it('has no more turns, nor are they counted, even those that it was to lose', () => {
    const game = acting([{ do: 'skip', of: 'opponent' }], [{}, {}, {}])
      .chooseSeat(2)
      .leave(2)
      .draw();

    expect(game.view()).toMatchObject({ turn: 3, active: 0 });
  });

  it('ends its own turn', () => {
    expect(
      position({ seats: [{}, {}, {}] })
        .leave(0)
        .view(),
    ).toMatchObject({ turn: 2, active: 1 });
  });

  it("leaves another seat's turn open, as the same decision, with fewer moves", () => {
    const game = position({ seats: [{}, { secrets: ['p1'] }, {}] }).leave(1);

    expect(game.moves).toEqual([{ type: 'draw' }]);
    expect(ninjitsu.decisionsPut(game.state, 0)).toBe(1);
  });

  it('is named by no later step', () => {
    const game = position({
      cards: { all: { action: [{ do: 'draw', of: 'everyone' }] } },
      seats: [{ hand: ['all'] }, {}, {}],
    });

    expect(drawers(game.leave(1).play('all'))).toEqual([0, 2]);
  });

  it('is in no standings', () => {
    const game = position({ seats: [{}, { treasures: ['p9'] }, {}], turnsPlayed: 499 })
      .leave(1)
      .draw();

    expect(game.ending.standings).toEqual([[0, 2]]);
  });
});

describe('leaving in the middle of effects', () => {
  it('ends those of the leaver, innermost first, after its own cards are discarded', () => {
    const cards = { inner: { action: [pause, { do: 'draw' }] } };
    const game = acting([{ do: 'play' }, { do: 'draw' }], [{ hand: ['inner', 'p5'] }, {}, {}], { cards });

    game.play('inner').leave(0);

    expect(game.view()).toMatchObject({ discards: ['p5', 'inner', 'act'], effects: [], active: 1 });
    expect(drawers(game)).toEqual([]);
  });

  it("lets another seat's trap go on above an action of the leaver's, before the turn passes", () => {
    const cards = { bomb: { trap: [{ do: 'draw', may: true }] } };
    const game = acting([{ do: 'steal', cards: 'secret', to: 'opponent' }], [{ secrets: ['bomb'] }, {}, {}], {
      cards,
    });

    game.chooseSeat(2).leave(0);
    expect(game.view()).toMatchObject({
      discards: ['act'],
      active: 0,
      question: { seat: 2, kind: 'accept' },
    });

    expect(game.accept().view()).toMatchObject({ discards: ['act', 'bomb'], active: 1 });
  });

  it("lets another seat's action go on beneath a trap of the leaver's, without the thefts meant for it", () => {
    const cards = { bomb: { trap: [{ do: 'draw', may: true }] } };
    const steps = [{ do: 'steal', cards: 'secret', to: 'opponent', count: 'all' }, { do: 'draw' }];

    const game = acting(steps, [{ secrets: ['bomb', 'p2'] }, {}, {}], { cards })
      .chooseSeat(2)
      .leave(2);

    expect(game.collection(0)).toEqual(['secret p2']);
    expect(game.discards).toEqual(['bomb', 'act']);
    expect(drawers(game)).toEqual([0]);
  });

  it.each([
    ['victim', { do: 'draw', of: 'victim' }],
    ['picker', { do: 'discard', cards: 'treasure', by: 'victim' }],
    ['receiver', { do: 'move', cards: 'treasure', to: 'victim' }],
  ])('drops a step that needs it as %s, begun or not', (_, step) => {
    const begun = trapped([{ ...step, may: true }, { do: 'draw' }], [two, {}, {}]).leave(1);
    const later = trapped([pause, step, { do: 'draw' }], [{ ...two, hand: ['p1'] }, {}, {}])
      .leave(1)
      .decline();

    for (const game of [begun, later]) {
      expect(game.collection(0)).toHaveLength(3);
      expect(drawers(game)).toEqual([0]);
      expect(game.view()).toMatchObject({ active: 2, effects: [] });
    }
  });

  it('drops the picks made for a receiver that is gone', () => {
    const step = { do: 'move', cards: 'treasure', to: 'opponent', count: 2 };

    const game = acting([step], [{ treasures: ['p1', 'p2', 'p3'] }, {}, {}])
      .chooseSeat(1)
      .pick(1)
      .leave(1);

    expect(game.collection(0)).toHaveLength(3);
    expect(game.view().active).toBe(2);
  });

  it('drops only its own share of any other step', () => {
    const hand = { hand: ['p1', 'p2', 'p3'] };
    const step = { do: 'discard', cards: 'hand', of: 'opponents', by: 'owner', count: 2 };

    const game = acting([step], [{}, hand, hand]).pick('p1').leave(1);

    expect([game.asked, game.choices]).toEqual([2, ['p1', 'p2', 'p3']]);
    expect(game.pick('p2').pick('p3').seat(2).hand).toEqual(['p1']);
  });

  it('does not let you choose again if the seat that you chose leaves', () => {
    const game = acting([{ do: 'discard', cards: 'treasure', of: 'opponent' }], [{}, two, two])
      .chooseSeat(1)
      .leave(1);

    expect(game.view().active).toBe(2);
    expect(game.collection(2)).toHaveLength(2);
  });

  it('lists an open choice afresh, as a new decision', () => {
    const game = acting([{ do: 'draw', of: 'opponent' }], [{}, {}, {}, {}]).leave(2);

    expect(game.choices).toEqual([1, 3]);
    expect(ninjitsu.decisionsPut(game.state, 0)).toBe(3);
  });

  it('does not ask again when one seat is left to choose', () => {
    expect(drawers(acting([{ do: 'draw', of: 'opponent' }], [{}, {}, {}]).leave(1))).toEqual([2]);
    expect(
      acting([{ do: 'move', cards: 'secret', to: 'opponent' }], [{ secrets: ['p1'] }, {}, {}])
        .leave(1)
        .collection(2),
    ).toEqual(['secret p1']);
  });

  it("keeps the picks made so far, and adds the leaver's cards to a choice among the discards", () => {
    const game = acting([{ do: 'take', cards: 'discards', count: 2 }], [{}, { hand: ['p9'] }, {}], {
      discards: ['p1', 'p2', 'p3'],
    });

    expect(game.pick('p2').leave(1).choices).toEqual(['p1', 'p3', 'p9']);
    expect(game.pick('p9').seat(0).hand).toEqual(['p2', 'p9']);
  });
});
