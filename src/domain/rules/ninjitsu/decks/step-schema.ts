import { z } from 'zod';
import { MAX_ABILITY_LENGTH, MAX_COUNT } from '../limits.js';
import { conditionFields, filterFields, named, perFields } from './vocabulary.js';

export const PLAYED_AS = ['action', 'treasure', 'secret', 'permanent', 'curse'] as const;

const IN_COLLECTION = ['secret', 'treasure', 'permanent', 'collection', 'face-up', 'curse'] as const;

const zones = <const Zones extends readonly [string, ...string[]]>(
  ...words: Zones
): z.ZodEnum<{ [Word in Zones[number]]: Word }> =>
  z.enum(words).describe('Which cards. `it` is what the last step dealt with, and `this` the card itself.');

const inPlay = zones(...IN_COLLECTION, 'it', 'this');
const anywhere = zones(...IN_COLLECTION, 'hand', 'discards', 'deck', 'it', 'this');

const of = z
  .enum([
    ...['you', 'victim', 'opponent', 'anyone', 'opponents', 'everyone'],
    ...['them', 'next', 'previous', 'richest', 'poorest'],
  ] as const)
  .optional()
  .describe('The seats that the step reaches. `them` is the seat chosen last. Default: `you`.');
const to = z
  .enum(['you', 'victim', 'opponent', 'them', 'next', 'previous'])
  .optional()
  .describe('Who gets the cards. Default: `you`.');
const by = z
  .enum(['you', 'owner', 'victim', 'chance', 'them'])
  .optional()
  .describe('Who picks the cards; among cards that it cannot see, it is chance. Default: `you`.');

const times = z.int().min(1).max(MAX_COUNT);
const timesOrAll = z.union([times, z.literal('all')]).optional();
const fixedCount = times.optional().describe('How many cards, for each seat. Default: 1.');
const count = timesOrAll.describe('How many cards, for each seat, or `all`. Default: 1.');
const top = timesOrAll.describe('Only so many cards from the top of the deck or the discards.');
const open = z.boolean().optional().describe('The hand, or the top of the deck, is shown to all first.');

const which = {
  ...filterFields,
  only: z.enum(['highest', 'lowest']).optional().describe('Only a seat’s cards of most, or fewest, points.'),
  named,
  others: z.boolean().optional().describe('Not this card itself.'),
};
const picking = {
  of,
  count,
  by,
  ...perFields,
  orFewer: z.boolean().optional().describe('Whoever picks can stop early. With `count: all`, any number.'),
  downTo: z.int().min(0).max(MAX_COUNT).optional().describe('As many cards as leave this number.'),
  ...which,
};
const pickingLoose = {
  ...picking,
  top,
  open,
  look: z.boolean().optional().describe('You look at the hand first, and pick a card that you see.'),
};

const common = {
  may: z.boolean().optional().describe('You can decline the step. Default: false.'),
  ...conditionFields,
};

function step<Verb extends string, Fields extends z.ZodRawShape>(
  verb: Verb,
  description: string,
  fields: Fields,
): z.ZodObject<{ do: z.ZodLiteral<Verb> } & Fields & typeof common, z.core.$strict> {
  const name = verb.replace(/(?:^|-)(\w)/g, (_match, letter: string) => letter.toUpperCase());
  return z
    .strictObject({ do: z.literal(verb), ...fields, ...common })
    .meta({ id: `Ninjitsu${name}Step`, description });
}

