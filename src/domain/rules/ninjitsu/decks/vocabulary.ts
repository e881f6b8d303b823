import { z } from 'zod';
import { say } from '../../../messages/message.js';
import { asIssue } from '../../issue-text.js';
import { MAX_CARDS, MAX_RANK_LENGTH } from '../limits.js';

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
    ...['your-curses', 'your-score', 'your-target'],
    ...['their-secrets', 'their-treasures', 'their-permanents', 'their-curses', 'their-hand'],
    ...['their-score', 'their-target'],
    ...['opponents-treasures', 'opponents-permanents', 'opponents-curses', 'opponents-hand'],
    ...['opponents', 'discards', 'deck', 'its-points', 'those'],
    ...['smallest-hand', 'largest-hand', 'counters'],
  ] as const)
  .describe('What is counted.');

export const perFields = {
  per: counted.optional(),
  perTag: tag.optional().describe('Counts only the cards with this tag.'),
};

export const filterFields = {
  atMost: amount.optional().describe('Only cards of at most these points.'),
  atLeast: amount.optional().describe('Only cards of at least these points.'),
  parity: z.enum(['odd', 'even']).optional().describe('Only cards whose points are so.'),
  rank: rank.optional().describe('Only cards of this rank.'),
  tag: tag.optional().describe('Only cards with this tag.'),
  has: z
    .enum(['points', 'no-points', 'action', 'trap', 'key', 'chest', 'permanent', 'reaction', 'curse'])
    .optional()
    .describe('Only cards that have this.'),
};

export const named = z.boolean().optional().describe('Only the card that a `name` step named.');

const filterSchema = z
  .strictObject({ ...filterFields, named })
  .meta({ id: 'NinjitsuFilter', description: 'What a card must be.' });

const bound = z.int().min(-MAX_CARDS).max(MAX_CARDS).optional();

const testSchema = z
  .strictObject({
    count: counted.optional(),
    tag: perFields.perTag,
    atLeast: bound.describe('The least that `count` may come to.'),
    atMost: bound.describe('The most that `count` may come to.'),
    above: counted.optional().describe('What `count` must exceed.'),
    below: counted.optional().describe('What `count` must fall short of.'),
    it: filterSchema.optional().describe('Holds if a card that the last step showed is like this.'),
  })
  .meta({ id: 'NinjitsuTest', description: 'A comparison of a `count`, or a look at `it`.' });

export const condition = z.union([z.enum(['ahead', 'behind', 'did', 'your-turn']), testSchema]);

export const conditionFields = {
  if: condition.optional().describe('Only if this holds.'),
  unless: condition.optional().describe('Only if this does not hold.'),
};

export type Per = z.infer<typeof counted>;
export type Test = z.infer<typeof testSchema>;
export type Condition = z.infer<typeof condition>;
export type Filter = z.infer<typeof filterSchema> & { only?: 'highest' | 'lowest' | undefined };

export interface Conditional {
  readonly if?: Condition | undefined;
  readonly unless?: Condition | undefined;
}
