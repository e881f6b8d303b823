import { replay } from '../../../src/domain/record/index.js';
import { cuttle } from '../../../src/domain/rules/ninjitsu/decks/shipped/cuttle.js';
import type { Json } from '../../support/api.js';
import { termsFor, TestMatch } from '../../support/match.js';
import { randomLaterDeck } from '../../support/random-later-deck.js';
import { fixture, judge, playOn, recordOf, resealed, verdict } from '../../support/records.js';
import { withNulls, withObjects, withTimes } from '../../support/round-trips.js';

const shifted = (time: string, minutes: number) =>
  new Date(Date.parse(time) + minutes * 60_000).toISOString();
const inPython = (record: Json) => withTimes(record, (time) => time.replace('Z', '000+00:00'));
const without = (record: Json, isDropped: (value: Json, key: string) => boolean) =>
  withObjects(record, (fields) => fields.filter(([key, value]) => !isDropped(value, key)));
const UUID = /"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"/g;

const REWRITINGS: [string, (record: Json) => Json][] = [
  ['microseconds and an offset', inPython],
  ['another zone', (record) => withTimes(record, (time) => shifted(time, -210).replace('Z', '-03:30'))],
  ['no trailing zeros', (record) => withTimes(record, (time) => time.replace(/\.?0+Z/, 'Z'))],
  ['a space and a small z', (record) => withTimes(record, (time) => time.replace('T', ' ').toLowerCase())],
  ['added nulls', (record) => withNulls(record)],
  ['added empty lists', (record) => withNulls(record, [], ['together', 'piles', 'chest'])],
  ['no nulls', (record) => without(record, (value) => value === null)],
  ['no empty lists', (record) => without(record, (value) => Array.isArray(value) && value.length === 0)],
  ['no defaults', (record) => without(record, (value) => value === 'ask')],
  ['fields in another order', (record) => withObjects(record, (fields) => fields.toReversed())],
  ['ids in capitals', (record) => JSON.parse(JSON.stringify(record).replace(UUID, (id) => id.toUpperCase()))],
];

describe.each(['ninjan-by-post', 'ninjitsu-on-the-clock'])('the record %s', (name) => {
  const genuine = fixture(name);
  const frames = replay(JSON.stringify(genuine));

  it.each(REWRITINGS)('is the same record with %s', (_, rewrite) => {
    expect(judge(rewrite(genuine))).toEqual(judge(genuine));
    expect(verdict(rewrite(genuine))).toBe('valid');
  });

  it('gives the same replay after all of that', () => {
    const rewritten = REWRITINGS.slice(4).reduce((record, [, rewrite]) => rewrite(record), inPython(genuine));

    expect(replay(JSON.stringify(rewritten))).toEqual(frames);
  });

  it.each<[string, (event: Json) => unknown]>([
    ['a millisecond later', (event) => (event.at = new Date(Date.parse(event.at) + 1).toISOString())],
    ['a microsecond later', (event) => (event.at = event.at.replace('000+', '001+'))],
    ['in another zone at the same hour', (event) => (event.at = event.at.replace('+00:00', '+01:00'))],
    ['in no zone', (event) => (event.at = event.at.replace('+00:00', ''))],
    ['with a null for a value', (event) => (event.data.playerId = null)],
    ['with an empty list for a null', (event) => (event.data.bot = [])],
    ['with a value for a null', (event) => (event.data.bot = 'strong')],
    ['without a zero', (event) => delete event.data.seat],
    ['with a field that says something', (event) => (event.data.pile = 0)],
  ])('is caught at an event that is %s, however the rest is spelt', (_, change) => {
    const record = withNulls(inPython(genuine));
    change(record.events[1]);

    expect(verdict(record)).toBe('chain at 2');
  });
});

it.each([0, 1, 2, 3, 4, 5])(
  'a record with deck language 2 is the same record, however it is spelt: seed %i',
  (seed) => {
    const decks = [cuttle, randomLaterDeck(seed)];
    const terms = termsFor('ninjitsu', { rulesVersion: 2, seats: 3, decks });
    const record = recordOf(
      playOn(
        TestMatch.started({ ...terms, options: { ...terms.options, decks: ['cuttle', 'own'] } }, seed),
        seed,
      ),
    );

    for (const [how, rewrite] of REWRITINGS.slice(4))
      expect([how, verdict(rewrite(inPython(record)))]).toEqual([how, 'valid']);
  },
);

it.each([
  ['a time', '2027-01-01T12:00:00.000Z', '2027-01-01T12:00:00+00:00'],
  ['an id', '0194f39e-1b07-7a62-8c14-d05e9f3b6a21', '0194F39E-1B07-7A62-8C14-D05E9F3B6A21'],
])('does not respell an entropy that looks like %s', (_, entropy, respelt) => {
  const match = new TestMatch(termsFor('ninjan'));
  match.by(1, { type: 'join', entropy, bot: null });
  const record = recordOf(playOn(match));
  expect(verdict(record)).toBe('valid');

  record.events[2].data.entropy = record.events[2].cause.command.entropy = respelt;

  expect(verdict(record)).toBe('chain at 3');
});

it('does not take a forger’s chain that was hashed over another spelling', () => {
  expect(judge(resealed(inPython(fixture('cancelled')))).valid).toBe(false);
  expect(verdict(resealed(withNulls(fixture('cancelled'))))).toBe('rules at 1');
});
