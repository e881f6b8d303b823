import { readFileSync } from 'node:fs';
import { read } from '../../../support/deck-files.js';
import { position } from '../../../support/ninjitsu.js';
import { recipeDeck, RECIPES } from '../../../support/recipes.js';

/** A game with the cards of one recipe, read from the manual. */
const playing = (kind, seats, rest = {}) =>
  position({ ...rest, seats, decks: [recipeDeck(RECIPES.get(kind)).deck] });

it('has the 16 recipes, whose cards are the example deck', () => {
  const example = read(readFileSync('examples/decks/every-kind.yaml'));

  expect(RECIPES.size).toBe(16);
  expect(example.faults).toEqual([]);
  expect(recipeDeck(...RECIPES.values())).toEqual(example);
});

describe('1. cancelling', () => {
  const cards = { feast: { action: [{ do: 'draw', count: 3 }] } };

  it('discards an action with no effect, and its turn is spent', () => {
    const game = playing(1, [{ hand: ['feast'] }, { hand: ['parry'] }], { cards })
      .play('feast')
      .react('parry');

    expect(game.hand(0)).toEqual([]);
    expect(game.discards).toEqual(['feast', 'parry']);
    expect(game.view().active).toBe(1);
  });

  it('lets the action happen when the cancel is cancelled', () => {
    const game = playing(1, [{ hand: ['feast', 'parry'] }, { hand: ['parry'] }], { cards });

    game.play('feast').react('parry').react('parry');

    expect(game.hand(0)).toEqual(['p1', 'p1', 'p1']);
    expect(game.discards).toEqual(['parry', 'parry', 'feast']);
  });

  it('stops a treasure as it is played', () => {
    const game = playing(1, [{ hand: ['p9'] }, { hand: ['customs-officer'] }])
      .play('p9', 'treasure')
      .react('customs-officer');

    expect(game.collection(0)).toEqual([]);
    expect(game.discards).toEqual(['p9', 'customs-officer']);
  });

  it('stops a theft, which only its victim can answer, and the secret stays unseen', () => {
    const game = playing(1, [{}, { hand: ['p1'] }, { hand: ['customs-officer'], secrets: ['p9'] }]).steal(1);
    expect(game.waiting).toEqual([2]);

    game.react('customs-officer');

    expect([game.collection(0), game.collection(2, 0)]).toEqual([[], ['secret ?']]);
  });
});

describe('2. several steps on one seat or card', () => {
  it('asks for the seat once, and picks among the cards seen', () => {
    const game = playing(2, [
      { hand: ['spyglass'] },
      { secrets: ['p2'], hand: ['p3'] },
      { secrets: ['p4'], hand: ['p5', 'p6'] },
    ]);

    game.play('spyglass').chooseSeat(2);
    expect(game.choices).toEqual(['p5', 'p6']);
    expect(game.seat(2, 1).hand).toBeNull();
    game.pick('p6');

    expect([game.hand(0), game.collection(1, 0), game.collection(2, 0)]).toEqual([
      ['p6'],
      ['secret ?'],
      ['secret p4'],
    ]);
  });

  it.each([
    ['p5', ['treasure p5'], []],
    ['p6', [], ['treasure p6']],
  ])('goes on with the card that was turned up: %s', (card, mine, theirs) => {
    const game = playing(2, [{ hand: ['appraiser'] }, { secrets: [card] }]).play('appraiser');

    expect([game.collection(0), game.collection(1)]).toEqual([mine, theirs]);
  });
});

describe('3. either this or that', () => {
  const hit = () => playing(3, [{ hand: ['toll-gate'] }, { hand: ['p2', 'p3'] }]).play('toll-gate');

  it('is chosen by the seat that is hit', () => {
    expect(hit().waiting).toEqual([1]);
    expect([hit().option(0).hand(1), hit().option(0).view().active]).toEqual([[], 1]);
    expect([hit().option(1).hand(1), hit().option(1).view().active]).toEqual([['p2', 'p3'], 0]);
  });
});

