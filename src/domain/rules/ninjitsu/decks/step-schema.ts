import { z } from 'zod';
import { MAX_ABILITY_LENGTH } from '../limits.js';
import { ongoingFields } from './ongoing-fields.js';
import { simpleSteps, simpleStepsSchema } from './simple-steps.js';
import { step, times, whose, type StepShape } from './step-fields.js';
import { condition, perFields } from './vocabulary.js';

// The steps that hold others. They nest two deep, which is spelt out so that no schema refers to itself.

export const LASTS = ['this-turn', 'until-your-turn', 'through-their-turn', 'until-used', 'game'] as const;

const lastingSchema = z
  .strictObject({
    ...ongoingFields,
    steps: simpleStepsSchema.optional().describe('What the seat does, with `when`.'),
  })
  .meta({ id: 'NinjitsuLastingEffect', description: 'An ongoing effect that needs no card in play.' });

const apply = step('apply', 'Ongoing effects work on the seats for a time, as if each held them.', {
  ...whose,
  effects: z.array(lastingSchema).min(1).max(MAX_ABILITY_LENGTH).describe('"You" in them is that seat.'),
  lasts: z.enum(LASTS).describe('For how long.'),
  ...perFields,
});

const each = {
  ...whose,
  of: whose.of.describe('The steps are done once for each of these seats, which they call `them`.'),
};
const chooser = {
  by: z.enum(['you', 'them', 'victim', 'chance']).optional().describe('Who chooses. Default: `you`.'),
};
const rounds = {
  count: times
    .optional()
    .describe('How many times. Default: any number with `until` or `may`, and otherwise 1.'),
  ...perFields,
  until: condition.optional().describe('It stops when this holds after a round.'),
};

type Blocks<Inner extends z.ZodType> = readonly [
  StepShape<'for', typeof each & { steps: Inner }>,
  StepShape<'if', typeof each & { then: Inner; otherwise: z.ZodOptional<Inner> }>,
  StepShape<
    'either',
    typeof each & typeof chooser & { this: Inner; or: Inner; orElse: z.ZodOptional<Inner> }
  >,
  StepShape<'repeat', typeof rounds & { steps: Inner }>,
  StepShape<'have', typeof whose & { steps: Inner }>,
];

function blocksOf<Inner extends z.ZodType>(inner: Inner, level?: string): Blocks<Inner> {
  const steps = inner.describe('What is done.');
  const outcomes = {
    then: inner.describe('Done if it holds.'),
    otherwise: inner.optional().describe('Done if it does not.'),
  };
  const choices = {
    this: inner.describe('The first choice.'),
    or: inner.describe('The second choice.'),
    orElse: inner.optional().describe('A third choice.'),
  };
  return [
    step('for', 'Several steps for one seat, or for each.', { ...each, steps }, level),
    step('if', 'Some steps if a condition holds, and others if not.', { ...each, ...outcomes }, level),
    step('either', 'One of two or three lists of steps.', { ...each, ...chooser, ...choices }, level),
    step('repeat', 'Steps are done again and again.', { ...rounds, steps }, level),
    step(
      'have',
      'Each of the seats carries out steps, as "you". They call you `them`.',
      { ...whose, steps },
      level,
    ),
  ];
}

/* eslint-disable @typescript-eslint/no-empty-object-type -- without names, declarations spell these out at each use */
interface InnerStepsSchema extends z.ZodArray<typeof innerStepSchema> {}
export interface StepsSchema extends z.ZodArray<typeof stepSchema> {}
/* eslint-enable @typescript-eslint/no-empty-object-type */

type StepUnion<Inner extends z.ZodType> = z.ZodDiscriminatedUnion<
  readonly [...typeof simpleSteps, typeof apply, ...Blocks<Inner>],
  'do'
>;

const innerStepSchema: StepUnion<typeof simpleStepsSchema> = z
  .discriminatedUnion('do', [...simpleSteps, apply, ...blocksOf(simpleStepsSchema, 'Inner')])
  .meta({ id: 'NinjitsuInnerStep', description: 'A step inside another.' });

const inner: InnerStepsSchema = z.array(innerStepSchema).min(1).max(MAX_ABILITY_LENGTH);

export const stepSchema: StepUnion<InnerStepsSchema> = z
  .discriminatedUnion('do', [...simpleSteps, apply, ...blocksOf(inner)])
  .meta({ id: 'NinjitsuStep', description: 'One step of an ability.' });

export const stepsSchema: StepsSchema = z.array(stepSchema).min(1).max(MAX_ABILITY_LENGTH);

export type DeckStep = z.infer<typeof stepSchema>;
/** No deck says `attach`: a card's field of that name is compiled to it. */
export type Verb = DeckStep['do'] | 'attach';
export type Lasts = (typeof LASTS)[number];

export const VERBS: readonly Verb[] = stepSchema.options.map((option) => option.shape.do.value);

/** By verb, the fields that hold its lists of steps, in the order in which their steps are numbered. */
export const BRANCHES = {
  for: ['steps'],
  if: ['then', 'otherwise'],
  either: ['this', 'or', 'orElse'],
  repeat: ['steps'],
} as const;
