import { whyRefused } from '../../../support/deck-files.js';
import { acting, position } from '../../../support/ninjitsu.js';

const draw = [{ do: 'draw' }];

describe('`apply`', () => {
  it.each([
    ['this-turn', 'opponent', [0, 0, 0, 0]],
    ['until-your-turn', 'opponent', [3, 0, 0, 0]],
    ['through-their-turn', 'you', [3, 3, 0, 0]],
    ['through-their-turn', 'opponent', [3, 0, 0, 0]],
    ['game', 'you', [3, 3, 3, 3]],
  ])('lasts %s on %s', (lasts, of, scores) => {
    const game = acting([{ do: 'apply', of, effects: [{ bonus: 3 }], lasts }], [{}, {}]);
    const scoreThenDraw = () => [game.seat(of === 'you' ? 0 : 1).visibleScore, game.draw()][0];

    expect(scores.map(scoreThenDraw)).toEqual(scores);
  });

  it('ends with its trigger, if it lasts until used', () => {
    const effects = [{ when: 'draw-move', for: 'opponents', steps: draw }];
    const game = acting([{ do: 'apply', effects, lasts: 'until-used' }], [{ hand: ['p2'] }, {}]);

    expect(game.draw().play('p2', 'treasure').draw().hand(0)).toEqual(['p1']);
  });

  it('works its `per` out once', () => {
    const steps = [{ do: 'apply', effects: [{ bonus: 2 }], per: 'your-hand', lasts: 'game' }];

    expect(
      acting(steps, [{ hand: ['p2', 'p3'] }, {}])
        .draw()
        .draw()
        .seat(0).visibleScore,
    ).toBe(4);
  });

  it('ends when the seat leaves whose turn it waits for', () => {
    const steps = [{ do: 'apply', of: 'opponents', effects: [{ target: 5 }], lasts: 'until-your-turn' }];
    const game = acting(steps, [{}, {}, {}]);

    expect([game.seat(1).target, game.leave(0).seat(1).target]).toEqual([26, 21]);
  });

  it.each([
    ['{ shields: treasure }', /needs a card/],
    ['{ bonus: 1, per: counters }', /counters/],
    ['{ bonus: 1, if: { anyOf: [ahead] } }', /depend on itself/],
    ['{ mutes: chest, if: ahead }', /no condition/],
    ['{ protects: secret, atLeast: 3 }', /give them away/],
  ])('refuses %s', (effect, reason) => {
    expect(whyRefused(`action: [{ do: apply, lasts: game, effects: [${effect}] }]`)).toMatch(reason);
  });
});

describe('protection', () => {
  const against = (effect, steps) =>
    acting(steps, [{}, { hand: ['p2'], treasures: ['p3'], secrets: ['p4'], permanents: ['ward'] }], {
      cards: { ward: { permanent: [effect] } },
    });
  const raid = [
    { do: 'peek', cards: 'secret', of: 'opponent' },
    { do: 'take', cards: 'hand', of: 'opponent' },
    { do: 'discard', cards: 'treasure', of: 'opponent' },
    { do: 'steal', cards: 'secret', of: 'opponent' },
    { do: 'skip', of: 'opponent' },
  ];
  const ALL = ['SecretsPeeked', 'CardTaken', 'CardDiscarded', 'SecretStolen', 'SkipImposed'] as const;

  it.each([
    [{ protects: 'secret' }, ['SecretStolen']],
    [{ protects: 'secret', against: ['peek'] }, ['SecretsPeeked']],
    [{ protects: 'collection' }, ['CardDiscarded', 'SecretStolen']],
    [{ protects: 'hand' }, ['CardTaken']],
    [{ protects: 'you', against: ['skip', 'discard'] }, ['CardDiscarded', 'SkipImposed']],
    [{ protects: 'you', against: ['action'] }, ALL],
    [{ protects: 'you', against: ['curse'] }, []],
  ])('%j stops %j', (effect, stopped) => {
    const game = against(effect, raid);

    expect(ALL.filter((type) => game.all(type).length === 0)).toEqual(stopped);
  });

  it('of an attachment keeps a secret from thieves, and does not show it', () => {
    const cards = { lock: { attach: { cards: 'secret', protects: true, points: 3 } } };
    const game = position({ cards, seats: [{ hand: ['lock'], secrets: ['p9'] }, {}] }).play(
      'lock',
      'permanent',
    );

    expect([game.moves, game.seat(0).score]).toEqual([[{ type: 'draw' }], 12]);
    expect(JSON.stringify([game.view(1), game.story(1)])).not.toMatch(/p9/i);
  });
});

describe('an effect on the others', () => {
  const under = (effect, own, cards = {}) =>
    position({
      cards: { ...cards, law: { permanent: [{ ...effect, for: 'opponents' }] } },
      seats: [own, { permanents: ['law'] }],
    });

  it('forbids only the cards that pass its filter', () => {
    const { moves } = under({ forbids: 'treasure', atLeast: 8 }, { hand: ['p7', 'p8'] });

    expect(moves.filter((move) => move.as === 'treasure').map(({ card }) => card)).toEqual(['p7']);
  });

  it('makes the draw move a pass', () => {
    const game = under({ forbids: 'draw' }, {});

    expect(game.labels).toEqual(['Pass']);
    expect([game.draw().hand(0), game.asked]).toEqual([[], 1]);
  });

  it('forbids a win', () => {
    expect(under({ forbids: 'win' }, { treasures: ['p10', 'p10', 'p10'] }).ending).toBeNull();
  });

  it.each([
    ['chest', 9],
    ['key', 6],
    ['permanent', 11],
  ])('mutes each %s', (mutes, score) => {
    const cards = {
      gem: { points: 1, chest: [{ bonus: 4 }] },
      map: { points: 1, key: { base: 8, plus: 0, per: 'once' } },
      flag: { permanent: [{ bonus: 2 }] },
    };
    const own = { treasures: ['gem'], secrets: ['map'], permanents: ['flag'] };

    expect(under({ mutes }, own, cards).seat(0).score).toBe(score + 2);
  });
});

