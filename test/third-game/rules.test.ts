import './list-in-test.js';
import { readdirSync } from 'node:fs';
import { sameMove } from '../../src/domain/match/same-move.js';
import { setupOf } from '../../src/domain/match/state.js';
import { LocalGame, type LocalTerms } from '../../src/domain/offline/index.js';
import { addRulesets } from '../../src/domain/rules/added-rulesets.js';
import { ninjan } from '../../src/domain/rules/ninjan/ninjan.js';
import { strategyFor } from '../../src/domain/strategy/catalogue.js';
import { runBattery } from '../support/battery.js';
import { termsFor, TestMatch } from '../support/match.js';
import { fixture, FIXTURES, playOn, recordOf, resealed, verdict } from '../support/records.js';
import { bundles, bundlesV2 } from './bundles/rules.js';

describe.each([bundles, bundlesV2])('version $version of a third game', (ruleset) => {
  const terms = termsFor('bundles', { rulesVersion: ruleset.version });

  it('passes the shared battery at every seat count', () => {
    for (let seats = ruleset.seats.min; seats <= ruleset.seats.max; seats++) {
      const tally = runBattery(ruleset, setupOf(terms, seats), { games: 10 });

      expect(Math.min(tally.commands, tally.twins, tally.twinCommands)).toBeGreaterThan(10);
    }
  });

  it('has records that verify, until a list in a move is changed', () => {
    const record = recordOf(playOn(TestMatch.started(terms)));
    expect(verdict(record)).toBe('valid');

    const made = record.events.find(({ cause }) => cause?.command.move?.cards);
    made.cause.command.move.cards.push('card-1', 'card-1');
    expect(verdict(resealed(record))).toBe(`rules at ${made.seq}`);
  });
});

it('leaves every released record valid, although it has a move called play', () => {
  const names = readdirSync(FIXTURES).flatMap((file) => /^(.*)\.json$/.exec(file)?.[1] ?? []);

  expect(names).toContain('ninjitsu');
  expect(names.map((name) => verdict(fixture(name)))).toEqual(names.map(() => 'valid'));
});

it('holds a record to the moves of its own version', () => {
  const record = recordOf(playOn(TestMatch.started(termsFor('bundles'))));
  const made = record.events.find(({ cause }) => cause?.command.move);
  made.cause.command.move.bet = { points: 1 };

  expect(verdict(resealed(record))).toBe(`rules at ${made.seq}`);
});

describe('a game gets the lowest versions that its terms need', () => {
  const viewWith = (terms: Partial<LocalTerms>) =>
    new LocalGame({ ruleset: 'bundles', seats: 2, seed: '', ...terms }).view();
  const deckWith = (value: number) => ({
    options: { deck: 'mine' },
    decks: { mine: { cards: [{ id: `card-${value}`, value, copies: 20 }] } },
  });

  it.each<[string, Partial<LocalTerms>, number, number]>([
    ['nothing new', {}, 1, 1],
    ['a later match version', { matchVersion: 2 }, 1, 2],
    ['a later rules version', { rulesVersion: 2 }, 2, 2],
    ['a later option', { options: { stake: 3 } }, 2, 2],
    ['more seats', { seats: 4 }, 2, 2],
    ['a deck that ships later', { options: { deck: 'tall' } }, 2, 2],
    ['a deck of one’s own in the first language', deckWith(5), 1, 1],
    ['one in the second', deckWith(9), 2, 2],
  ])('for %s', (_, terms, rulesVersion, matchVersion) => {
    expect(viewWith(terms)).toMatchObject({ rulesVersion, matchVersion });
  });

  it.each<[Partial<LocalTerms>, string]>([
    [{ rulesVersion: 1, options: { stake: 3 } }, 'Unknown field'],
    [{ matchVersion: 1, options: { stake: 3 } }, 'Version 2 of Bundles needs match version 2'],
    [{ rulesVersion: 3 }, 'The versions of Bundles are: 1, 2'],
    [{ matchVersion: 3 }, 'match version 3'],
    [{ seats: 5 }, '2 to 4 seats'],
    [deckWith(10), 'Too big'],
  ])('and is refused for %j', (terms, cause) => {
    expect(() => viewWith(terms)).toThrow(cause);
  });
});

it.each([
  [{ cards: ['a', 'b'] }, { cards: ['a', 'b'] }, true],
  [{ to: { seat: 1, slots: [[0]] }, up: null }, { up: null, to: { slots: [[0]], seat: 1 } }, true],
  [{ cards: ['a', 'b'] }, { cards: ['b', 'a'] }, false],
  [{ cards: ['a'] }, { cards: ['a', 'a'] }, false],
  [{ cards: [] }, { cards: {} }, false],
  [{ to: { seat: 1 } }, { to: { seat: 1, slot: 0 } }, false],
  [{ to: null }, {}, false],
])('the moves %j and %j are the same: %s', (one, other, same) => {
  const [a, b] = [one, other].map((fields) => ({ type: 'pass', ...fields }));

  expect([sameMove(a!, b!), sameMove(b!, a!)]).toEqual([same, same]);
});

it('gives a strategy only the versions that it knows', () => {
  expect([strategyFor(ninjan)?.rulesetId, strategyFor({ ...ninjan, version: 99 })]).toEqual([
    'ninjan',
    undefined,
  ]);
});

it('refuses a game that is added once the catalogue is in use', () => {
  expect(() => addRulesets(bundles)).toThrow('already in use');
});
