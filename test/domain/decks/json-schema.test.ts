import { Ajv } from 'ajv';
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { deckJsonSchema } from '../../../src/domain/rules/ninjitsu/decks/json-schema.js';
import { ninjitsu } from '../../../src/domain/rules/ninjitsu/ninjitsu.js';
import { randomDecks } from '../../support/random-deck.js';

const accepts = new Ajv({ allowUnionTypes: true }).compile(deckJsonSchema());
const withCard = (fields) => ({ name: 'T', cards: [{ id: 'x', name: 'X', ...fields }] });

describe("the editors' JSON Schema", () => {
  it('accepts the shipped decks, the examples and random decks', () => {
    const examples = readdirSync('examples/decks')
      .filter((file) => file.endsWith('.yaml'))
      .map((file) => parse(readFileSync(`examples/decks/${file}`, 'utf8')));
    const random = Array.from({ length: 30 }, (_, seed) => randomDecks(seed)).flat();

    expect(
      [...ninjitsu.decks.shipped.values(), ...examples, ...random].filter((deck) => !accepts(deck)),
    ).toEqual([]);
  });

  it('accepts a file that names it', () => {
    expect(accepts({ $schema: 'schema.json', ...withCard({}) })).toBe(true);
  });

  it.each([
    { pionts: 1 },
    { id: 'X' },
    { copies: 21 },
    { action: [{ do: 'draw', to: 'you' }] },
    { trap: [{ do: 'steal' }] },
  ])('refuses %j', (fields) => {
    expect(accepts(withCard(fields))).toBe(false);
  });
});
