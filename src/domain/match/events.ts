import { z } from 'zod';
import type { DomainEvent } from '../rules/ruleset.js';
import { type EventOf, seatSchema } from '../rules/schema.js';
import { type Cause, dealSchema, outageSchema, termsShape } from './commands.js';
import { orderSchema } from './game-shapes.js';
import { resultSchema } from './result.js';
import { botLevelSchema, entropySchema, hashSchema, idSchema, PENALTIES, timeSchema } from './terms.js';

export const cancellationSchema = z
  .enum([
    'host',
    'operator',
    'expired',
    'abandoned',
    'host-erased',
    'all-forfeited',
    'declined',
    'tournament',
  ])
  .meta({
    id: 'Cancellation',
    description:
      'Who cancelled the game, or that it never filled (`expired`) or nobody played on. From match version 2, also that its host’s account was erased, that all seats ran out of time together, that it was `declined`, or that its `tournament` was cancelled.',
  });

export const departureSchema = z
  .enum(['resigned', 'forfeited', 'removed'])
  .describe(
    'From match version 2, a banned or erased player is `removed`, and so is one who is out of the game’s tournament.',
  );

/** The events that all games share, by type. A field that can be hidden is optional. */
export const matchEventSchemas = {
  GameCreated: z.object({
    ...termsShape,
    commitment: hashSchema.describe('SHA-256 of the secret seed.'),
    arranged: z.boolean(),
    deal: dealSchema.optional().describe('The arranged cards. Shown only with `as=all`.'),
  }),
  SeatTaken: z.object({
    seat: seatSchema,
    playerId: idSchema.nullable(),
    bot: botLevelSchema.nullable(),
    entropy: entropySchema,
    absent: z
      .boolean()
      .optional()
      .describe('In a tournament: the player did not come, and the server seats them.'),
  }),
  SeatFreed: z.object({
    seat: seatSchema,
    playerId: idSchema.nullable(),
    removed: z.boolean().describe('True if the player did not give it up.'),
  }),
  GameStarted: z.object({
    seats: z.int().describe('How many play. Free seats are dropped, and the later ones move down.'),
  }),
  SeatLeft: z.object({
    seat: seatSchema,
    reason: departureSchema,
    together: z
      .array(seatSchema)
      .optional()
      .describe('From match version 2: all the seats that leave at this moment, if there are several.'),
  }),
  StandingOrderSet: z.object({
    seat: seatSchema,
    order: orderSchema.nullable().optional().describe('Shown to its own seat; null withdraws it.'),
  }),
  TimeRanOut: z.object({
    seat: seatSchema,
    penalty: z.enum(PENALTIES),
    inARow: z.int().describe('How many timeouts the seat has had since it last moved.'),
  }),
  SeatNudged: z.object({ seat: seatSchema, bySeat: seatSchema, penalty: z.enum(PENALTIES) }),
  HolidayStarted: z.object({ seat: seatSchema, playerId: idSchema, until: timeSchema }),
  HolidayEnded: z.object({ seat: seatSchema, playerId: idSchema }),
  OutageCredited: z.object({ outages: z.array(outageSchema) }),
  GameFinished: z.object(resultSchema.shape),
  GameCancelled: z.object({ reason: cancellationSchema }),
};

export type MatchEvent = EventOf<typeof matchEventSchemas>;
export type Cancellation = z.infer<typeof cancellationSchema>;
export type Departure = z.infer<typeof departureSchema>;

const MATCH_EVENT_TYPES: ReadonlySet<string> = new Set(Object.keys(matchEventSchemas));

export function isMatchEvent(event: DomainEvent): event is MatchEvent {
  return MATCH_EVENT_TYPES.has(event.type);
}

/** An event before it is hashed. Only the first of a command has a `cause`. */
export interface UnsealedEvent extends DomainEvent {
  readonly seq: number;
  readonly at: string;
  readonly cause?: Cause;
}

/** A link of the chain, as it is stored and as records hold it. */
export interface ChainEvent extends UnsealedEvent {
  readonly hash: string;
}
