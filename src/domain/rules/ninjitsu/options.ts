import { z } from 'zod';
import { MAX_SEATS } from '../schema.js';
import { MAX_DECKS_PER_GAME } from './limits.js';

export const victorySchema = z.enum(['automatic', 'claim']);

export const optionsSchema = z.strictObject({
  decks: z
    .array(z.string().min(1).max(64))
    .min(1)
    .max(MAX_DECKS_PER_GAME)
    .default(['academy'])
    .describe('The ids of the decks to shuffle together, shipped or uploaded.'),
  victory: victorySchema
    .default('automatic')
    .describe('Whether the server sees that a seat has won, or the seat has to claim it.'),
  firstSeat: z
    .int()
    .min(0)
    .max(MAX_SEATS - 1)
    .optional()
    .describe('The seat that has the first turn. Left out, chance decides.'),
});

export type Options = z.infer<typeof optionsSchema>;
