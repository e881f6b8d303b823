import { Unreadable } from '../../../src/domain/record/index.js';
import { findRuleset } from '../../../src/domain/rules/catalogue.js';
import { VERBS } from '../../../src/domain/rules/ninjitsu/decks/step-schema.js';
import { releaseJson } from '../../promises/releases.js';
import type { Json } from '../../support/api.js';
import { fixture, resealed, verdict } from '../../support/records.js';

function withTerms(change: (terms: Json) => unknown) {
  const record = fixture('ninjitsu-own-deck');
  change(record.events[0].data);
  change(record.events[0].cause.command.terms);
  return record;
}

const firstCard = (terms: Json) => terms.decks[0].cards[0];
const laterVerb = (terms: Json) => (firstCard(terms).action = [{ do: 'juggle' }]);

it.each<[string, (terms: Json) => unknown, string]>([
  ['a verb', laterVerb, '/decks/0/cards/0/action/0/do'],
  ['a word in a step', (terms) => (firstCard(terms).action = [{ do: 'draw', of: 'leader' }]), '/action/0/of'],
  ['a field of a card', (terms) => (firstCard(terms).aura = [1]), '/decks/0/cards/0/aura'],
  ['an option', (terms) => (terms.options.teams = true), '/options/teams'],
  ['a value of an option', (terms) => (terms.options.victory = 'sudden'), '/options/victory'],
  ['a term', (terms) => (terms.handicap = 1), '/handicap'],
])('a record with %s that this release lacks is unreadable, and not invalid', (_, change, pointer) => {
  const record = resealed(withTerms(change));

  expect(() => verdict(record)).toThrow(Unreadable);
  expect(() => verdict(record)).toThrow(`${pointer} that this release does not know. Upgrade`);
});

it('is still invalid if the word was put in after the event was hashed', () => {
  expect(verdict(withTerms(laterVerb))).toBe('chain at 1');
});

it('is still invalid for a fault that no later release would explain', () => {
  expect(verdict(resealed(withTerms((terms) => (firstCard(terms).points = 'many'))))).toBe('rules at 1');
});

it('version 1 of Ninjitsu takes no verb that its release did not, so a new verb needs a new version', () => {
  const { schemas } = releaseJson('1.0.0', 'openapi.json').components;
  const released = schemas.NinjitsuStep.oneOf.map(
    ({ $ref }: Json) => schemas[$ref.split('/').at(-1)].properties.do.const,
  );
  const knows = (verb: string) => {
    const deck = { name: 'One', cards: [{ id: 'one', name: 'One', copies: 20, action: [{ do: verb }] }] };
    return (
      findRuleset('ninjitsu', 1)!.faults({ seats: 2, options: {}, decks: [deck], deal: null }).length === 0
    );
  };

  expect([...VERBS, 'juggle'].filter(knows)).toEqual(released);
});
