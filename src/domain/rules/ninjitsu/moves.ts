import { z } from 'zod';
import { seatSchema } from '../schema.js';
import { PLAYED_AS } from './decks/compile.js';
import { cardIdSchema } from './decks/schema.js';
import { slotSchema } from './events.js';

export const moveSchemas = {
  draw: z.strictObject({ type: z.literal('draw') }).describe('Draw two cards, or more with an ability.'),
  play: z
    .strictObject({
      type: z.literal('play'),
      card: cardIdSchema.describe('A card in your hand.'),
      as: z.enum(PLAYED_AS).describe('The way to play it.'),
    })
    .describe('Play a card, on your turn or when an effect says so.'),
  steal: z
    .strictObject({ type: z.literal('steal'), slot: slotSchema })
    .describe("Steal an opponent's secret."),
  claim: z
    .strictObject({ type: z.literal('claim') })
    .describe('Say that you have won, under `victory: claim`.'),
  choose: z
    .strictObject({
      type: z.literal('choose'),
      seat: seatSchema.optional(),
      slot: slotSchema.optional(),
      card: cardIdSchema.optional().describe('A card in your hand or the discards.'),
    })
    .describe('Answer an effect with one of `seat`, `slot` and `card`.'),
  accept: z.strictObject({ type: z.literal('accept') }).describe('Take up a step that you could decline.'),
  decline: z.strictObject({ type: z.literal('decline') }).describe('Pass over a step.'),
};

export type NinjitsuMove = z.infer<(typeof moveSchemas)[keyof typeof moveSchemas]>;
export type ChooseMove = z.infer<typeof moveSchemas.choose>;