const simpleSteps = [
  step('draw', 'The seat draws.', {
    of,
    count: fixedCount,
    ...perFields,
    upTo: times.optional().describe('As many cards as bring the hand to this size.'),
  }),
  step('play', 'You play cards, one after the other.', {
    count: fixedCount,
    cards: zones('hand', 'discards', 'deck', 'it').optional(),
    as: z.enum(PLAYED_AS).optional().describe('The only way in which they can be played.'),
    ...perFields,
    ...which,
    top,
    open,
  }),
  step('skip', 'The seat loses its next turn.', { of }),
  step('steal', 'Cards are stolen, and their traps fire.', { cards: inPlay, to, ...picking }),
  step('move', 'Cards change collection as they lie.', { cards: inPlay, to, ...picking }),
  step('swap', "One card of yours and one of the seat's change places, or your hands do.", {
    cards: zones(...IN_COLLECTION, 'hand'),
    of,
    ...which,
  }),
  step('discard', 'Cards go to the discards.', {
    cards: zones(...IN_COLLECTION, 'hand', 'deck', 'it', 'this'),
    ...pickingLoose,
  }),
  step('reveal', 'Secrets are turned up, or other cards are shown to all.', {
    cards: zones('secret', 'hand', 'deck', 'it').optional(),
    of,
    count,
    by,
    ...perFields,
    top,
  }),
  step('hide', 'Treasures, protected or not, are turned down.', {
    cards: zones('treasure', 'it', 'this').optional(),
    ...picking,
  }),
  step('peek', "You see the seat's secrets, its hand, or the top of the deck.", {
    cards: zones('secret', 'hand', 'deck'),
    of,
    count: timesOrAll.describe('How many secrets, which you pick. Default: `all`.'),
    top,
  }),
  step('take', 'Cards go to a hand.', { cards: anywhere, to, ...pickingLoose }),
  step('return', "Cards go back to their holder's hand.", {
    cards: inPlay,
    ...picking,
    lock: z.boolean().optional().describe('They cannot be played on that seat’s next turn.'),
  }),
  step('put', 'Cards go on or under the deck.', {
    cards: anywhere,
    where: z.enum(['top', 'bottom']).describe('Where in the deck.'),
    ...pickingLoose,
  }),
  step('place', 'Cards go into a collection without being played.', {
    cards: zones('hand', 'discards', 'deck', 'it', 'this'),
    as: z.enum(['treasure', 'secret', 'curse']).describe('How they lie.'),
    to,
    ...pickingLoose,
  }),
  step('copy', 'You carry out the action of a card, which stays where it is.', {
    cards: zones('treasure', 'permanent', 'face-up', 'discards', 'deck', 'it'),
    of,
    ...which,
    top,
  }),
  step('pick', 'Cards are chosen, for later steps to call `it`.', {
    cards: zones(...IN_COLLECTION, 'discards'),
    ...picking,
    top,
  }),
  step('name', 'You name a card of the game, for later steps to call `named`.', {}),
  step('arrange', 'You look at the top of the deck, and put it back in any order.', {
    top: z.int().min(2).max(MAX_COUNT).describe('How many cards.'),
  }),
  step('mark', 'Counters are put on this card, while it is in a collection.', {
    count: fixedCount,
    ...perFields,
    remove: z.boolean().optional().describe('They are taken off instead.'),
  }),
  step('shuffle', 'The deck is shuffled.', {
    cards: z.literal('discards').optional().describe('The discards are shuffled into it.'),
  }),
  step('pass', 'All seats at once pass cards of their choice, from hand to hand.', {
    count,
    to: z.enum(['next', 'previous']).optional().describe('Which way. Default: `next`.'),
  }),
  step('extra-turn', 'The seat takes another turn after this one.', { of }),
  step('reverse', 'The order of play is reversed.', {}),
  step('cancel', 'In a reaction: the move that it answers comes to nothing.', {}),
  step('win', 'The seat wins at once.', { of }),
  step('lose', 'The seat is out of the game at once.', { of }),
] as const;

const simpleStepSchema = z
  .discriminatedUnion('do', simpleSteps)
  .meta({ id: 'NinjitsuSimpleStep', description: 'A step that holds no other steps.' });

/* eslint-disable @typescript-eslint/no-empty-object-type -- without names, declarations spell these out at each use */
interface InnerStepsSchema extends z.ZodArray<typeof simpleStepSchema> {}
export interface StepsSchema extends z.ZodArray<typeof stepSchema> {}
/* eslint-enable @typescript-eslint/no-empty-object-type */

const inner: InnerStepsSchema = z.array(simpleStepSchema).min(1).max(MAX_ABILITY_LENGTH);
const each = of.describe('The steps are done once for each of these seats, which they call `them`.');

export const stepSchema = z
  .discriminatedUnion('do', [
    ...simpleSteps,
    step('for', 'Several steps for one seat, or for each.', {
      of: each,
      steps: inner.describe('What is done.'),
    }),
    step('if', 'Some steps if a condition holds, and others if it does not.', {
      of: each,
      then: inner.describe('Done if it holds.'),
      otherwise: inner.optional().describe('Done if it does not.'),
    }),
    step('either', 'One of two or three lists of steps, by choice.', {
      of: each,
      by: z.enum(['you', 'them', 'victim', 'chance']).optional().describe('Who chooses. Default: `you`.'),
      this: inner.describe('The first choice.'),
      or: inner.describe('The second choice.'),
      orElse: inner.optional().describe('A third choice.'),
    }),
  ])
  .meta({ id: 'NinjitsuStep', description: 'One step of an ability.' });

export const stepsSchema: StepsSchema = z.array(stepSchema).min(1).max(MAX_ABILITY_LENGTH);

export type DeckStep = z.infer<typeof stepSchema>;
/** No deck says `attach`: a card's field of that name is compiled to it. */
export type Verb = DeckStep['do'] | 'attach';
export type Zone = z.infer<typeof anywhere>;
export type Whose = NonNullable<z.infer<typeof of>>;
export type Receiver = NonNullable<z.infer<typeof to>>;
export type Picker = NonNullable<z.infer<typeof by>>;
export type PlayedAs = (typeof PLAYED_AS)[number];

export const VERBS: readonly Verb[] = stepSchema.options.map((option) => option.shape.do.value);

/** By verb, the fields that hold its lists of steps, in the order in which their steps are numbered. */
export const BRANCHES = {
  for: ['steps'],
  if: ['then', 'otherwise'],
  either: ['this', 'or', 'orElse'],
} as const;
