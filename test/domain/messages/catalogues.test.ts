import { catalogueFaults, unusedKeys } from '../../../scripts/messages/faults.js';
import { LANGUAGE_FACTS, LANGUAGES } from '../../../src/domain/messages/languages.js';
import { duration } from '../../../src/domain/messages/message.js';
import { speechOf } from '../../../src/domain/messages/speeches.js';
import { cardDefinitions } from '../../../src/domain/rules/ninjitsu/decks/cards.js';
import { shippedDecks } from '../../../src/domain/rules/ninjitsu/decks/shipped/index.js';
import { randomDeck } from '../../support/random-deck.js';
import { DAY } from '../../support/test-clock.js';

describe('the check of the catalogues', () => {
  const en = {
    drawn: '{who} draws {count, plural, one {a card} other {# cards}}{last, select, true {!} other {.}}',
  };
  const plural = '{count, plural, one {#} few {#} many {#} other {#}}';
  const faults = (ru: object) => catalogueFaults({ en, ru }, LANGUAGE_FACTS).join();

  it('passes a translation that fits, and a Persian one with no plural', () => {
    const fa = { drawn: '{who} {count, number} {last, select, true {} other {}}' };

    expect(faults({ drawn: `{who} ${plural} {last, select, true {} other {}}` })).toBe('');
    expect(catalogueFaults({ en, fa }, LANGUAGE_FACTS)).toEqual([]);
  });

  it.each([
    [{}, 'ru drawn: is missing'],
    [{ stray: '' }, 'ru stray: is not in English'],
    [{ drawn: `{name} ${plural} {last, select, true {} other {}}` }, 'has the parameters count, last, name'],
    [{ drawn: '{who} {count, number} {last, select, true {} other {}}' }, '{count} needs a plural'],
    [
      { drawn: '{who} {count, plural, one {#} other {#}} {last, select, true {} other {}}' },
      'needs few, many, one, other',
    ],
    [{ drawn: `{who, number} ${plural} {last, select, true {} other {}}` }, '{who} has the kinds number'],
    [{ drawn: `{who} ${plural} {last, select, yes {} other {}}` }, '{last} has the choices other, yes'],
    [{ drawn: '{who' }, 'is no ICU message'],
  ])('fails on %j', (ru, fault) => {
    expect(faults(ru)).toContain(fault);
  });

  it('finds a key that no code uses', () => {
    expect(unusedKeys(['a.said', 'b.made', 'c.left'], "say('a.said'); say(`b.${kind}`)")).toEqual([
      'c.left: is not used',
    ]);
  });
});

it('has a name for exactly the shipped cards and decks', () => {
  const keys = [...shippedDecks].flatMap(([id, { cards }]) => [
    `deck.${id}`,
    ...cards.map((card) => `card.${card.id}`),
  ]);
  const names = [...shippedDecks.values()].flatMap(({ name, cards }) => [
    name,
    ...cards.map((card) => card.name),
  ]);
  const { catalogue } = speechOf('en');

  expect(keys.map((key) => catalogue[key])).toEqual(names);
  expect(Object.keys(catalogue).filter((key) => /^card\./.test(key) && !keys.includes(key))).toEqual([]);
});

it.each(LANGUAGES.slice(1))('words any generated card in %s, with no English and no gap', (language) => {
  const decks = Array.from({ length: 30 }, (_, seed) => randomDeck(seed, seed % 3 === 0));
  const texts = decks.flatMap((deck) => cardDefinitions(deck, speechOf(language))).map(({ text }) => text);

  expect(texts.filter((text) => /[a-z]| {2}| [.,]/i.test(text))).toEqual([]);
});

it('counts in Russian by its three forms', () => {
  expect([2, 5, 21].map((days) => speechOf('ru').text(duration(days * DAY)))).toEqual([
    '2 дня',
    '5 дней',
    '21 день',
  ]);
});
