import { z } from 'zod';
import { messageField } from '../../messages/shown-message.js';
import { seatSchema } from '../schema.js';
import { liesAsSchema, questionKindSchema, slotSchema } from './events.js';
import { victorySchema } from './options.js';

const count = z.int().min(0);
const card = z.string().describe("A card's id.");

const placedSchema = z
  .object({
    slot: slotSchema,
    as: liesAsSchema,
    card: card.nullable().describe('Null where the viewer has not seen it.'),
    worth: z.int().nullable().describe('What it scores now, apart from bonuses; null where `card` is.'),
    protected: z.boolean().describe('It cannot be stolen, discarded, moved or swapped.'),
    seenBy: z.array(seatSchema).nullable().describe('The seats that know the card; null if it is public.'),
  })
  .meta({ id: 'NinjitsuPlacedCard', description: 'A card in a collection.' });

const seatTableSchema = z
  .object({
    hand: z.array(card).nullable().describe("Sorted by id; null for another seat's."),
    handSize: count.describe('The cards in its hand.'),
    collection: z.array(placedSchema).describe('By rising slot.'),
    visibleScore: z.int().describe('Treasures and bonuses.'),
    score: z.int().nullable().describe('With secrets; null for another seat.'),
    target: z.int().min(1).describe('The points that it needs at the start of its turn.'),
    skips: count.describe('The turns that it has yet to lose.'),
    drawSize: count.describe('The cards that its draw move gives.'),
    trapProof: z.boolean().describe('Traps that it steals do not fire.'),
    left: z.boolean().describe('It is out of the game.'),
  })
  .meta({ id: 'NinjitsuSeat' });

const stepProgressSchema = z
  .object({
    index: count.describe("The step's index in the ability."),
    text: z.string().describe('What the step says.'),
    ...messageField,
    seats: z.array(seatSchema).describe('The seats that it has yet to finish with, or to choose among.'),
    accepted: z.boolean().describe('It could be declined, and was accepted.'),
    receiver: seatSchema.nullable().describe('The seat that was chosen to get its cards.'),
    pending: z.array(slotSchema).nullable().describe('The thefts that wait for a trap to end, if one fired.'),
    played: count.describe('The cards played for it so far.'),
  })
  .meta({ id: 'NinjitsuStepProgress' });

const effectSchema = z
  .object({
    card,
    ability: z.enum(['action', 'trap']).describe('Which ability is being carried out.'),
    seat: seatSchema.describe('Who carries it out.'),
    victim: seatSchema.nullable().describe('The seat that a trap was stolen from.'),
    holdsCard: z.boolean().describe('The card is nowhere else, and is discarded when the effect ends.'),
    step: stepProgressSchema.nullable().describe('Null before its first step.'),
  })
  .meta({ id: 'NinjitsuEffect', description: 'An action or a trap in progress.' });

const pickingSchema = z
  .object({
    of: seatSchema.nullable().describe('Whose cards; null for the discards.'),
    count: count.describe('How many are to be picked in all. A swap picks two.'),
    picked: count.describe('How many have been.'),
    slots: z.array(slotSchema).describe('The slots picked so far.'),
    cards: z.array(card).nullable().describe("The cards picked so far; null in another seat's hand."),
  })
  .meta({ id: 'NinjitsuPicking' });

const questionSchema = z
  .object({
    seat: seatSchema.describe('Who is asked.'),
    kind: questionKindSchema,
    picking: pickingSchema.nullable().describe('For `slot` and `card`.'),
  })
  .meta({
    id: 'NinjitsuQuestion',
    description: 'The open decision. Unless it is a turn, the last effect asks.',
  });

export const tableSchema = z.object({
  ruleset: z.literal('ninjitsu'),
  victory: victorySchema.describe('Whether a seat has to claim its win.'),
  turn: count.describe('Counted from 1 over all seats, lost turns included.'),
  active: seatSchema.describe('Whose turn it is.'),
  deckSize: count.describe('The cards in the deck.'),
  deck: z.array(card).nullable().describe('Top first; null unless all cards are shown.'),
  discards: z.array(card).describe('Oldest first.'),
  turnedUp: card.nullable().describe('Between two events: a secret without points, just turned up.'),
  seats: z.array(seatTableSchema).describe('By seat number.'),
  effects: z.array(effectSchema).describe('The effects in progress, outermost first.'),
  question: questionSchema.nullable(),
  nextSlot: slotSchema.describe('The slot that the next card played will get.'),
  stepsThisTurn: count.describe('The steps of effects begun this turn, of 100 at most.'),
  sprung: z.array(slotSchema).describe('The slots whose traps have fired this turn.'),
});

export type Table = z.infer<typeof tableSchema>;
export type SeatTable = z.infer<typeof seatTableSchema>;
export type EffectTable = z.infer<typeof effectSchema>;
export type Picking = z.infer<typeof pickingSchema>;
