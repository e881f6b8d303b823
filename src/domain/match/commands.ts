import { z } from 'zod';
import { seatSchema } from '../rules/schema.js';
import {
  bareMoveSchema,
  deckSchema,
  orderSchema,
  optionsSchema,
  pascalCase,
  taggedUnion,
} from './game-shapes.js';
import {
  botLevelSchema,
  clockSchema,
  entropySchema,
  idSchema,
  MAX_DEAL_CARDS,
  PENALTIES,
  timeSchema,
  visibilitySchema,
} from './terms.js';

export const termsShape = {
  ruleset: z.string(),
  rulesVersion: z.int().min(1),
  matchVersion: z.int().min(1).describe('The version of the rules on seats, leaving and clocks.'),
  seats: z.int().min(1),
  visibility: visibilitySchema,
  options: optionsSchema,
  decks: z.array(deckSchema).readonly().describe('The decks that the options name, in full.'),
  clock: clockSchema.nullable(),
  reserved: z.array(idSchema).readonly().describe('Players for whom a seat is kept.'),
  rematchOf: idSchema.nullable(),
};

export const dealSchema = z.array(z.string()).max(MAX_DEAL_CARDS).readonly().nullable();

export const outageSchema = z.strictObject({ from: timeSchema, to: timeSchema }).meta({ id: 'Outage' });

const decision = { seat: seatSchema, n: z.int().min(1) };
const autoplayed = bareMoveSchema.nullable().describe('The move made for the seat; null if it forfeits.');

function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  const schema = z.strictObject({ type: z.literal(type), ...shape });
  return schema.meta({ id: `${pascalCase(type)}Command` });
}

const commands = [
  command('create', { terms: z.strictObject({ ...termsShape, deal: dealSchema }), entropy: entropySchema }),
  command('join', { entropy: entropySchema, bot: botLevelSchema.nullable() }),
  command('free-seat', { seat: seatSchema }),
  command('start', {}),
  command('cancel', {}),
  command('move', { ...decision, move: bareMoveSchema }),
  command('resign', { seat: seatSchema }),
  command('set-order', { seat: seatSchema, order: orderSchema.nullable() }),
  command('time-out', { ...decision, move: autoplayed }),
  command('nudge', { ...decision, penalty: z.enum(PENALTIES), move: autoplayed }),
  command('holiday', { seat: seatSchema, until: timeSchema.nullable() }),
  command('credit', { outages: z.array(outageSchema).min(1) }),
  command('expire', {}),
] as const;

export type Command = z.infer<(typeof commands)[number]>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export const commandSchema = taggedUnion<Command>('Command', 'type', commands, 'What was asked of a game.');

export const actorSchema = z.enum(['player', 'bot', 'clock', 'standing-order', 'operator']);

export const causeSchema = z.strictObject({
  by: actorSchema,
  playerId: idSchema.optional(),
  command: commandSchema,
});

/** Who asked for what: all that is needed to run a command again. */
export type Cause = z.infer<typeof causeSchema>;
export type Actor = Cause['by'];
export type Outage = z.infer<typeof outageSchema>;
