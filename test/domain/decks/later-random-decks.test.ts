import { z } from 'zod';
import { LANGUAGES } from '../../../src/domain/messages/languages.js';
import { speechOf } from '../../../src/domain/messages/speeches.js';
import { deckCardSchema } from '../../../src/domain/rules/ninjitsu/decks/schema.js';
import { ninjitsu, ninjitsuV2 } from '../../../src/domain/rules/ninjitsu/ninjitsu.js';
import { playBotGame } from '../../../src/domain/strategy/bot-game.js';
import { casualMove, randomMove, strongMove } from '../../../src/domain/strategy/levels.js';
import { runBattery } from '../../support/battery.js';
import { read } from '../../support/deck-files.js';
import { termsFor, TestMatch } from '../../support/match.js';
import { randomDeck, randomDecks } from '../../support/random-deck.js';
import { randomLaterDeck, unwrapped } from '../../support/random-later-deck.js';
import { playOn, recordOf, verdict } from '../../support/records.js';

const [FIRST, COUNT] = [Number(process.env.FIRST_DECK ?? 0), Number(process.env.RANDOM_DECKS ?? 40)];
const SEEDS = Array.from({ length: COUNT }, (_, index) => FIRST + index);

const GUESTS = [() => [], (seed) => [randomLaterDeck(seed, true)], (seed) => [randomDeck(seed, true)]];
const made = new Map();

/** Alone, with a guest, or with a guest of deck language 1. Making one takes longer than a game with it. */
function decksOf(seed) {
  if (!made.has(seed)) made.set(seed, [randomLaterDeck(seed), ...GUESTS[seed % 3](seed)]);
  return made.get(seed);
}

function setupOf(seed, decks = decksOf(seed)) {
  const options = { decks: decks.map(({ name }) => name), victory: seed % 5 === 0 ? 'claim' : 'automatic' };
  return { seats: 2 + (seed % 4), options, decks, deal: null };
}

/** Each field of a schema, and each keyword that a field can hold. */
function wordsOf(schema, field = '', seen = new Set()) {
  const inner = unwrapped(schema);
  if (inner instanceof z.ZodEnum) return inner.options.map((word) => `${field}: ${word}`);
  if (inner instanceof z.ZodLiteral) return [`${field}: ${inner.value}`];
  if (inner instanceof z.ZodArray) return wordsOf(inner.element, field, seen);
  if (inner instanceof z.ZodUnion) return inner.options.flatMap((option) => wordsOf(option, field, seen));
  if (!inner.shape || seen.has(inner.shape)) return [];
  seen.add(inner.shape);
  return Object.entries(inner.shape).flatMap(([name, each]) => [name, ...wordsOf(each, name, seen)]);
}

function wordsIn(value, field = '') {
  if (Array.isArray(value)) return value.flatMap((item) => wordsIn(item, field));
  if (typeof value !== 'object') return [`${field}: ${value}`];
  return Object.entries(value).flatMap(([name, each]) => [name, ...wordsIn(each, name)]);
}

describe('random decks of language 2', () => {
  it('use every field and keyword', () => {
    // A count is one list of words, whichever field holds it, and so is a condition.
    const plain = (word) =>
      word
        .replace(/^(per|above|below|equalTo|number|most|fewest):/, 'count:')
        .replace(/^(unless|until|who|\w+If|\w+Of):/, 'if:');
    const used = new Set(
      Array.from({ length: 120 }, (_, seed) => wordsIn(setupOf(seed).decks))
        .flat()
        .map(plain),
    );

    expect([...new Set(wordsOf(deckCardSchema).map(plain))].filter((word) => !used.has(word))).toEqual([]);
  });

  it.each(SEEDS)('are read unchanged, pass the battery and audit as valid: seed %i', (seed) => {
    const setup = setupOf(seed);

    expect(setup.decks.map((deck) => read(JSON.stringify(deck)).deck)).toEqual(setup.decks);
    expect(ninjitsuV2.faults(setup)).toEqual([]);
    const texts = LANGUAGES.flatMap((language) => ninjitsuV2.cards(setup, speechOf(language)));
    expect(texts.filter(({ text }) => /undefined|null|NaN| {2}/.test(text))).toEqual([]);
    expect(runBattery(ninjitsuV2, setup, { seed: `deck ${seed}` }).commands).toBeGreaterThan(0);
    const match = TestMatch.started(termsFor('ninjitsu', { ...setup, rulesVersion: 2 }), seed);
    expect(verdict(recordOf(playOn(match, seed)))).toBe('valid');
  });

  it.each(SEEDS.filter((seed) => seed % 2 === Math.floor(seed / 4) % 2))(
    'are played by every bot: seed %i',
    (seed) => {
      const setup = setupOf(seed);
      const hasty = (situation, rng) =>
        situation.table.turn > 30 ? casualMove(situation, rng) : strongMove(situation, rng, 0.01);
      const legally = (bot) => (situation, rng) => {
        const move = bot(situation, rng);
        if (!situation.moves.includes(move)) throw new Error(`${JSON.stringify(move)} is not legal.`);
        return move;
      };

      const { ending } = playBotGame(
        ninjitsuV2,
        setup,
        [hasty, casualMove, randomMove, casualMove, casualMove].map(legally),
        `bots ${seed}`,
      );

      expect(ending.standings.flat()).toHaveLength(setup.seats);
    },
  );
});

it('decks of language 1 give the same events and tables under both versions of the rules', () => {
  for (let seed = 0; seed < 20; seed++) {
    const setup = setupOf(seed, randomDecks(seed));
    const [first, second] = [ninjitsu, ninjitsuV2].map((rules) =>
      playBotGame(rules, setup, Array(5).fill(randomMove), `${seed}`),
    );

    expect(JSON.stringify(second)).toBe(JSON.stringify(first));
  }
});
