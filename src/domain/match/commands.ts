import { z } from 'zod';
import type { Move, Ruleset } from '../rules/ruleset.js';
import { seatSchema } from '../rules/schema.js';
import { bareMoveSchema, deckSchema, orderSchema, optionsSchema } from './game-shapes.js';
import { named, pascalCase, taggedUnion } from './schema-unions.js';
import {
  botLevelSchema,
  clockSchema,
  entropySchema,
  idSchema,
  MAX_DEAL_CARDS,
  pairingSchema,
  PENALTIES,
  timeSchema,
  versionsShape,
  visibilitySchema,
} from './terms.js';

const decksSchema = (deck: z.ZodType<object>): z.ZodType<readonly object[]> =>
  z.array(deck).readonly().describe('The decks that the options name, in full.');

export const termsShape = {
  ruleset: z.string(),
  ...versionsShape,
  seats: z.int().min(1),
  visibility: visibilitySchema,
  options: optionsSchema,
  decks: decksSchema(deckSchema),
  clock: clockSchema.nullable(),
  reserved: z.array(idSchema).readonly().describe('Players for whom a seat is kept.'),
  rematchOf: idSchema.nullable(),
  rated: z.boolean().optional().describe('From match version 2. Left out, it is false.'),
  holidays: z.boolean().optional().describe('From match version 2. Left out, it is true.'),
  pairing: pairingSchema.optional(),
};

export const dealSchema = z.array(z.string()).max(MAX_DEAL_CARDS).readonly().nullable();

export const outageSchema = z.strictObject({ from: timeSchema, to: timeSchema }).meta({ id: 'Outage' });

/** The parts of commands whose shapes a ruleset owns. */
interface RulesetParts {
  readonly options: z.ZodType<object>;
  readonly deck: z.ZodType<object>;
  readonly move: z.ZodType<Move>;
  readonly order: z.ZodType<object>;
}

function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `Command` is inferred from it
function commandsWith({ options, deck, move, order }: RulesetParts) {
  const terms = z.strictObject({ ...termsShape, options, decks: decksSchema(deck), deal: dealSchema });
  const decision = { seat: seatSchema, n: z.int().min(1) };
  const autoplayed = move.nullable().describe('The move made for the seat; null if it forfeits.');
  return [
    command('create', { terms, entropy: entropySchema }),
    command('join', { entropy: entropySchema, bot: botLevelSchema.nullable() }),
    command('free-seat', { seat: seatSchema }),
    command('start', {}),
    command('cancel', {}),
    command('move', { ...decision, move }),
    command('resign', { seat: seatSchema }),
    command('set-order', { seat: seatSchema, order: order.nullable() }),
    command('time-out', { ...decision, move: autoplayed }),
    command('nudge', { ...decision, penalty: z.enum(PENALTIES), move: autoplayed }),
    command('holiday', { seat: seatSchema, until: timeSchema.nullable() }),
    command('credit', { outages: z.array(outageSchema).min(1) }),
    command('expire', {}),
    command('seat-absent', { seat: seatSchema }),
  ] as const;
}

const commands = commandsWith({
  options: optionsSchema,
  deck: deckSchema,
  move: bareMoveSchema,
  order: orderSchema,
});

export type Command = z.infer<(typeof commands)[number]>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export const commandSchema = taggedUnion<Command>(
  'Command',
  'type',
  commands.map((schema) => named(`${pascalCase(schema.shape.type.value)}Command`, schema)),
  'What was asked of a game.',
);

export const actorSchema = z
  .enum([
    'player',
    'bot',
    'clock',
    'standing-order',
    'operator',
    'erasure',
    'holiday',
    'rematch',
    'decline',
    'tournament',
  ])
  .describe(
    'Who acted. From match version 2, `erasure`, `holiday`, `rematch`, `decline` and `tournament` are the server, acting on one of those.',
  );

export const causeSchema = z.strictObject({
  by: actorSchema,
  playerId: idSchema.optional(),
  command: commandSchema,
});

/** Who asked for what: all that is needed to run a command again. */
export type Cause = z.infer<typeof causeSchema>;
export type Actor = Cause['by'];
export type Outage = z.infer<typeof outageSchema>;

/** Takes the options, decks, moves and orders of this version of this game, and of no other. */
export function causeSchemaFor({ schemas, decks, orders }: Ruleset): z.ZodType<Cause> {
  const move = z.discriminatedUnion('type', Object.values(schemas.moves) as [z.ZodObject]);
  const own = commandsWith({
    options: schemas.options,
    deck: decks?.schema ?? z.never(),
    move: move as unknown as z.ZodType<Move>,
    order: orders?.schema ?? z.never(),
  });
  return causeSchema.extend({ command: z.discriminatedUnion('type', own) });
}
