import { z } from 'zod';
import { catalogue, rulesetVersions } from '../rules/catalogue.js';
import type { Move, Ruleset } from '../rules/ruleset.js';
import { named, pascalCase, taggedUnion, widened, widenedShape } from './schema-unions.js';

// The unions, over all games and versions in the catalogue, of the shapes that each declares. They
// describe the API. Input is checked against the schemas of its own game and version instead.

/** What the names of a ruleset's schemas begin with, such as `Ninjitsu` or `NinjitsuV2`. */
export function schemaPrefix({ id, version }: Ruleset): string {
  return pascalCase(id) + (version === 1 ? '' : `V${version}`);
}

/** A schema that a later version shares is listed once, under the earlier name. */
function fromEachVersion(
  suffix: string,
  pick: (ruleset: Ruleset) => z.ZodType<object> | undefined,
): z.ZodType<object>[] {
  const schemas = catalogue.flatMap((ruleset) => {
    const schema = pick(ruleset);
    return schema ? [named(schemaPrefix(ruleset) + suffix, schema)] : [];
  });
  return [...new Set(schemas)];
}

/** A game has one schema for all its versions, so that the field `ruleset` still says which applies. */
function fromEachGame(suffix: string, pick: (ruleset: Ruleset) => z.ZodObject): z.ZodObject[] {
  return [...rulesetVersions].map(([id, versions]) =>
    widened(pascalCase(id) + suffix, versions.map(pick), 'ruleset'),
  );
}

/** Each game's moves, with the fields given added. A type that an earlier game has is named after its game too. */
export function moveMembers(suffix: string, extra: z.ZodRawShape, strict: boolean): z.ZodObject[] {
  const members: z.ZodObject[] = [];
  const usedTypes = new Set<string>();
  for (const [gameId, versions] of rulesetVersions) {
    for (const type of new Set(versions.flatMap(({ schemas }) => Object.keys(schemas.moves)))) {
      const forms = versions.flatMap(({ schemas }) => schemas.moves[type] ?? []);
      const member = (strict ? z.strictObject : z.object)({ ...widenedShape(forms, 'type'), ...extra });
      const id = (usedTypes.has(type) ? pascalCase(gameId) : '') + pascalCase(type) + suffix;
      members.push(member.meta({ id, description: forms[0]?.description }));
      usedTypes.add(type);
    }
  }
  return members;
}

export const bareMoveSchema = taggedUnion<Move>(
  'RecordedMove',
  'type',
  moveMembers('RecordedMove', {}, true),
  'A move as the chain holds it.',
);

export const tableSchema = taggedUnion<object>(
  'Table',
  'ruleset',
  fromEachGame('Table', (ruleset) => ruleset.schemas.table),
  'The cards as one viewer sees them.',
);

export const cardSchema = taggedUnion<object>(
  'Card',
  'ruleset',
  fromEachGame('Card', (ruleset) => ruleset.schemas.card),
  'The definition of a card.',
);

export const optionsSchema: z.ZodType<object> = z
  .union(fromEachVersion('Options', (ruleset) => ruleset.schemas.options))
  .meta({ id: 'GameOptions', description: 'The options of the game’s ruleset.' });

export const deckSchema: z.ZodType<object> = z.union(
  fromEachVersion('Deck', (ruleset) => ruleset.decks?.schema),
);

export const orderSchema: z.ZodType<object> = z
  .union(fromEachVersion('StandingOrder', (ruleset) => ruleset.orders?.schema))
  .meta({ id: 'StandingOrder', description: 'Decisions that the server is to make for a seat.' });
