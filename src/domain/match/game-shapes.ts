import { z } from 'zod';
import { catalogue } from '../rules/catalogue.js';
import type { Move, Ruleset } from '../rules/ruleset.js';

// The unions, over all games in the catalogue, of the shapes that each game declares.

const MAY_GROW = 'This union may grow: pass over a member that you do not know.';

export function pascalCase(word: string): string {
  return word.replace(/(?:^|-)(\w)/g, (_match, letter: string) => letter.toUpperCase());
}

/** Gives a schema its name in the OpenAPI document, unless it has one. */
export function named<Schema extends z.ZodType>(id: string, schema: Schema): Schema {
  if (schema.meta()?.id === undefined) z.globalRegistry.add(schema, { ...schema.meta(), id });
  return schema;
}

export function taggedUnion<Value>(
  id: string,
  tag: string,
  members: readonly z.ZodObject[],
  description: string,
): z.ZodType<Value> {
  const union = z.discriminatedUnion(tag, members as [z.ZodObject]);
  const meta = { id, description: `${description} ${MAY_GROW}`, discriminator: { propertyName: tag } };
  return union.meta(meta) as unknown as z.ZodType<Value>;
}

function fromEachGame<Schema extends z.ZodType>(
  suffix: string,
  pick: (ruleset: Ruleset) => Schema | undefined,
): Schema[] {
  const schemas = catalogue.flatMap((ruleset) => {
    const schema = pick(ruleset);
    return schema ? [named(`${pascalCase(ruleset.id)}${suffix}`, schema)] : [];
  });
  return [...new Set(schemas)];
}

/** Each move type, with the fields given added to its own. */
export function moveMembers(suffix: string, extra: z.ZodRawShape, strict: boolean): z.ZodObject[] {
  const moves = new Map(catalogue.flatMap((ruleset) => Object.entries(ruleset.schemas.moves)));
  return [...moves].map(([type, move]) => {
    const member = (strict ? z.strictObject : z.object)({ ...move.shape, ...extra });
    return member.meta({ id: `${pascalCase(type)}${suffix}`, description: move.description });
  });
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
  .union(fromEachGame('Options', (ruleset) => ruleset.schemas.options))
  .meta({ id: 'GameOptions', description: 'The options of the game’s ruleset.' });

export const deckSchema: z.ZodType<object> = z.union(
  fromEachGame('Deck', (ruleset) => ruleset.decks?.schema),
);

export const orderSchema: z.ZodType<object> = z
  .union(fromEachGame('StandingOrder', (ruleset) => ruleset.orders?.schema))
  .meta({ id: 'StandingOrder', description: 'Decisions that the server is to make for a seat.' });
