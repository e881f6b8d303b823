import { complete } from '../../../src/domain/decks/completion.js';
import { draftIn, shippedDecks } from '../../../src/domain/decks/language.js';
import { writeDeck } from '../../../src/domain/decks/write-deck.js';
import { cardFaults, read } from '../../support/deck-files.js';
import { randomLaterDeck } from '../../support/random-later-deck.js';

const HEAD = 'name: Test\ncards:\n  - name: A\n';

it.each([
  ['gu|', ['guest']],
  [`${HEAD}    po|`, ['points']],
  [`${HEAD}    ra|\n    points: 3\n`, ['rank']],
  [`${HEAD}    n|`, []],
  [`${HEAD}  - co|`, ['copies']],
  [`${HEAD}    action:\n      - |`, ['do']],
  [`${HEAD}    action:\n      - { do: dr|`, ['draw']],
  [`${HEAD}    action:\n      - do: skip\n        |`, ['of', 'most', 'fewest', 'who', 'may', 'if', 'unless']],
  [`${HEAD}    action: [{ do: draw, u| }]`, ['upTo', 'unless']],
  [`${HEAD}    action: [{ cards: |, do: peek }]`, ['secret', 'hand', 'deck']],
  [`${HEAD}    action: [{ do: for, steps: [{ do: draw, if: b| }] }]`, ['behind']],
  [`${HEAD}    action: [{ do: draw, if: { count: your-t| } }]`, ['your-treasures', 'your-target']],
  [`${HEAD}    reaction: { to: [action, se|] }`, ['secret', 'secret-theft']],
  [`${HEAD}    permanent:\n      - when: turn-|`, ['turn-start', 'turn-end']],
  ['{"cards": [{"poi|": 3}]}', ['points']],
  [`${HEAD}    # po|`, []],
  [`${HEAD}    rank: po|`, []],
])('completes %j', (text, words) => {
  expect(complete(text.replace('|', ''), text.indexOf('|')).suggestions.map(({ word }) => word)).toEqual(
    words,
  );
});

it('writes a deck so that it is read back the same', () => {
  const odd = {
    name: 'null',
    cards: ['!Boom', 'No. #1', 'a: b', '007', 'yes', '[x]'].map((name, id) => ({
      id: `${id}`,
      name,
      rank: name,
      tags: [name],
    })),
  };

  for (const deck of [odd, ...shippedDecks.values(), ...[0, 1, 2, 3].map((seed) => randomLaterDeck(seed))])
    expect(read(writeDeck(deck))).toEqual({ deck, faults: [] });
});

it('gives the sound cards of a faulty deck', () => {
  expect(draftIn(Buffer.from(`${HEAD}  - name: B\n    points: many\n`)).cards()).toEqual([
    { line: 3, name: 'A', card: { id: 'a', name: 'A' } },
    { line: 4, name: 'B', card: null },
  ]);
});

it('finds no fault at a field that was only guessed', () => {
  expect(cardFaults({ action: [{ do: 'draw', count: 3, if: 'behind' }] })).toEqual([]);
  expect(cardFaults({ action: [{ do: 'draw', off: 'behind' }] }).map(({ field }) => field)).toEqual([
    'action[0].off',
  ]);
});

it.each(['!Boom Stick', '&Co Stick', '*Star', 'Stick #1', '! Stick'])(
  'never takes a word from the name %s in silence',
  (name) => {
    expect(read(`name: Test\ncards:\n  - name: ${name}\n`).faults).toMatchObject([{ line: 3 }]);
  },
);

it('makes ids for names in any script, the same each time and never one twice', () => {
  const ids = () =>
    read(
      'name: Test\ncards: [{ name: Меч }, { name: شمشیر }, { name: Меч }, { name: Café Noir }, { name: Shuriken }]',
    ).deck.cards.map(({ id }) => id);

  expect(new Set([...ids(), ...ids(), 'shuriken']).size).toBe(6);
  expect(ids()[3]).toBe('cafe-noir');
});
