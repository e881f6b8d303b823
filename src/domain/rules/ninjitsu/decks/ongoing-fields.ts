import { z } from 'zod';
import { MAX_ABILITY_LENGTH, MAX_COUNT } from '../limits.js';
import { PLAYED_AS } from './step-fields.js';
import { amount, conditionFields, DOINGS, filterFields, perFields } from './vocabulary.js';

export const FORBIDDABLE = ['steal', ...PLAYED_AS, 'reaction', 'draw', 'cure', 'win'] as const;
export const MOMENTS = ['turn-start', 'turn-end', ...DOINGS] as const;
const THREATS = [
  ...['action', 'curse', 'steal', 'move', 'swap', 'discard', 'take', 'return', 'put'],
  ...['peek', 'reveal', 'hide', 'attach', 'skip'],
] as const;

export const flag = z.literal(true).optional();
const bySet = z.array(amount).min(1).max(MAX_ABILITY_LENGTH).optional();

/** An item of a list of ongoing effects has exactly one of these. */
const effectFields = {
  extraDraw: z.int().min(1).max(5).optional().describe('More cards for the draw move.'),
  bonus: amount.optional().describe('More points; with `per`, for each thing counted.'),
  target: amount.optional().describe('A change to the points needed to win.'),
  protects: z
    .enum(['treasure', 'permanent', 'this', 'secret', 'collection', 'hand', 'you'])
    .optional()
    .describe("Protects the holder's cards of this kind, this card alone, or the holder."),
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
  forbids: z.enum(FORBIDDABLE).optional().describe('A move, a way of playing or winning is not allowed.'),
  openHand: flag.describe('The hand is shown to all.'),
  seesHands: flag.describe("The holder sees the opponents' hands."),
  exactTarget: flag.describe('More points than the target do not win.'),
  bonusBySet: bySet.describe('The points for a set of one, two, three… such cards. A set counts once.'),
  targetBySet: bySet.describe('The change to the target for a set of one, two, three… such cards.'),
  shields: z
    .enum(['treasure', 'permanent', 'secret', 'collection'])
    .optional()
    .describe('This card is discarded in place of such a card that another seat would steal or discard.'),
  mutes: z.enum(['chest', 'permanent', 'key', 'trap']).optional().describe('Such abilities do nothing.'),
  when: z.enum(MOMENTS).optional().describe('The moment at which `steps` are carried out.'),
};

/** All but the `steps` of a trigger, which can be deeper on a card than in an `apply` step. */
export const ongoingFields = {
  ...effectFields,
  ...perFields,
  for: z
    .enum(['you', 'opponents', 'everyone'])
    .optional()
    .describe('Whom it affects or, with `when`, whose doing sets it off. Default: `you`.'),
  once: flag.describe('With `when`: once a turn at most.'),
  others: flag.describe('With `protects`: not this card itself.'),
  against: z
    .array(z.enum(THREATS))
    .min(1)
    .max(THREATS.length)
    .optional()
    .describe(
      'With `protects`: only against other seats’ steps with these verbs, their actions or their curses.',
    ),
  evenYou: flag.describe('With `against`: the holder’s own steps too.'),
  ...filterFields,
  ...conditionFields,
};

export type Forbiddable = (typeof FORBIDDABLE)[number];
export type Moment = (typeof MOMENTS)[number];
export type EffectName = keyof typeof effectFields;

export const EFFECTS = Object.keys(effectFields) as EffectName[];
