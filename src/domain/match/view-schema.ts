import { z } from 'zod';
import { messageField, type ShownMessage } from '../messages/shown-message.js';
import type { Move } from '../rules/ruleset.js';
import { seatSchema } from '../rules/schema.js';
import { cancellationSchema, departureSchema } from './events.js';
import { moveMembers, optionsSchema, orderSchema, tableSchema } from './game-shapes.js';
import { resultSchema } from './result.js';
import { taggedUnion } from './schema-unions.js';
import {
  botLevelSchema,
  clockSchema,
  hashSchema,
  idSchema,
  pairingSchema,
  statusSchema,
  timeSchema,
  versionsShape,
  visibilitySchema,
} from './terms.js';

export const decisionNumberSchema = z
  .int()
  .min(0)
  .describe('Numbers the decisions put to this seat, from 1.');

export type LegalMove = Move & { n: number; label: string; message?: ShownMessage };

export const legalMoveSchema = taggedUnion<LegalMove>(
  'LegalMove',
  'type',
  moveMembers(
    'LegalMove',
    { n: decisionNumberSchema, label: z.string().describe('Names a button.'), ...messageField },
    false,
  ),
  'A move that can be posted back unchanged.',
);

export const occupantSchema = z
  .object({
    playerId: idSchema.nullable().describe('Null for a bot or a free seat.'),
    name: z.string().nullable().describe('Null for a free seat.'),
    bot: botLevelSchema.nullable(),
    left: z.boolean().describe('It has resigned or forfeited.'),
  })
  .meta({ id: 'Occupant' });

const seatViewSchema = z
  .object({
    ...occupantSchema.shape,
    deadline: timeSchema
      .nullable()
      .describe('In a timed game, or for a reaction, when a waiting seat’s time runs out.'),
    bankSeconds: z.int().nullable().describe('In a timed game, its time in hand at `updatedAt`.'),
    nudgeAt: timeSchema.nullable().describe('In an untimed game, from when a waiting seat can be nudged.'),
    holidayUntil: timeSchema.nullable().describe('Until when its clock stands still. It may have passed.'),
    timeoutsInARow: z
      .int()
      .optional()
      .describe('Since its last move, if there were any. The third forfeits.'),
    leftBecause: departureSchema.optional(),
  })
  .meta({ id: 'Seat' });

export const viewSchema = z
  .object({
    id: idSchema,
    ruleset: z.string(),
    ...versionsShape,
    status: statusSchema,
    version: z.int().describe('The `seq` of the last event.'),
    head: hashSchema.describe('The hash of the last event.'),
    commitment: hashSchema.describe('SHA-256 of the secret seed. Keep it, to audit the game later.'),
    invite: z.string().nullable().describe('Shown to seated players while the game is open.'),
    arranged: z.boolean().describe('The host chose cards of the deal.'),
    visibility: visibilitySchema,
    options: optionsSchema,
    clock: clockSchema.nullable(),
    reserved: z.array(idSchema).readonly().describe('Players for whom a seat is kept.'),
    rematchOf: idSchema.nullable(),
    title: z.string().nullable().describe('What its host called it. It is no part of the record.'),
    rated: z.boolean(),
    holidays: z.boolean().describe('Whether a holiday stops a clock that counts in days.'),
    pairing: pairingSchema.nullable(),
    createdAt: timeSchema,
    updatedAt: timeSchema,
    expiresAt: timeSchema.nullable().describe('When the game is cancelled if nobody does anything.'),
    you: seatSchema.nullable().describe('The viewer’s seat; null for a spectator.'),
    waitingFor: z.array(seatSchema),
    seats: z.array(seatViewSchema).describe('By seat number. While the game is open, free seats too.'),
    prompt: z
      .object({
        text: z.string(),
        ...messageField,
        card: z.string().nullable().describe('The card that asks.'),
      })
      .nullable()
      .describe('What the viewer is asked.'),
    legalMoves: z.array(legalMoveSchema),
    standingOrder: orderSchema.nullable().describe('The viewer’s own.'),
    table: tableSchema.nullable().describe('Null before the start.'),
    result: resultSchema.nullable(),
    cancellation: cancellationSchema.nullable(),
  })
  .meta({ id: 'GameView', description: 'A game as one viewer may see it.' });

export type View = z.infer<typeof viewSchema>;
export type SeatView = z.infer<typeof seatViewSchema>;
export type Occupant = z.infer<typeof occupantSchema>;
