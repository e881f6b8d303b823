import { acting, position, trapped } from '../../../support/ninjitsu.js';

const cards = {
  bomb: { points: 4, trap: [{ do: 'skip' }] },
  dud: {
    trap: [
      { do: 'take', cards: 'discards' },
      { do: 'draw', may: true },
    ],
  },
  fort: { permanent: [{ bonus: 1 }], trap: [{ do: 'skip' }] },
  gloves: { points: 1, chest: [{ trapProof: true }] },
};
const stealAll = (kind) => ({ do: 'steal', cards: kind, of: 'opponent', count: 'all' });
const fired = (game) => game.all('TrapTriggered').map(({ seat, card }) => `${seat} ${card}`);

describe('a stolen card', () => {
  it("is turned up and joins the thief's treasures, in its old slot", () => {
    const game = position({ seats: [{ treasures: ['p1'] }, { secrets: ['p6'] }] }).steal(2);

    expect(game.seat(0, 'spectator').collection[1]).toMatchObject({ slot: 2, as: 'treasure', card: 'p6' });
    expect(game.collection(1)).toEqual([]);
  });

  it('stays a permanent if it was one', () => {
    const game = acting([stealAll('permanent')], [{}, { permanents: ['fort'] }], { cards });

    expect(game.collection(0)).toEqual(['permanent fort']);
    expect(fired(game)).toEqual(['0 fort']);
  });

  it('is discarded if it was a secret without points', () => {
    const game = position({ seats: [{}, { secrets: ['blank'] }] }).steal(1);

    expect(game.collection(0)).toEqual([]);
    expect(game.discards).toEqual(['blank']);
  });
});

describe('a trap', () => {
  it('is carried out by the thief, who keeps the treasure', () => {
    const game = position({ cards, seats: [{}, { secrets: ['bomb'] }] }).steal(1);

    expect(game.seat(0)).toMatchObject({ skips: 1, visibleScore: 4 });
  });

  it('without points is carried out first, and discarded then', () => {
    const game = position({ cards, seats: [{}, { secrets: ['dud'] }] }).steal(1);
    expect(game.view()).toMatchObject({ discards: [], effects: [{ card: 'dud', holdsCard: true }] });

    expect(game.decline().discards).toEqual(['dud']);
    expect(game.seat(0).hand).toEqual([]);
  });

  it('without points is discarded all the same if it does not fire', () => {
    const game = position({ cards, seats: [{ treasures: ['gloves'] }, { secrets: ['dud'] }] }).steal(2);

    expect(game.discards).toEqual(['dud']);
  });

  it('fires when an effect steals it face up', () => {
    expect(fired(acting([stealAll('treasure')], [{}, { treasures: ['bomb'] }], { cards }))).toEqual([
      '0 bomb',
    ]);
  });

  it("fires on whoever receives it, on anyone's turn, so that one trap sets off another", () => {
    const game = trapped([{ do: 'steal', cards: 'secret', to: 'victim' }], [{ secrets: ['bomb'] }, {}], {
      cards,
    });

    expect(fired(game)).toEqual(['0 trap', '1 bomb']);
    expect(game.all('TurnSkipped')).toEqual([{ seat: 1, turn: 2 }]);
  });

  it.each([
    ['discarded', { do: 'discard', cards: 'secret', of: 'opponent' }, 'CardDiscarded'],
    ['moved', { do: 'move', cards: 'secret', of: 'opponent' }, 'CardMoved'],
    ['swapped', { do: 'swap', cards: 'secret', of: 'opponent' }, 'CardsSwapped'],
    ['turned up', { do: 'reveal', of: 'opponent' }, 'SecretRevealed'],
    ['taken from a hand', { do: 'take', cards: 'hand', of: 'opponent' }, 'CardTaken'],
  ])('does not fire when it is %s', (_, step, event) => {
    const game = acting([step], [{ secrets: ['bomb'] }, { secrets: ['bomb'], hand: ['bomb'] }], { cards });

    expect(game.all(event)).toHaveLength(1);
    expect(fired(game)).toEqual([]);
  });

  it('is over before the next theft', () => {
    const game = acting([stealAll('secret')], [{}, { secrets: ['dud', 'p2'] }], { cards });
    expect(game.collection(1)).toEqual(['secret p2']);
    expect(game.view().effects[0].step.pending).toEqual([2]);

    expect(game.decline().collection(0)).toEqual(['treasure p2']);
  });

  it('can take a picked card out of reach, which is then left alone', () => {
    const alarm = { points: 1, trap: [{ do: 'reveal', of: 'victim' }] };

    const game = acting([stealAll('secret')], [{}, { secrets: ['alarm', 'p2'] }], { cards: { alarm } });

    expect(game.collection(1)).toEqual(['treasure p2']);
  });

  it("interrupts one seat's share of a step, which then goes on to the next seat", () => {
    const step = { do: 'steal', cards: 'secret', of: 'opponents' };
    const game = acting(
      [step],
      [{}, { secrets: ['p1'] }, { secrets: ['dud', 'p2'] }, { secrets: ['p3', 'p4'] }],
      { cards },
    );

    game.pick(2).decline();
    expect(game.choices).toEqual([4, 5]);

    expect(game.pick(5).collection(0)).toEqual(['treasure p1', 'treasure p4']);
  });
});

describe('every chain ends', () => {
  const back = { do: 'steal', cards: 'treasure', to: 'victim' };

  it("because a slot's trap fires once a turn", () => {
    const game = trapped([back], [{}, {}]);

    expect(fired(game)).toEqual(['0 trap']);
    expect(game.all('TrapAvoided')).toEqual([{ seat: 1, slot: 1, card: 'trap', reason: 'already-sprung' }]);
  });

  it('though it fires again in the next turn', () => {
    const grab = { action: [stealAll('treasure')] };

    const game = trapped([{ do: 'draw' }], [{}, { hand: ['grab'] }], { cards: { grab } }).play('grab');

    expect(fired(game)).toEqual(['0 trap', '1 trap']);
  });

  it('and one stopped by trap-proofing has not fired', () => {
    const steps = [stealAll('secret'), { do: 'steal', cards: 'treasure', to: 'opponent' }];

    const game = acting(steps, [{ treasures: ['gloves'] }, { secrets: ['bomb'] }], { cards }).pick(2);

    expect(fired(game)).toEqual(['1 bomb']);
  });

  describe('because a turn has 100 steps', () => {
    const idle = Array(8).fill({ do: 'peek', cards: 'secret', of: 'opponent' });
    const playChain = (last) => {
      const link = { action: [...idle, last, { do: 'play' }] };
      const game = position({
        cards: { link },
        seats: [{ hand: Array(12).fill('link') }, { hand: ['link'] }],
      });
      for (let plays = 0; plays < 11; plays++) game.play('link');
      return game;
    };

    it('counting those that come to nothing; the 100th is finished and later ones are skipped', () => {
      const game = playChain({ do: 'draw' });

      expect(game.all('StepStarted')).toHaveLength(100);
      expect(game.all('CardDrawn')).toHaveLength(10);
      expect(game.all('EffectEnded').map(({ reason }) => reason)).toEqual([
        'step-limit',
        ...Array(10).fill('done'),
      ]);
      expect(game.discards).toHaveLength(11);
    });

    it('and the next turn has 100 of its own', () => {
      expect(playChain({ do: 'draw' }).play('link').all('CardDrawn')).toHaveLength(11);
    });
  });
});