describe('a trigger', () => {
  const twoSecrets = (effect) =>
    acting([{ do: 'play', count: 2 }], [{ hand: ['p2', 'p3'] }, { permanents: ['spy'] }], {
      cards: { spy: { permanent: [{ when: 'secret', for: 'opponents', steps: draw, ...effect }] } },
    })
      .play('p2', 'secret')
      .play('p3', 'secret')
      .hand(1);

  it('fires each time, unless it says `once`', () => {
    expect([twoSecrets({}), twoSecrets({ once: true })]).toEqual([['p1', 'p1'], ['p1']]);
  });

  it('takes cards drawn together as one drawing, and does not echo for ever', () => {
    const cards = { echo: { permanent: [{ when: 'draw', for: 'opponents', steps: draw }] } };
    const game = position({ cards, seats: [{ permanents: ['echo'] }, { permanents: ['echo'] }] }).draw();

    expect([game.hand(0).length, game.hand(1).length]).toEqual([3, 1]);
  });

  it('calls a discarded card `it`', () => {
    const steps = [{ do: 'take', cards: 'it' }];
    const cards = {
      crow: { permanent: [{ when: 'discard', for: 'opponents', if: { it: { atLeast: 5 } }, steps }] },
    };
    const game = acting(
      [{ do: 'discard', cards: 'hand', count: 'all' }],
      [{ hand: ['p2', 'p7'] }, { permanents: ['crow'] }],
      { cards },
    );

    expect(game.hand(1)).toEqual(['p7']);
  });

  it('can take the place of the turn', () => {
    const steps = [
      { do: 'draw', count: 3, may: true },
      { do: 'end-turn', if: 'did' },
    ];
    const game = () =>
      position({
        cards: { well: { permanent: [{ when: 'turn-start', steps }] } },
        seats: [{ permanents: ['well'] }, {}],
      });

    expect([game().accept().asked, game().decline().asked]).toEqual([1, 0]);
  });

  it('of a drawn card runs from the discards, in sight of all', () => {
    const cards = { bomb: { whenDrawn: [{ do: 'skip' }, { do: 'put', cards: 'this', where: 'bottom' }] } };
    const game = position({ cards, seats: [{}, {}], deck: ['bomb', 'p2', 'p3'] }).draw();

    expect([game.hand(0), game.seat(0).skips, game.view().deck]).toEqual([['p2'], 1, ['p3', 'bomb']]);
    expect(game.story(1)[0]).toBe('Aiko draws BOMB, which acts at once.');
  });
});

it('`whenCured` is for a cure alone', () => {
  const cards = {
    vow: { curse: [{ forbids: 'secret' }], whenCured: draw },
    drop: { action: [{ do: 'discard', cards: 'hand' }] },
  };
  const game = () => position({ cards, seats: [{ hand: ['vow', 'drop'] }, {}] });

  expect([game().curse('vow', 1).cure(1).hand(1), game().play('drop').hand(0)]).toEqual([['p1'], []]);
});

it('`evenYou` stops the holder’s own step', () => {
  const kept = (more) =>
    acting([{ do: 'discard', cards: 'treasure' }], [{ treasures: ['p3'], permanents: ['box'] }, {}], {
      cards: { box: { permanent: [{ protects: 'treasure', against: ['discard'], ...more }] } },
    }).collection(0).length;

  expect([kept({}), kept({ evenYou: true })]).toEqual([1, 2]);
});

describe('an attachment', () => {
  it('wears its host down, and then takes it along', () => {
    const steps = [{ do: 'mark' }, { do: 'discard', cards: 'host', if: { count: 'counters', atLeast: 2 } }];
    const rust = {
      attach: { cards: 'treasure', of: 'opponent', points: -3, per: 'counters' },
      permanent: [{ when: 'turn-start', steps }],
    };
    const game = position({ cards: { rust }, seats: [{ hand: ['rust'] }, { treasures: ['p9'] }] });

    expect(game.play('rust', 'permanent').draw().seat(1).score).toBe(6);
    expect(game.draw().draw().discards).toEqual(['p9', 'rust']);
  });

  it.each([
    [1, 1],
    [2, 0],
  ])('on slot 1 answers the theft of slot %i with %i lost turns', (slot, skips) => {
    const bell = {
      attach: { cards: 'secret' },
      permanent: [{ when: 'robbed', if: 'it-is-host', steps: [{ do: 'skip', of: 'them' }] }],
    };
    const game = position({ cards: { bell }, seats: [{ hand: ['bell'], secrets: ['p2', 'p3'] }, {}] });

    expect(game.play('bell', 'permanent').pick(1).steal(slot).seat(1).skips).toBe(skips);
  });
});