describe('4. if, otherwise', () => {
  it.each([
    [{ treasures: ['p1'] }, 3],
    [{ secrets: ['p9'] }, 1],
  ])('reads the visible score alone: %j', (rival, drawn) => {
    expect(
      playing(4, [{ hand: ['comeback'] }, rival])
        .play('comeback')
        .hand(0),
    ).toHaveLength(drawn);
  });

  it.each([
    ['p5', 0],
    ['p6', 2],
  ])('reads whether the last step did anything: %s', (card, drawn) => {
    expect(
      playing(4, [{ hand: ['mugger'] }, { treasures: [card] }])
        .play('mugger')
        .hand(0),
    ).toHaveLength(drawn);
  });
});

it('5. draws for each secret, and discards down to three', () => {
  const seats = [
    { hand: ['informers'], secrets: ['p1', 'p2'] },
    { hand: ['p1', 'p2', 'p3', 'p4', 'p5'] },
    { hand: ['p6'] },
  ];

  const game = playing(5, seats).play('informers').pick('p2').pick('p5');

  expect([game.hand(0), game.hand(1), game.hand(2)]).toEqual([['p1', 'p1'], ['p1', 'p3', 'p4'], ['p6']]);
});

describe('6. selecting cards', () => {
  it('takes the highest of each seat', () => {
    const game = playing(6, [
      { hand: ['tax-collector'], treasures: ['p10'] },
      { treasures: ['p2', 'p7'] },
      { treasures: ['p3'] },
    ]);

    expect(game.play('tax-collector').discards).toEqual(['p7', 'p3', 'tax-collector']);
  });

  it.each([
    ['p4', ['p4']],
    ['p5', []],
  ])('takes a named card if the seat holds it: %s', (named, taken) => {
    const game = playing(6, [{ hand: ['fortune-teller'] }, { hand: ['p3', 'p4'] }])
      .play('fortune-teller')
      .pick(named);

    expect(game.hand(0)).toEqual(taken);
    expect(game.seat(1, 0).hand).toBeNull();
  });

  it.each([
    [{ rank: 'J' }, 'jack'],
    [{ tag: 'ship' }, 'junk'],
    [{ atLeast: 9 }, 'p9'],
    [{ only: 'lowest' }, 'jack'],
  ])('selects by %j', (filter, gone) => {
    const cards = {
      jack: { points: 1, rank: 'J' },
      junk: { points: 2, tags: ['ship'] },
      act: { action: [{ do: 'discard', cards: 'treasure', of: 'opponent', count: 'all', ...filter }] },
    };
    const game = position({ cards, seats: [{ hand: ['act'] }, { treasures: ['jack', 'junk', 'p9'] }] });

    expect(game.play('act').discards).toEqual([gone, 'act']);
  });
});

describe('7. the deck', () => {
  const deck = ['p2', 'p3', 'p4', 'p5'];

  it('keeps one of the top three, and the rest stay, known to the player alone', () => {
    const game = playing(7, [{ hand: ['scout'] }, {}], { deck })
      .play('scout')
      .pick('p3');

    expect([game.hand(0), game.view().deck]).toEqual([['p3'], ['p2', 'p4', 'p5']]);
    expect([0, 1].map((seat) => game.view(seat).deckTop.map(({ card }) => card))).toEqual([
      ['p2', 'p4'],
      [null, null],
    ]);
  });

  it('turns up the top card and plays it', () => {
    const game = playing(7, [{ hand: ['wild-ride'] }, {}], { deck }).play('wild-ride');
    expect(game.view(1).deckTop[0].card).toBe('p2');

    expect(game.play('p2', 'treasure').collection(0)).toEqual(['treasure p2']);
  });

  it('shuffles the discards in, and puts a card under the deck', () => {
    const game = playing(7, [{ hand: ['sweeper'] }, { treasures: ['p9'] }], { deck, discards: ['p7'] }).play(
      'sweeper',
    );

    expect([game.view().deck, game.discards]).toEqual([['p7', 'p5', 'p4', 'p3', 'p2', 'p9'], ['sweeper']]);
  });
});

