import { z } from 'zod';
import { seatSchema as seat } from '../schema.js';
import { MOMENTS } from './decks/ongoing-fields.js';
import { ANSWERABLE } from './decks/schema.js';
import { LASTS } from './decks/step-schema.js';

// What a game with cards of deck language 2 has to remember. The state and the table hold it in the same form.

export const slotSchema = z.int().min(1).describe("A card's public number in the collections.");
const card = z.string().describe("A card's id.");
const count = z.int().min(0);

export const zoneSchema = z.enum([
  'hand',
  'collection',
  'discards',
  'deck',
  'under-deck',
  'effects',
  'announced',
]);
export const answerableSchema = z
  .enum([...ANSWERABLE, 'hit'])
  .describe('The kind of move. A `hit` is the action in progress, as it reaches a seat.');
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

export const boundsSchema = z
  .object({ atLeast: z.int(), atMost: z.int() })
  .meta({ id: 'NinjitsuBounds', description: 'The points that a filter with a comparison lets through.' });

export const namedBySchema = z.enum(['card', 'rank', 'points']).describe('What of the card was named.');

export const notesSchema = z
  .object({
    trigger: count.nullable().describe("The index among the card's triggers."),
    slot: slotSchema.nullable().describe('Where the card itself lies, if it is in a collection.'),
    answers: count.nullable().describe('The `id` of the announcement that a reaction can cancel.'),
    them: seat.nullable(),
    winner: seat.nullable().describe('Of the last bid.'),
    named: card.nullable(),
    namedBy: namedBySchema,
    remembered: z.int(),
    it: handfulSchema,
    given: handfulSchema.describe('What `it` or `this` was when the step began.'),
    did: z.boolean().describe('Whether the last step did anything.'),
    gathers: z.boolean().describe('The step adds its cards to `it`.'),
    those: count.describe('How many cards it dealt with.'),
    amount: count.nullable().describe('What a count with `per` came to.'),
    bounds: boundsSchema.nullable(),
    warned: z.array(seat).readonly().describe('The seats that were asked to answer it as it reached them.'),
    spared: z.array(seat).readonly().describe('The seats that it now passes by.'),
    looked: z
      .array(seat.nullable())
      .readonly()
      .describe('The hand that the step has shown, or null for the deck.'),
    passed: z.array(heldSchema).readonly().describe('The cards picked to be passed or bid.'),
    branch: z.int().describe('The step that a step with lists of steps goes on with, or -1.'),
    rounds: z
      .array(z.array(seat).readonly())
      .readonly()
      .describe('For each such step in progress, outermost first: the seats that it has yet to be done for.'),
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
    subject: slotSchema.nullable().describe('The card that set it off, if that went into a collection.'),
    shown: card.nullable().describe('That card, if it was face up.'),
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

export const lastingSchema = z
  .object({
    card,
    index: count.describe("Which of the card's `apply` steps."),
    seat: seat.describe('Who holds the effects.'),
    by: seat.describe('Who carried the step out.'),
    lasts: z.enum(LASTS),
    turn: count.describe('When it began.'),
    times: count.describe('How many times each effect counts.'),
  })
  .meta({ id: 'NinjitsuLasting', description: 'Ongoing effects that a step has put in force.' });

export const deedSchema = z
  .object({ seat, moment: z.enum(MOMENTS), turn: count })
  .meta({ id: 'NinjitsuDeed', description: 'Something that a seat did, or had done to it.' });

export const announcementShape = {
  id: count,
  seat: seat.describe('Whose move it is.'),
  by: seat.describe('Who brought it about.'),
  as: answerableSchema,
  target: seat.nullable().describe('The seat that it is aimed at, if there is one.'),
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
export type Lasting = Readonly<z.infer<typeof lastingSchema>>;
export type Deed = Readonly<z.infer<typeof deedSchema>>;
export type Bounds = z.infer<typeof boundsSchema>;
export type Lock = Readonly<z.infer<typeof lockSchema>>;
export type AnnouncedMove = Readonly<z.infer<z.ZodObject<typeof announcementShape>>>;

export const NOTHING: Handful = { zone: 'discards', cards: [] };

export const NO_NOTES: Notes = {
  trigger: null,
  slot: null,
  answers: null,
  them: null,
  winner: null,
  named: null,
  namedBy: 'card',
  remembered: 0,
  it: NOTHING,
  given: NOTHING,
  did: false,
  gathers: false,
  those: 0,
  amount: null,
  bounds: null,
  warned: [],
  spared: [],
  looked: [],
  passed: [],
  branch: -1,
  rounds: [],
};
