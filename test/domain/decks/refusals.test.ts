import { deckSchema } from '../../../src/domain/rules/ninjitsu/decks/refusals.js';
import { cardFaults, read } from '../../support/deck-files.js';

/** A file and a record must be held to the same rules. */
function expectRefused(fields, field, deck = {}) {
  expect(cardFaults(fields, deck).map((fault) => [fault.card, fault.field])).toEqual([['x', field]]);
  expect(
    deckSchema.safeParse({ name: 'Test', ...deck, cards: [{ id: 'x', name: 'X', ...fields }] }).success,
  ).toBe(false);
}

describe('a step is refused', () => {
  it.each([
    ['for an unknown verb', { do: 'explode' }, 'do'],
    ['for no verb', { count: 2 }, 'do'],
    ['for an unknown field', { do: 'draw', colour: 'red' }, 'colour'],
    ['for an unknown value', { do: 'draw', of: 'neighbour' }, 'of'],
    ['for a field that its verb does not take', { do: 'draw', to: 'you' }, 'to'],
    ['for a count on a verb without one', { do: 'skip', count: 2 }, 'count'],
    ['for cards that its verb cannot reach', { do: 'steal', cards: 'hand', of: 'opponent' }, 'cards'],
    ['for leaving out its cards', { do: 'discard' }, 'cards'],
    ['for a count of all where nothing is picked', { do: 'draw', count: 'all' }, 'count'],
    ['for a count of 0', { do: 'reveal', count: 0 }, 'count'],
    ['for a count of 11', { do: 'reveal', count: 11 }, 'count'],
    ['for a count of many', { do: 'reveal', count: 'many' }, 'count'],
    [
      'for atMost on cards that are no treasures',
      { do: 'discard', cards: 'collection', atMost: 3 },
      'atMost',
    ],
    ['for the victim of an action', { do: 'draw', of: 'victim' }, 'of'],
    ['for the victim as receiver in an action', { do: 'move', cards: 'secret', to: 'victim' }, 'to'],
    ['for the victim as picker in an action', { do: 'reveal', by: 'victim' }, 'by'],
    ['for the owner of the discards', { do: 'take', cards: 'discards', by: 'owner' }, 'by'],
    ['for the discards of a seat', { do: 'take', cards: 'discards', of: 'you' }, 'of'],
    ['for a swap with yourself', { do: 'swap', cards: 'secret' }, 'of'],
    ['for a swap with several seats', { do: 'swap', cards: 'secret', of: 'opponents' }, 'of'],
  ])('%s', (_, step, field) => {
    expectRefused({ action: [step] }, `action[0].${field}`);
  });

  describe.each([
    { do: 'steal', cards: 'secret' },
    { do: 'move', cards: 'treasure' },
    { do: 'take', cards: 'hand' },
  ])('if $do could give a seat its own cards', (step) => {
    it.each([
      [{}, 'of'],
      [{ of: 'anyone' }, 'of'],
      [{ of: 'everyone' }, 'of'],
      [{ of: 'opponent', to: 'opponent' }, 'to'],
      [{ of: 'opponents', to: 'victim' }, 'to'],
    ])('by %j', (seats, field) => {
      expectRefused({ trap: [{ ...step, ...seats }] }, `trap[0].${field}`);
    });
  });
});

describe('a card is refused', () => {
  it.each([
    ['for a chest without points', { chest: [{ bonus: 1 }] }, 'chest'],
    ['for 0 copies', { copies: 0 }, 'copies'],
    ['for 21 copies', { copies: 21 }, 'copies'],
    ['for 51 points', { points: 51 }, 'points'],
    ['for -51 points', { points: -51 }, 'points'],
    ['for half a point', { points: 2.5 }, 'points'],
    ['for 6 extra cards', { permanent: [{ extraDraw: 6 }] }, 'permanent[0].extraDraw'],
    ['for two effects in one item', { permanent: [{ bonus: 1, target: 1 }] }, 'permanent[0]'],
    ['for a count without a bonus', { permanent: [{ extraDraw: 1, per: 'your-hand' }] }, 'permanent[0].per'],
    ['for protecting curses', { permanent: [{ protects: 'curse' }] }, 'permanent[0].protects'],
    ['for trapProof: false', { permanent: [{ trapProof: false }] }, 'permanent[0].trapProof'],
    ['for half a key', { key: { base: 1, plus: 1 } }, 'key.per'],
    ['for 11 steps', { action: Array(11).fill({ do: 'draw' }) }, 'action'],
    ['for 11 effects', { permanent: Array(11).fill({ bonus: 1 }) }, 'permanent'],
    ['for an empty ability', { trap: [] }, 'trap'],
    ['for a name of 81 characters', { name: 'x'.repeat(81) }, 'name'],
    ['for NUL in its name', { name: 'a\0b' }, 'name'],
    ['for a lone surrogate in its name', { name: 'a\ud800b' }, 'name'],
    ['for a direction override in its name', { name: 'a\u202eb' }, 'name'],
  ])('%s', (_, fields, field) => {
    expectRefused(fields, field);
  });

  it('but not at the limits themselves', () => {
    const most = {
      copies: 20,
      points: -50,
      action: Array(10).fill({ do: 'draw', count: 10 }),
      chest: [{ extraDraw: 5 }],
    };

    expect(cardFaults(most)).toEqual([]);
  });

  it.each([
    [{ action: [{ do: 'peek', cards: 'secret' }] }, 'action[0].cards'],
    [{ action: [{ do: 'reveal' }] }, 'action[0].do'],
    [{ trap: [{ do: 'hide' }] }, 'trap[0].do'],
    [{ key: { base: 1, plus: 1, per: 'your-hand' } }, 'key'],
    [{ permanent: [{ bonus: 1, per: 'your-secrets' }] }, 'permanent[0].per'],
    [{ permanent: [{ bonus: 1, per: 'opponents-secrets' }] }, 'permanent[0].per'],
  ])('in a guest deck alone for naming secrets: %j', (fields, field) => {
    expectRefused(fields, field, { guest: true });
    expect(cardFaults(fields)).toEqual([]);
  });
});

describe('a deck is refused', () => {
  const faultsOf = (cards) => read(JSON.stringify({ name: 'Test', cards })).faults;
  const cards = (count, copies) =>
    Array.from({ length: count }, (_, index) => ({ id: `c${index}`, name: 'C', copies }));

  it('for an id that is used twice', () => {
    expect(faultsOf([...cards(2, 1), ...cards(1, 1)])).toMatchObject([{ pointer: '/cards/2/id' }]);
  });

  it('for more than 200 cards, copies included', () => {
    expect(faultsOf(cards(10, 20))).toEqual([]);
    expect(faultsOf(cards(67, 3))).toMatchObject([
      { field: 'cards', detail: expect.stringContaining('201 cards') },
    ]);
    expect(faultsOf(cards(5000, 1))).toMatchObject([
      { field: 'cards', detail: expect.stringContaining('200') },
    ]);
  });

  it('for more than 256 KiB', () => {
    const file = (bytes) => '{name: T, cards: [{id: x, name: X}]}'.padEnd(bytes);

    expect(read(file(256 * 1024)).faults).toEqual([]);
    expect(read(file(256 * 1024 + 1)).faults).toMatchObject([{ detail: expect.stringContaining('256 KiB') }]);
  });
});
