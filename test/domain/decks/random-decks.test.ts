import { ENGLISH } from '../../../src/domain/messages/english.js';
import { KEY, ONGOING, STEPS } from '../../../src/domain/rules/ninjitsu/decks/first-language.js';
import { ninjitsu } from '../../../src/domain/rules/ninjitsu/ninjitsu.js';
import { runBattery } from '../../support/battery.js';
import { read } from '../../support/deck-files.js';
import { termsFor, TestMatch } from '../../support/match.js';
import { randomDecks } from '../../support/random-deck.js';
import { playOn, recordOf, verdict } from '../../support/records.js';

const SEEDS = Array.from({ length: Number(process.env.RANDOM_DECKS ?? 60) }, (_, seed) => seed);

const termsOf = (seed) => ({
  seats: 2 + (Math.floor(seed / 2) % 4),
  options: {
    decks: randomDecks(seed).map(({ name }) => name),
    victory: seed % 3 === 0 ? 'claim' : 'automatic',
  },
  decks: randomDecks(seed),
  deal: null,
});

/** Each field of a grammar, and each keyword that the field can hold. */
function wordsOf(prefix, grammar) {
  return Object.entries(grammar).flatMap(([field, words]) => {
    const keywords = words === true ? (field === 'count' && grammar.by ? ['all'] : []) : words;
    return [`${prefix} ${field}`, ...keywords.map((keyword) => `${prefix} ${field} ${keyword}`)];
  });
}

describe('random decks', () => {
  it('use every word of language 1 that can be valid', () => {
    const used = (prefix, item) =>
      Object.entries(item).flatMap(([field, value]) => [`${prefix} ${field}`, `${prefix} ${field} ${value}`]);
    const cards = SEEDS.flatMap(randomDecks).flatMap((deck) => deck.cards);
    const seen = new Set(
      cards.flatMap(({ action = [], trap = [], chest = [], permanent = [], key = {} }) => [
        ...[...action, ...trap].flatMap((step) => used(step.do, step)),
        ...[...chest, ...permanent].flatMap((effect) => used('ongoing', effect)),
        ...used('key', key),
      ]),
    );
    const language = [
      ...Object.entries(STEPS).flatMap(([verb, grammar]) => wordsOf(verb, { ...grammar, may: true })),
      ...wordsOf('ongoing', ONGOING),
      ...wordsOf('key', KEY),
    ];
    const refused = /^(steal|move|take) of (anyone|everyone)|^swap of (you|anyone|opponents|everyone)/;

    expect(language.filter((word) => !seen.has(word) && !refused.test(word))).toEqual([]);
  });

  it.each(SEEDS)('are read unchanged, pass the battery and audit as valid: seed %i', (seed) => {
    const setup = termsOf(seed);

    expect(setup.decks.map((deck) => read(JSON.stringify(deck)).deck)).toEqual(setup.decks);
    expect(ninjitsu.faults(setup)).toEqual([]);
    expect(ninjitsu.cards(setup, ENGLISH).filter(({ text }) => /undefined|null| {2}/.test(text))).toEqual([]);
    expect(runBattery(ninjitsu, setup, { seed: `deck ${seed}` }).commands).toBeGreaterThan(0);
    expect(verdict(recordOf(playOn(TestMatch.started(termsFor('ninjitsu', setup), seed), seed)))).toBe(
      'valid',
    );
  });
});
