import { z } from 'zod';
import { messageField } from '../../messages/shown-message.js';
import { seatSchema } from '../schema.js';
import { FORBIDDABLE } from './decks/ongoing-fields.js';
import { liesAsSchema, questionKindSchema } from './events.js';
import { victorySchema } from './options.js';
import {
  announcementShape,
  attachmentSchema,
  countersSchema,
  deedSchema,
  lastingSchema,
  lockSchema,
  namedBySchema,
  notesSchema,
  seenBySchema,
  slotSchema,
  waitingTriggerSchema,
} from './progress-schemas.js';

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

const list = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> =>
  z.array(item).readonly();

const announcementSchema = z
  .object({
    ...announcementShape,
    card: card
      .nullable()
      .describe('The card that is played; null if the move is no play, or is a secret that is not shown.'),
    seenBy: seenBySchema,
    reactions: z
      .array(z.object({ seat: seatSchema, card }).meta({ id: 'NinjitsuGivenReaction' }))
      .describe("The viewer's own answer, if it has reacted."),
  })
  .meta({
    id: 'NinjitsuAnnouncement',
    description: 'A move that waits for reactions, or for their effects.',
  });

const deckCardSchema = z
  .object({ card: card.nullable().describe('Null where the viewer has not seen it.'), seenBy: seenBySchema })
  .meta({ id: 'NinjitsuCardOnDeck' });

// A table has the fields of these two only if its game has a card of deck language 2.
const laterSeatSchema = z.object({
  forbidden: z.array(z.enum(FORBIDDABLE)).describe('What it may not do.'),
  exactTarget: z.boolean().describe('More points than its target do not win.'),
});

const laterSchema = z.object({
  isReversed: z.boolean().describe('Play passes to the lower seat numbers.'),
  regular: seatSchema.describe('Whose turn it is or, during an extra turn, was.'),
  phase: z
    .enum(['start', 'main', 'over'])
    .describe('Before the turn is asked, from then on, and at its end.'),
  extraPlays: count.describe('The extra plays that this turn has used up.'),
  extraTurns: list(seatSchema).describe('The seats that are owed an extra turn, in order.'),
  lost: list(seatSchema).describe('The seats that a card has put out, in order.'),
  announcements: z.array(announcementSchema).describe('Outermost first. The last one may wait for answers.'),
  triggers: list(waitingTriggerSchema).describe('They begin in order, once no effect is in progress.'),
  fired: list(z.string()).describe(
    'The triggers that have been set off this turn, as `holder:index`. The holder is a slot, or else a card and a seat.',
  ),
  attachments: list(attachmentSchema).describe('Oldest first.'),
  locks: list(lockSchema),
  counters: list(countersSchema).describe('A slot that is no longer in play may still be listed.'),
  lasting: list(lastingSchema).describe('Oldest first.'),
  deeds: list(deedSchema).describe('Of the last 12 turns, if a card of the game asks what has happened.'),
  deckTop: z.array(deckCardSchema).describe('From the top down, as far as any seat has seen.'),
});

const seatTableSchema = z
  .object({
    hand: z.array(card).nullable().describe("Sorted by id; null for another seat's, unless a card shows it."),
    handSize: count.describe('The cards in its hand.'),
    collection: z.array(placedSchema).describe('By rising slot.'),
    visibleScore: z.int().describe('Treasures and bonuses.'),
    score: z.int().nullable().describe('With secrets; null for another seat.'),
    target: z.int().min(1).describe('The points that it needs at the start of its turn.'),
    skips: count.describe('The turns that it has yet to lose.'),
    drawSize: count.describe('The cards that its draw move gives.'),
    trapProof: z.boolean().describe('Traps that it steals do not fire.'),
    left: z.boolean().describe('It is out of the game.'),
    ...laterSeatSchema.partial().shape,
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
    ability: z
      .enum(['action', 'trap', 'reaction', 'trigger'])
      .describe('Which ability is being carried out.'),
    seat: seatSchema.describe('Who carries it out.'),
    victim: seatSchema.nullable().describe('The seat that a trap was stolen from.'),
    holdsCard: z.boolean().describe('The card is nowhere else, and is discarded when the effect ends.'),
    step: stepProgressSchema.nullable().describe('Null before its first step.'),
    notes: notesSchema.optional(),
  })
  .meta({ id: 'NinjitsuEffect', description: 'An ability in progress.' });

const pickingSchema = z
  .object({
    of: seatSchema.nullable().describe('Whose cards; null for the discards or the deck.'),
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
    naming: namedBySchema.optional(),
    offered: z
      .enum(['discards', 'deck'])
      .optional()
      .describe('From rules 2: where the cards to pick or play lie, if not in a hand.'),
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
  ...laterSchema.partial().shape,
});

export type Table = z.infer<typeof tableSchema>;
export type SeatTable = z.infer<typeof seatTableSchema>;
export type EffectTable = z.infer<typeof effectSchema>;
export type Picking = z.infer<typeof pickingSchema>;
export type LaterTable = z.infer<typeof laterSchema>;
export type LaterSeatTable = z.infer<typeof laterSeatSchema>;
