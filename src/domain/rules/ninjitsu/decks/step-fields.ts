import { z } from 'zod';
import { MAX_COUNT } from '../limits.js';
import {
  comparisonFields,
  condition,
  conditionFields,
  counted,
  filterFields,
  named,
  perFields,
} from './vocabulary.js';

// The fields that several verbs have.

export const PLAYED_AS = ['action', 'treasure', 'secret', 'permanent', 'curse'] as const;

export const IN_COLLECTION = ['secret', 'treasure', 'permanent', 'collection', 'face-up', 'curse'] as const;

export const zones = <const Zones extends readonly [string, ...string[]]>(
  ...words: Zones
): z.ZodEnum<{ [Word in Zones[number]]: Word }> =>
  z
    .enum(words)
    .describe(
      'Which cards. `it` is what the last step dealt with, `this` the card itself, and `host` the one that it is attached to.',
    );

export const inPlay = zones(...IN_COLLECTION, 'it', 'this', 'host');
export const anywhere = zones(...IN_COLLECTION, 'hand', 'discards', 'deck', 'it', 'this', 'host');

export const SEVERAL_SEATS: readonly string[] = ['opponents', 'everyone', 'neighbours', 'rest'];
/** Each of these comes to one seat, which `them` then names. */
export const SINGLE_SEATS: readonly string[] = [
  'opponent',
  'anyone',
  'richest',
  'poorest',
  'next',
  'previous',
  'left',
  'right',
  'winner',
];

export const whose = {
  of: z
    .enum([
      ...['you', 'victim', 'opponent', 'anyone', 'opponents', 'everyone'],
      ...['them', 'next', 'previous', 'left', 'right', 'neighbours', 'rest', 'richest', 'poorest', 'winner'],
    ] as const)
    .optional()
    .describe('The seats that the step reaches. `them` is the seat chosen last. Default: `you`.'),
  most: counted
    .optional()
    .describe('Only those of the seats for which this count, a `their-` one, is highest.'),
  fewest: counted.optional().describe('Only those of the seats for which it is lowest.'),
  who: condition.optional().describe('Only those of the seats, each as `them`, for which this holds.'),
};
export const to = z
  .enum(['you', 'victim', 'opponent', 'them', 'next', 'previous', 'left', 'right', 'winner'])
  .optional()
  .describe('Who gets the cards. Default: `you`.');
const by = z
  .enum(['you', 'owner', 'victim', 'chance', 'them'])
  .optional()
  .describe('Who picks the cards; among cards that it cannot see, it is chance. Default: `you`.');

export const times = z.int().min(1).max(MAX_COUNT);
export const timesOrAll = z.union([times, z.literal('all')]).optional();
export const fixedCount = times.optional().describe('How many cards, for each seat. Default: 1.');
export const top = timesOrAll.describe('Only so many cards from the top of the deck or the discards.');
export const open = z
  .boolean()
  .optional()
  .describe('The hand, or the top of the deck, is shown to all first.');
export const tell = z
  .boolean()
  .optional()
  .describe('The first cards of a hand that pass the filters are shown to all, and nobody picks.');

export const gather = z
  .boolean()
  .optional()
  .describe('Its cards are added to `it`, if that lies in the same place.');

export const which = {
  ...filterFields,
  ...comparisonFields,
  only: z.enum(['highest', 'lowest']).optional().describe('Only a seat’s cards of most, or fewest, points.'),
  named,
  others: z.boolean().optional().describe('Not this card itself.'),
};
export const picking = {
  ...whose,
  count: z
    .union([times, z.enum(['all', 'half', 'half-up'])])
    .optional()
    .describe('How many cards, for each seat, or `all`. `half` rounds down. Default: 1.'),
  by,
  ...perFields,
  orFewer: z.boolean().optional().describe('Whoever picks can stop early. With `count: all`, any number.'),
  downTo: z.int().min(0).max(MAX_COUNT).optional().describe('As many cards as leave this number.'),
  ...which,
};
export const pickingLoose = {
  ...picking,
  top,
  open,
  look: z.boolean().optional().describe('You look at the hand first, and pick a card that you see.'),
  tell,
};

const common = {
  may: z.boolean().optional().describe('You can decline the step. Default: false.'),
  ...conditionFields,
};

export type StepShape<Verb extends string, Fields extends z.ZodRawShape> = z.ZodObject<
  { do: z.ZodLiteral<Verb> } & Fields & typeof common,
  z.core.$strict
>;

/** `level` keeps apart the schemas of a verb that has several. */
export function step<Verb extends string, Fields extends z.ZodRawShape>(
  verb: Verb,
  description: string,
  fields: Fields,
  level = '',
): StepShape<Verb, Fields> {
  const name = verb.replace(/(?:^|-)(\w)/g, (_match, letter: string) => letter.toUpperCase());
  return z
    .strictObject({ do: z.literal(verb), ...fields, ...common })
    .meta({ id: `Ninjitsu${level}${name}Step`, description });
}

export type Zone = z.infer<typeof anywhere>;
export type Whose = NonNullable<z.infer<typeof whose.of>>;
export type Receiver = NonNullable<z.infer<typeof to>>;
export type Picker = NonNullable<z.infer<typeof by>>;
export type PlayedAs = (typeof PLAYED_AS)[number];
