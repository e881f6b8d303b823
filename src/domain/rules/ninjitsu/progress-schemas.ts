import { z } from 'zod';
import { seatSchema as seat } from '../schema.js';
import { ANSWERABLE } from './decks/schema.js';

// What a game with cards of deck language 2 has to remember. The state and the table hold it in the same form.

export const slotSchema = z.int().min(1).describe("A card's public number in the collections.");
const card = z.string().describe("A card's id.");
const count = z.int().min(0);

export const zoneSchema = z.enum(['hand', 'collection', 'discards', 'deck', 'under-deck', 'effects']);
export const answerableSchema = z.enum(ANSWERABLE).describe('The kind of move.');
export const seenBySchema = z
  .array(seat)
  .nullable()
  .describe('The seats that know the card; null if it is public.');

const heldSchema = z
  .object({
    of: seat.nullable().describe('Whose hand it is in, if it is in one.'),
    slot: slotSchema.nullable(),
    card: card.nullable().describe('Null where the viewer is not shown it.'),
    isOpen: z.boolean().describe('All have seen it, so conditions can read it.'),
  })
  .readonly()
  .meta({ id: 'NinjitsuHandledCard' });

const handfulSchema = z
  .object({ zone: zoneSchema.describe('Where they lie.'), cards: z.array(heldSchema).readonly() })
  .readonly()
  .meta({ id: 'NinjitsuHandful', description: 'Cards that a step has dealt with.' });

export const notesSchema = z
  .object({
    trigger: count.nullable().describe("The index among the card's triggers."),
    slot: slotSchema.nullable().describe('Where the card itself lies, if it is in a collection.'),
    answers: count.nullable().describe('The `id` of the announcement that a reaction can cancel.'),
    them: seat.nullable(),
    named: card.nullable(),
    it: handfulSchema,
    given: handfulSchema.describe('What `it` or `this` was when the step began.'),
    did: z.boolean().describe('Whether the last step did anything.'),
    those: count.describe('How many cards it dealt with.'),
    amount: count.nullable().describe('What a count with `per` came to.'),
    looked: z
      .array(seat.nullable())
      .readonly()
      .describe('The hand that the step has shown, or null for the deck.'),
    passed: z.array(heldSchema).readonly().describe('The cards picked to be passed.'),
    branch: z.int().describe('The step that a `for`, `if` or `either` goes on with, or -1.'),
    round: z.array(seat).readonly().describe('The seats that it has yet to be done for.'),
  })
  .readonly()
  .meta({ id: 'NinjitsuEffectNotes', description: 'What the steps of an ability tell each other.' });

export const waitingTriggerSchema = z
  .object({
    card,
    trigger: count.describe("The index among the card's triggers."),
    seat: seat.describe('Who carries it out.'),
    slot: slotSchema.nullable(),
    them: seat.nullable(),
    subject: slotSchema.nullable().describe('The card that was played or stolen.'),
  })
  .meta({ id: 'NinjitsuWaitingTrigger' });

export const attachmentSchema = z
  .object({
    slot: slotSchema,
    card,
    host: slotSchema.describe('The card that it is attached to.'),
    backTo: seat.nullable().describe('Who gets the host back, if it was stolen.'),
  })
  .meta({ id: 'NinjitsuAttachment' });

export const lockSchema = z.object({ seat, card, turn: count.describe('When it was returned.') }).meta({
  id: 'NinjitsuLock',
  description: 'One copy of the card cannot be played on the seat’s next turn.',
});

export const countersSchema = z.object({ slot: slotSchema, count }).meta({ id: 'NinjitsuCounters' });

export const announcementShape = {
  id: count,
  seat: seat.describe('Whose move it is.'),
  by: seat.describe('Who brought it about.'),
  as: answerableSchema,
  target: seat.nullable().describe('The victim of a theft or a curse, or the seat that a reaction answers.'),
  slot: slotSchema.nullable().describe('The card that is to be stolen.'),
  answers: count.nullable().describe('The `id` of the announcement that a reaction answers.'),
  depth: count.describe('How many of the effects in progress are beneath it.'),
  asked: z.array(seat).describe('The seats that have yet to answer.'),
};

export type Held = z.infer<typeof heldSchema>;
export type Handful = z.infer<typeof handfulSchema>;
export type Notes = z.infer<typeof notesSchema>;
export type CardZone = z.infer<typeof zoneSchema>;
export type WaitingTrigger = Readonly<z.infer<typeof waitingTriggerSchema>>;
export type Attachment = Readonly<z.infer<typeof attachmentSchema>>;
export type Counters = Readonly<z.infer<typeof countersSchema>>;
export type Lock = Readonly<z.infer<typeof lockSchema>>;
export type AnnouncedMove = Readonly<z.infer<z.ZodObject<typeof announcementShape>>>;

export const NOTHING: Handful = { zone: 'discards', cards: [] };

export const NO_NOTES: Notes = {
  trigger: null,
  slot: null,
  answers: null,
  them: null,
  named: null,
  it: NOTHING,
  given: NOTHING,
  did: false,
  those: 0,
  amount: null,
  looked: [],
  passed: [],
  branch: -1,
  round: [],
};
