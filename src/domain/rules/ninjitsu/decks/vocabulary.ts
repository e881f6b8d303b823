import { z } from 'zod';
import { say } from '../../../messages/message.js';
import { asIssue } from '../../issue-text.js';
import { MAX_ABILITY_LENGTH, MAX_CARDS, MAX_RANK_LENGTH } from '../limits.js';

// The words that steps, ongoing effects and reactions share: which cards, how many, and if.

/** Control codes, lone surrogates and direction overrides. Joiners and direction marks are fine. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u;

export const label = (maxLength: number): z.ZodString =>
  z
    .string()
    .min(1)
    .max(maxLength)
    .refine((text) => !UNPRINTABLE.test(text), asIssue(say('deckRule.unprintable')));

export const amount = z.int().min(-50).max(50);
export const rank = label(MAX_RANK_LENGTH);
export const tag = label(MAX_RANK_LENGTH);

export const counted = z
  .enum([
    ...['your-secrets', 'your-treasures', 'your-permanents', 'your-hand', 'opponents-secrets'],
    ...['your-curses', 'your-cards', 'your-score', 'your-target'],
    ...['your-points', 'your-highest', 'your-lowest', 'your-pairs', 'your-values'],
    ...['their-secrets', 'their-treasures', 'their-permanents', 'their-curses', 'their-hand'],
    ...['their-cards', 'their-score', 'their-target'],
    ...['their-points', 'their-highest', 'their-lowest', 'their-pairs', 'their-values'],
    ...['opponents-treasures', 'opponents-permanents', 'opponents-curses', 'opponents-hand'],
    ...['all-secrets', 'all-treasures', 'all-permanents', 'all-curses'],
    ...['most-secrets', 'most-treasures', 'most-permanents', 'fewest-secrets', 'fewest-treasures'],
    ...['opponents', 'players', 'discards', 'deck', 'its-points', 'those'],
    ...['smallest-hand', 'largest-hand', 'lowest-score', 'highest-score', 'counters', 'remembered', 'once'],
  ] as const)
  .meta({ id: 'NinjitsuCounted', description: 'What is counted.' });

/** What a seat can do, or have done to it. */
export const DOINGS = [
  ...['draw', 'draw-move', 'steal', 'robbed', 'discard', 'trap', 'turned-up', 'cure'],
  ...['play', 'action', 'treasure', 'secret', 'permanent', 'curse', 'cursed', 'reaction'],
] as const;

const parity = z.enum(['odd', 'even']).optional();
const part = z
  .enum(['points', 'no-points', 'action', 'trap', 'key', 'chest', 'permanent', 'reaction', 'curse'])
  .optional();

export const filterFields = {
  atMost: amount.optional().describe('Only cards of at most these points.'),
  atLeast: amount.optional().describe('Only cards of at least these points.'),
  parity: parity.describe('Only cards whose points are so.'),
  rank: rank.optional().describe('Only cards of this rank.'),
  tag: tag.optional().describe('Only cards with this tag.'),
  has: part.describe('Only cards that have this.'),
  lacks: part.describe('Only cards that do not have this.'),
};

export const named = z.boolean().optional().describe('Only cards like the one that a `name` step named.');

export const comparisonFields = {
  above: counted.optional().describe('Only cards of more points than this count.'),
  below: counted.optional().describe('Only cards of fewer points than this count.'),
  equalTo: counted.optional().describe('Only cards of as many points as this count.'),
};

export const matchingSchema = z
  .strictObject({ ...filterFields, named })
  .meta({ id: 'NinjitsuMatching', description: 'Only such cards are counted.' });

const filterSchema = z
  .strictObject({ ...filterFields, named, ...comparisonFields })
  .meta({ id: 'NinjitsuFilter', description: 'What a card must be.' });

export const perFields = {
  per: counted.optional(),
  perTag: tag.optional().describe('Counts only the cards with this tag.'),
  perMatching: matchingSchema.optional(),
  perEvery: z.int().min(2).max(50).optional().describe('Each so many count as one.'),
  perLimit: z.int().min(1).max(50).optional().describe('The most that are counted.'),
};

const bound = z.int().min(-MAX_CARDS).max(MAX_CARDS).optional();

const testFields = {
  count: counted.optional(),
  tag: perFields.perTag,
  matching: matchingSchema.optional(),
  atLeast: bound.describe('The least that `count` may come to.'),
  atMost: bound.describe('The most that `count` may come to.'),
  parity: parity.describe('What `count` must be.'),
  above: counted.optional().describe('What `count` must exceed.'),
  below: counted.optional().describe('What `count` must fall short of.'),
  margin: z.int().min(1).max(50).optional().describe('By how much at least, with `above` or `below`.'),
  equalTo: counted.optional().describe('What `count` must equal.'),
  it: filterSchema.optional().describe('Holds if a card that the last step showed is like this.'),
  happened: z.enum(DOINGS).optional().describe('Holds if this has happened lately.'),
  for: z.enum(['you', 'them', 'opponents', 'everyone']).optional().describe('To whom. Default: `you`.'),
  during: z
    .enum(['this-turn', 'last-turn', 'since-your-turn'])
    .optional()
    .describe('When: `last-turn` is that seat’s own. Default: `this-turn`.'),
};

const word = z.enum(['ahead', 'behind', 'did', 'your-turn', 'won', 'it-is-host']);

const simpleTestSchema = z
  .strictObject(testFields)
  .meta({ id: 'NinjitsuSimpleTest', description: 'A test that holds no others.' });

const several = z
  .array(z.union([word, simpleTestSchema]))
  .min(1)
  .max(MAX_ABILITY_LENGTH)
  .optional();

const testSchema = z
  .strictObject({
    ...testFields,
    allOf: several.describe('Holds if all of these do.'),
    anyOf: several.describe('Holds if one of these does.'),
    noneOf: several.describe('Holds if none of these does.'),
  })
  .meta({
    id: 'NinjitsuTest',
    description: 'Compares a `count`, looks at `it`, or asks what has `happened`.',
  });

/* eslint-disable-next-line @typescript-eslint/no-empty-object-type -- without a name, declarations spell it out at each use */
export interface ConditionSchema extends z.ZodUnion<readonly [typeof word, typeof testSchema]> {}

export const condition: ConditionSchema = z.union([word, testSchema]);

export const conditionFields = {
  if: condition.optional().describe('Only if this holds.'),
  unless: condition.optional().describe('Only if this does not hold.'),
};

export type Per = z.infer<typeof counted>;
export type Test = z.infer<typeof testSchema>;
export type Condition = z.infer<typeof condition>;
export type Filter = z.infer<typeof filterSchema> & { only?: 'highest' | 'lowest' | undefined };
export type Counting = z.infer<z.ZodObject<typeof perFields>>;

export interface Conditional {
  readonly if?: Condition | undefined;
  readonly unless?: Condition | undefined;
}
