import { z } from 'zod';
import { chainEventSchema } from '../match/event-schema.js';
import { hashSchema, idSchema } from '../match/terms.js';
import { SpokenError } from '../messages/spoken-error.js';
import { receiptSchema } from './receipt.js';

export const RECORD_FORMAT = 'makimono-record/1';

/**
 * No game can pass this. The only large event, a look at 200 cards, is 8 KB and needs a second event to
 * begin its step. So Ninjitsu's limits allow about 10,000 of them, and 30,000 small ones: 90 MB.
 */
export const MAX_RECORD_BYTES = 96 * 1024 * 1024;
export const MAX_RECORD_EVENTS = 100_000;

export const recordedPlayerSchema = z
  .object({ id: idSchema, name: z.string().max(1000) })
  .meta({ id: 'RecordedPlayer' });

export const recordSchema = z
  .object({
    format: z.literal(RECORD_FORMAT),
    gameId: idSchema,
    seed: hashSchema.describe('The secret that `commitment` is the SHA-256 of, in hex.'),
    events: z.array(chainEventSchema),
    receipt: receiptSchema,
    players: z.array(recordedPlayerSchema).describe('Names are outside the chain, and are not signed.'),
  })
  .meta({ id: 'GameRecord', description: 'An ended game, with all that is needed to check it.' });

export type GameRecord = z.infer<typeof recordSchema>;
export type RecordedPlayer = z.infer<typeof recordedPlayerSchema>;

/** A record that has been read and not yet verified: its events and its receipt may be anything. */
export interface UncheckedRecord extends Omit<GameRecord, 'events' | 'receipt'> {
  readonly events: readonly unknown[];
  readonly receipt?: unknown;
}

/** The input cannot be judged at all. The text names the cause. */
export class Unreadable extends SpokenError {}
