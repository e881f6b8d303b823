import { z } from 'zod';
import { seatSchema } from '../schema.js';
import { cardIdSchema } from './decks/schema.js';
import { PLAYED_AS } from './decks/step-fields.js';
import { MAX_CARDS } from './limits.js';
import { slotSchema } from './progress-schemas.js';

export const moveSchemas = {
  draw: z.strictObject({ type: z.literal('draw') }).describe('Draw two cards, or more with an ability.'),
  play: z
    .strictObject({
      type: z.literal('play'),
      card: cardIdSchema.describe('A card in your hand, or where a step says.'),
      as: z.enum(PLAYED_AS).describe('The way to play it.'),
      seat: seatSchema.optional().describe('From rules 2: who gets a curse.'),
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
      card: cardIdSchema.optional().describe('A card outside the collections, or one to name.'),
      option: z
        .int()
        .min(0)
        .max(MAX_CARDS - 1)
        .optional()
        .describe('From rules 2: a choice of an `either`, or a rank or points to name, from 0.'),
    })
    .describe('Answer an effect with one of `seat`, `slot`, `card` and `option`.'),
  accept: z.strictObject({ type: z.literal('accept') }).describe('Take up a step that you could decline.'),
  decline: z.strictObject({ type: z.literal('decline') }).describe('Pass over a step.'),
};

export const laterMoveSchemas = {
  pass: z.strictObject({ type: z.literal('pass') }).describe("Let another seat's move go unanswered."),
  react: z
    .strictObject({ type: z.literal('react'), card: cardIdSchema.describe('A card in your hand.') })
    .describe("Answer another seat's move. The card stays with you if a nearer seat reacts too."),
  cure: z
    .strictObject({ type: z.literal('cure'), slot: slotSchema })
    .describe('Spend your turn to discard a curse from your collection.'),
};

type MoveSchemas = typeof moveSchemas & typeof laterMoveSchemas;

export type NinjitsuMove = z.infer<MoveSchemas[keyof MoveSchemas]>;
export type ChooseMove = z.infer<typeof moveSchemas.choose>;
