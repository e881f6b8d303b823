import { z } from 'zod';
import { say } from '../../../messages/message.js';
import { asIssue } from '../../issue-text.js';
import { MAX_ABILITY_LENGTH, MAX_CARDS, MAX_ID_LENGTH, MAX_NAME_LENGTH, MAX_RANK_LENGTH } from '../limits.js';

/** Control codes, lone surrogates and direction overrides. Joiners and direction marks are fine. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u;

const label = (maxLength: number): z.ZodString =>
  z
    .string()
    .min(1)
    .max(maxLength)
    .refine((text) => !UNPRINTABLE.test(text), asIssue(say('deckRule.unprintable')));

const amount = z.int().min(-50).max(50);

const per = z
  .enum(['your-secrets', 'your-treasures', 'your-permanents', 'your-hand', 'opponents-secrets'])
  .describe('What is counted.');

const inCollection = ['secret', 'treasure', 'permanent', 'collection'] as const;
const cards = z.enum(inCollection).describe('The kind of card; `collection` is any of the three.');
const of = z
  .enum(['you', 'victim', 'opponent', 'anyone', 'opponents', 'everyone'])
  .optional()
  .describe('The seats that the step reaches. Default: `you`.');
const to = z.enum(['you', 'victim', 'opponent']).optional().describe('Who gets the cards. Default: `you`.');
const by = z
  .enum(['you', 'owner', 'victim', 'chance'])
  .optional()
  .describe("Who picks the cards; from another seat's hand it is always chance. Default: `you`.");
const times = z.int().min(1).max(10);
const fixedCount = times.optional().describe('How many cards, for each seat. Default: 1.');
const count = z
  .union([times, z.literal('all')])
  .optional()
  .describe('How many cards, for each seat, or `all`. Default: 1.');
const atMost = amount.optional().describe('Only treasures of at most these points.');
const may = z.boolean().optional().describe('You can decline the step. Default: false.');

function step<Verb extends string, Fields extends z.ZodRawShape>(
  verb: Verb,
  description: string,
  fields: Fields,
): z.ZodObject<{ do: z.ZodLiteral<Verb> } & Fields & { may: typeof may }, z.core.$strict> {
  const id = `Ninjitsu${verb.charAt(0).toUpperCase()}${verb.slice(1)}Step`;
  return z.strictObject({ do: z.literal(verb), ...fields, may }).meta({ id, description });
}

export const stepSchema = z
  .discriminatedUnion('do', [
    step('draw', 'The seat draws.', { of, count: fixedCount }),
    step('play', 'You play cards from your hand, one after the other.', { count: fixedCount }),
    step('skip', 'The seat loses its next turn.', { of }),
    step('steal', 'Cards are stolen, and their traps fire.', { cards, of, to, count, by, atMost }),
    step('move', 'Cards change collection as they lie.', { cards, of, to, count, by, atMost }),
    step('swap', "One card of yours and one of the seat's change places.", { cards, of, atMost }),
    step('discard', 'Cards go to the discards.', {
      cards: z.enum([...inCollection, 'hand']).describe('The kind of card, or `hand`.'),
      of,
      count,
      by,
      atMost,
    }),
    step('reveal', 'Secrets are turned up.', { of, count, by }),
    step('hide', 'Treasures, protected or not, are turned down.', { of, count, by, atMost }),
    step('peek', "You see the seat's secrets or its hand.", {
      cards: z.enum(['secret', 'hand']).describe('What you look at.'),
      of,
    }),
    step('take', 'Cards go to a hand.', {
      cards: z.enum(['hand', 'discards']).describe('Where the cards come from.'),
      of,
      to,
      count,
      by,
    }),
  ])
  .meta({ id: 'NinjitsuStep', description: 'One step of an action or a trap.' });

export const ongoingSchema = z
  .strictObject({
    extraDraw: z.int().min(1).max(5).optional().describe('More cards for the draw move.'),
    bonus: amount.optional().describe('More points; with `per`, for each thing counted.'),
    per: per.optional(),
    target: amount.optional().describe('A change to the points needed to win.'),
    protects: z
      .enum(['treasure', 'permanent'])
      .optional()
      .describe("Protects the holder's cards of this kind."),
    trapProof: z.literal(true).optional().describe('Traps that the holder steals do not fire.'),
  })
  .meta({ id: 'NinjitsuOngoingEffect', description: 'Exactly one effect; `per` goes with `bonus`.' });

export const keySchema = z
  .strictObject({
    base: amount.describe('The points to start from.'),
    plus: amount.describe('The points for each thing counted.'),
    per,
  })
  .meta({ id: 'NinjitsuKey', description: 'As a secret, the card is worth base + plus × per.' });

const steps = z.array(stepSchema).min(1).max(MAX_ABILITY_LENGTH).optional();
const effects = z.array(ongoingSchema).min(1).max(MAX_ABILITY_LENGTH).optional();

export const cardIdSchema = z
  .string()
  .max(MAX_ID_LENGTH)
  .regex(/^[a-z0-9-]+$/, asIssue(say('deckRule.id')));

export const deckCardSchema = z
  .strictObject({
    id: cardIdSchema.describe('Unique among the decks of a game.'),
    name: label(MAX_NAME_LENGTH).describe('What players call the card, in any script.'),
    copies: z.int().min(1).max(20).optional().describe('Default: 1.'),
    rank: label(MAX_RANK_LENGTH).optional().describe('A label, with no effect on play.'),
    points: amount.optional().describe('Left out for a card without points.'),
    action: steps.describe('Carried out when the card is played as an action.'),
    trap: steps.describe('Carried out by whoever steals the card.'),
    key: keySchema.optional(),
    chest: effects.describe('At work while the card is a treasure.'),
    permanent: effects.describe('At work while the card is a permanent.'),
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
export type DeckStep = z.infer<typeof stepSchema>;
export type Ongoing = z.infer<typeof ongoingSchema>;
export type Key = z.infer<typeof keySchema>;
export type Per = z.infer<typeof per>;
export type Verb = DeckStep['do'];
export type Zone = Extract<DeckStep, { cards: string }>['cards'];
export type Whose = NonNullable<z.infer<typeof of>>;
export type Receiver = NonNullable<z.infer<typeof to>>;
export type Picker = NonNullable<z.infer<typeof by>>;

export const VERBS: readonly Verb[] = stepSchema.options.map((option) => option.shape.do.value);
