import { z } from 'zod';
import { say } from '../../../messages/message.js';
import { asIssue } from '../../issue-text.js';
import {
  MAX_ABILITY_LENGTH,
  MAX_CARDS,
  MAX_COUNT,
  MAX_ID_LENGTH,
  MAX_NAME_LENGTH,
  MAX_TAGS,
} from '../limits.js';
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

export const FORBIDDABLE = [
  'steal',
  'action',
  'treasure',
  'secret',
  'permanent',
  'curse',
  'reaction',
] as const;
export const ANSWERABLE = [
  ...['action', 'reaction', 'treasure', 'secret', 'permanent', 'curse'],
  ...['secret-theft', 'treasure-theft'],
] as const;
const MOMENTS = [
  ...['turn-start', 'turn-end', 'draw', 'draw-move', 'steal', 'robbed', 'discard'],
  ...['play', 'action', 'treasure', 'secret'],
] as const;

const steps = stepsSchema.optional();
const flag = z.literal(true).optional();
const bySet = z.array(amount).min(1).max(MAX_ABILITY_LENGTH).optional();

/** An item of a list of ongoing effects has exactly one of these. */
const effectFields = {
  extraDraw: z.int().min(1).max(5).optional().describe('More cards for the draw move.'),
  bonus: amount.optional().describe('More points; with `per`, for each thing counted.'),
  target: amount.optional().describe('A change to the points needed to win.'),
  protects: z
    .enum(['treasure', 'permanent', 'this'])
    .optional()
    .describe("Protects the holder's cards of this kind, or this card alone."),
  trapProof: flag.describe('Traps that the holder steals do not fire.'),
  lessDraw: z
    .int()
    .min(1)
    .max(5)
    .optional()
    .describe('Fewer cards for the draw move, which gives one at least.'),
  extraPlay: z
    .int()
    .min(1)
    .max(5)
    .optional()
    .describe('Cards that can be played after the move of each turn.'),
  handLimit: z
    .int()
    .min(0)
    .max(MAX_COUNT)
    .optional()
    .describe('A hand is discarded down to this as its turn ends.'),
  forbids: z.enum(FORBIDDABLE).optional().describe('Stealing, or a way of playing, is not allowed.'),
  openHand: flag.describe('The hand is shown to all.'),
  seesHands: flag.describe("The holder sees the opponents' hands."),
  exactTarget: flag.describe('More points than the target do not win.'),
  bonusBySet: bySet.describe('The points for a set of one, two, three… such cards. A set counts once.'),
  targetBySet: bySet.describe('The change to the target for a set of one, two, three… such cards.'),
  shields: z
    .enum(['treasure', 'permanent', 'secret', 'collection'])
    .optional()
    .describe('This card is discarded in place of such a card that another seat would steal or discard.'),
  when: z.enum(MOMENTS).optional().describe('The moment at which `steps` are carried out, once a turn.'),
};

export const ongoingSchema = z
  .strictObject({
    ...effectFields,
    ...perFields,
    for: z
      .enum(['you', 'opponents', 'everyone'])
      .optional()
      .describe('Whom it affects or, with `when`, whose doing sets it off. Default: `you`.'),
    steps: steps.describe('What the holder does, with `when`.'),
    others: flag.describe('With `protects`: not this card itself.'),
    ...filterFields,
    ...conditionFields,
  })
  .meta({ id: 'NinjitsuOngoingEffect', description: 'Exactly one effect, and the fields that go with it.' });

export const keySchema = z
  .strictObject({
    base: amount.describe('The points to start from.'),
    plus: amount.describe('The points for each thing counted.'),
    per: counted,
    perTag: perFields.perTag,
  })
  .meta({ id: 'NinjitsuKey', description: 'As a secret, the card is worth base + plus × per.' });

const reactionSchema = z
  .strictObject({
    to: z.array(z.enum(ANSWERABLE)).min(1).max(ANSWERABLE.length).describe('The moves that it answers.'),
    onYou: flag.describe('Of curses and reactions, only those that are aimed at you.'),
    steps: steps.describe('What it does. Default: `cancel`.'),
    ...filterFields,
    ...conditionFields,
  })
  .meta({ id: 'NinjitsuReaction', description: "Played from the hand, in answer to another seat's move." });

const attachSchema = z
  .strictObject({
    cards: z.enum(['treasure', 'permanent', 'face-up']).describe('What it is attached to.'),
    of: z.enum(['you', 'opponent', 'anyone']).optional().describe('Whose card. Default: `you`.'),
    steals: flag.describe('That card is stolen, and goes back when this one leaves play.'),
    protects: flag.describe('That card is protected.'),
    times: z.int().min(0).max(5).optional().describe('That card’s printed points count so many times.'),
    bound: flag.describe('This card is discarded when that one leaves your collection.'),
    follows: flag.describe('This card goes with that one from collection to collection.'),
    points: amount.optional().describe('A change to that card’s points, while it is a treasure.'),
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
    reaction: reactionSchema.optional(),
    curse: effects.describe("Played into an opponent's collection, it is at work on that seat."),
    attach: attachSchema.optional(),
    whenPlayed: steps.describe('Carried out by its holder when it is played face up into a collection.'),
    whenTurnedUp: steps.describe('Carried out by its holder when it is turned up, other than by a theft.'),
    whenDiscarded: steps.describe(
      'Carried out by its holder when it is discarded, other than after its action.',
    ),
  })
  .meta({ id: 'NinjitsuDeckCard', description: 'A card as its deck defines it.' });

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
export type Answerable = (typeof ANSWERABLE)[number];
export type Forbiddable = (typeof FORBIDDABLE)[number];
export type Moment = (typeof MOMENTS)[number];

export const EFFECTS = Object.keys(effectFields);