describe('8. back to a hand, and out of the discards', () => {
  it('returns a treasure, and plays a discard', () => {
    const game = playing(8, [{ hand: ['grave-robber'] }, { treasures: ['p9'] }], { discards: ['p7', 'p2'] });

    game.play('grave-robber').play('p7', 'treasure');

    expect([game.collection(0), game.hand(1), game.discards]).toEqual([
      ['treasure p7'],
      ['p9'],
      ['p2', 'grave-robber'],
    ]);
  });

  it('does the action of the top discard', () => {
    const cards = { feast: { action: [{ do: 'draw', count: 3 }] } };
    const game = playing(8, [{ hand: ['mimic'] }, {}], { cards, discards: ['p2', 'feast'] }).play('mimic');

    expect([game.hand(0).length, game.discards]).toEqual([3, ['p2', 'feast', 'mimic']]);
  });

  it('ends, though a card copies itself', () => {
    const game = playing(8, [{ hand: ['mimic'] }, {}], { discards: ['mimic'] }).play('mimic');

    expect([game.all('StepStarted').length, game.view().active]).toEqual([100, 1]);
  });
});

describe('9. hands change hands', () => {
  it('swaps them', () => {
    const game = playing(9, [{ hand: ['masquerade', 'p1'] }, { hand: ['p2', 'p3'] }]).play('masquerade');

    expect([game.hand(0), game.hand(1)]).toEqual([['p2', 'p3'], ['p1']]);
  });

  it('passes a card from each, once all have picked', () => {
    const game = playing(9, [
      { hand: ['round-dance', 'p1', 'p2'] },
      { hand: ['p3', 'p4'] },
      { hand: ['p5'] },
    ]).play('round-dance');

    expect(game.pick('p1').choices).toEqual(['p3', 'p4']);
    game.pick('p4');

    expect([game.hand(0), game.hand(1), game.hand(2)]).toEqual([['p2', 'p5'], ['p1', 'p3'], ['p4']]);
  });
});

describe('10. turns', () => {
  it('gives another turn, after which play goes the other way', () => {
    const game = playing(10, [{ hand: ['hourglass'] }, {}, {}]).play('hourglass');

    expect([game.asked, game.draw().asked, game.draw().asked]).toEqual([0, 2, 1]);
  });

  it('gives one more play each turn', () => {
    const game = playing(10, [{ hand: ['p4', 'p5', 'p6'], permanents: ['quick-hands'] }, {}]);

    expect(game.play('p4', 'treasure').play('p5', 'treasure').asked).toBe(1);
    expect(game.draw().draw().decline().asked).toBe(1);
  });
});

describe('11. at a moment', () => {
  it('fires as the turn starts, and when a rival steals', () => {
    const game = playing(11, [{ hand: ['p7'] }, { permanents: ['rooster'], secrets: ['p3'] }]).steal(1);

    expect([game.hand(0), game.discards, game.hand(1)]).toEqual([[], ['p7'], ['p1']]);
  });

  it('fires when the card is played, and when it is discarded', () => {
    const cards = { smash: { action: [{ do: 'discard', cards: 'treasure', of: 'opponent' }] } };
    const game = playing(11, [{ hand: ['phoenix-egg'] }, { hand: ['smash'] }], { cards });

    expect(game.play('phoenix-egg', 'treasure').hand(0)).toHaveLength(1);
    expect(game.play('smash').hand(0)).toHaveLength(3);
  });

  it('fires when it is turned up, as a turn ends, and once when a rival draws two', () => {
    const draw = [{ do: 'draw' }];
    const cards = {
      owl: {
        permanent: [
          { when: 'turn-end', steps: [{ do: 'reveal' }] },
          { when: 'draw', for: 'opponents', steps: draw },
        ],
      },
      jack: { points: 1, whenTurnedUp: draw },
    };
    const game = position({ cards, seats: [{ hand: ['p2'], permanents: ['owl'], secrets: ['jack'] }, {}] });

    expect(game.play('p2', 'treasure').hand(0)).toHaveLength(1);
    expect(game.draw().hand(0)).toHaveLength(2);
  });
});

