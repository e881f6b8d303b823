import { z } from 'zod';
import { say } from '../../../messages/message.js';
import { asIssue } from '../../issue-text.js';
import { MAX_ABILITY_LENGTH, MAX_CARDS, MAX_ID_LENGTH, MAX_NAME_LENGTH, MAX_TAGS } from '../limits.js';
import { flag, ongoingFields } from './ongoing-fields.js';
import { stepsSchema } from './step-schema.js';
import {
  amount,
  condition,
  conditionFields,
  counted,
  filterFields,
  label,
  perFields,
  rank,
  tag,
} from './vocabulary.js';

export const ANSWERABLE = [
  ...['action', 'reaction', 'treasure', 'secret', 'permanent', 'curse'],
  ...['secret-theft', 'treasure-theft', 'trap', 'draw', 'win'],
] as const;

const steps = stepsSchema.optional();

export const ongoingSchema = z
  .strictObject({ ...ongoingFields, steps: steps.describe('What the holder does, with `when`.') })
  .meta({ id: 'NinjitsuOngoingEffect', description: 'Exactly one effect, and the fields that go with it.' });

export const keySchema = z
  .strictObject({
    base: amount.describe('The points to start from.'),
    plus: amount.describe('The points for each thing counted.'),
    ...perFields,
    per: counted,
    ...conditionFields,
  })
  .meta({
    id: 'NinjitsuKey',
    description:
      'As a secret, the card is worth base + plus × per. If its condition fails, it is worth base.',
  });

const reactionSchema = z
  .strictObject({
    to: z.array(z.enum(ANSWERABLE)).min(1).max(ANSWERABLE.length).describe('The moves that it answers.'),
    onYou: flag.describe('Only a move that is aimed at you. An action is then answered as it reaches you.'),
    steps: steps.describe('What it does. Default: `cancel`.'),
    ...filterFields,
    ...conditionFields,
  })
  .meta({ id: 'NinjitsuReaction', description: "Played from the hand, in answer to another seat's move." });

const attachSchema = z
  .strictObject({
    cards: z.enum(['treasure', 'permanent', 'face-up', 'secret']).describe('What it is attached to.'),
    of: z.enum(['you', 'opponent', 'anyone']).optional().describe('Whose card. Default: `you`.'),
    steals: flag.describe('That card is stolen, and goes back when this one leaves play.'),
    protects: flag.describe('That card is protected.'),
    mutes: flag.describe('That card’s chest, permanent effects, key and trap do nothing.'),
    times: z.int().min(0).max(5).optional().describe('That card’s printed points count so many times.'),
    bound: flag.describe('This card is discarded when that one leaves your collection.'),
    follows: flag.describe('This card goes with that one from collection to collection.'),
    points: amount
      .optional()
      .describe(
        'A change to that card’s points, unless it is a permanent; with `per`, for each thing counted.',
      ),
    ...perFields,
    ...filterFields,
  })
  .meta({ id: 'NinjitsuAttach', description: 'Played as a permanent, the card is attached to another.' });

const effects = z.array(ongoingSchema).min(1).max(MAX_ABILITY_LENGTH).optional();

export const cardIdSchema = z
  .string()
  .max(MAX_ID_LENGTH)
  .regex(/^[a-z0-9-]+$/, asIssue(say('deckRule.id')));

export const deckCardSchema = z
  .strictObject({
    id: cardIdSchema.describe('Unique among the decks of a game. A file can leave it out.'),
    name: label(MAX_NAME_LENGTH).describe('What players call the card, in any script.'),
    copies: z.int().min(1).max(20).optional().describe('Default: 1.'),
    rank: rank.optional().describe('A label, by which steps can select it.'),
    points: amount.optional().describe('Left out for a card without points.'),
    action: steps.describe('Carried out when the card is played as an action.'),
    trap: steps.describe('Carried out by whoever steals the card.'),
    key: keySchema.optional(),
    chest: effects.describe('At work while the card is a treasure.'),
    permanent: effects.describe('At work while the card is a permanent.'),
    tags: z.array(tag).min(1).max(MAX_TAGS).optional().describe('Words of your own, by which to select it.'),
    playIf: condition
      .optional()
      .describe('It is played as an action, a permanent or a curse only if this holds.'),
    treasureIf: condition.optional().describe('It is played as a treasure only if this holds.'),
    reaction: reactionSchema.optional(),
    curse: effects.describe("Played into an opponent's collection, it is at work on that seat."),
    attach: attachSchema.optional(),
    whenPlayed: steps.describe('Carried out by its holder when it is played face up into a collection.'),
    whenDrawn: steps.describe('Carried out by whoever draws it. It goes to the discards, not to the hand.'),
    whenTurnedUp: steps.describe('Carried out by its holder when it is turned up, other than by a theft.'),
    whenCured: steps.describe('Carried out by the seat that spends a turn to be rid of this curse.'),
    whenDiscarded: steps.describe(
      'Carried out by its holder when it is discarded, other than after its action.',
    ),
  })
  .meta({ id: 'NinjitsuDeckCard', description: 'A card as its deck defines it.' });

/** The abilities of a card that are lists. */
export const WITH_STEPS = [
  'action',
  'trap',
  'whenPlayed',
  'whenDrawn',
  'whenTurnedUp',
  'whenCured',
  'whenDiscarded',
];
export const WITH_EFFECTS = ['chest', 'permanent', 'curse'];

/** The fields of a deck, one at a time. What they must not do together is in `refusals.ts`. */
export const deckShape = z.strictObject({
  name: label(MAX_NAME_LENGTH).describe("The deck's name."),
  guest: z.boolean().optional().describe("True for a sister game's cards, which never reach secrets."),
  cards: z.array(deckCardSchema).min(1).max(MAX_CARDS).describe('In the order of the unshuffled deck.'),
});

export type Deck = z.infer<typeof deckShape>;
export type DeckCard = z.infer<typeof deckCardSchema>;
export type Ongoing = z.infer<typeof ongoingSchema>;
export type Key = z.infer<typeof keySchema>;
export type Reaction = z.infer<typeof reactionSchema>;
export type Attach = z.infer<typeof attachSchema>;
/** A `hit` is an action as it reaches a seat. */
export type Answerable = (typeof ANSWERABLE)[number] | 'hit';