describe('12. ongoing effects on others', () => {
  it('raises their target, and forbids them to steal', () => {
    const game = playing(12, [{}, { permanents: ['curfew'], secrets: ['p3'] }]);

    expect([game.seat(0).target, game.seat(1).target, game.choices]).toEqual([24, 21, ['draw']]);
  });

  it('shrinks their draw, limits their hand and opens it', () => {
    const game = playing(12, [
      { hand: ['p2', 'p3', 'p4', 'p5'] },
      { hand: ['p9'], permanents: ['thin-rations'] },
    ]);

    game.draw().pick('p2');

    expect([game.seat(0, 'spectator').hand, game.seat(1, 0).hand]).toEqual([['p1', 'p3', 'p4', 'p5'], null]);
  });
});

it('13. a curse harms its holder, who can spend a turn to be rid of it', () => {
  const game = playing(13, [{ hand: ['bad-debt'] }, { treasures: ['p7'] }]).curse('bad-debt', 1);
  expect([game.seat(0).score, game.seat(1).score]).toEqual([0, 2]);

  game.cure(2);

  expect([game.seat(1).score, game.discards, game.asked]).toEqual([7, ['bad-debt'], 0]);
});

describe('14. attaching', () => {
  const cards = { smash: { action: [{ do: 'discard', cards: 'permanent', of: 'opponent' }] } };

  it('protects a card and changes its points, until the attached card goes', () => {
    const game = playing(14, [{ hand: ['gilding'], treasures: ['p3'] }, { hand: ['smash'] }], { cards });

    expect(game.play('gilding', 'permanent').seat(0).collection[0]).toMatchObject({
      worth: 7,
      protected: true,
    });
    expect(game.play('smash').seat(0).collection).toMatchObject([{ worth: 3, protected: false }]);
  });

  it('takes a card, which then goes back', () => {
    const game = playing(14, [{ hand: ['puppet-strings'] }, { hand: ['smash'], treasures: ['p8'] }], {
      cards,
    });

    expect(game.play('puppet-strings', 'permanent').seat(0).score).toBe(8);
    expect(game.play('smash').collection(1)).toEqual(['treasure p8']);
  });
});

describe('15. protection, points from the table, and sets', () => {
  it('protects only itself, and counts the table while face up', () => {
    const game = playing(15, [
      { treasures: ['iron-idol', 'p1'], permanents: ['blank', 'blank'] },
      { secrets: ['iron-idol'], permanents: ['blank'] },
    ]);

    expect(game.seat(0).collection.map((placed) => placed.protected)).toEqual([true, false, false, false]);
    expect([game.seat(0).score, game.seat(1).score]).toEqual([6, 3]);
  });

  it('scores a set once', () => {
    const game = playing(
      15,
      [1, 2, 3].map((size) => ({ treasures: Array(size).fill('pearl') })),
    );

    expect(game.view().seats.map(({ score }) => score)).toEqual([2, 7, 15]);
  });
});

describe('16. other ways to win and lose', () => {
  it.each([
    ['p1', [[1], [0]]],
    ['p2', undefined],
  ])('wins only with exactly the target: 20 and %s', (card, standings) => {
    const game = playing(16, [{ hand: ['tightrope'] }, { treasures: ['p10', 'p10', card] }]);

    expect(game.curse('tightrope', 1).ending?.standings).toEqual(standings);
  });

  it.each([
    [3, [[0], [1]]],
    [2, undefined],
  ])('wins outright with %i pearls', (count, standings) => {
    const cards = { pearl: { points: 1, tags: ['pearl'] } };
    const game = playing(16, [{ hand: ['pearl-diver'], treasures: Array(count).fill('pearl') }, {}], {
      cards,
    });

    expect(game.play('pearl-diver').ending?.standings).toEqual(standings);
  });

  it('puts a seat out, which then ranks last', () => {
    const cards = { doom: { action: [{ do: 'lose', of: 'richest' }] } };
    const game = position({
      cards,
      seats: [{ hand: ['doom'] }, { treasures: ['p9'] }, { hand: ['doom'], treasures: ['p1'] }],
    });

    expect(game.play('doom').asked).toBe(2);
    expect(game.play('doom').ending.standings).toEqual([[0], [2], [1]]);
  });
});
