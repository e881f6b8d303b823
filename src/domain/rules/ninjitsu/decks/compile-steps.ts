import { MAX_CARDS, MAX_ROUNDS } from '../limits.js';
import type { Ongoing } from './schema.js';
import {
  SINGLE_SEATS,
  type Picker,
  type PlayedAs,
  type Receiver,
  SEVERAL_SEATS,
  type Whose,
  type Zone,
} from './step-fields.js';
import { BRANCHES, type Lasts, type Verb } from './step-schema.js';
import type { Condition, Conditional, Counting, Filter, Per } from './vocabulary.js';

/** `count: all`: no seat can have more. */
export const ALL = MAX_CARDS;
/** In place of a step's index. */
export const NO_STEP = -1;

/**
 * A step with its defaults filled in. Every verb has this one shape, which keeps the engine fast. An ability is one
 * flat list, in which the steps inside a `for`, `if`, `either` or `repeat` follow it.
 */
export interface Step {
  readonly verb: Verb;
  /** Null for a verb that needs no cards. */
  readonly cards: Zone | null;
  readonly of: Whose;
  readonly to: Receiver;
  readonly by: Picker;
  readonly count: number;
  readonly may: boolean;
  readonly guest: boolean;
  readonly filter: Filter | null;
  readonly condition: Conditional | null;
  readonly per: Per | null;
  /** It takes half of a seat's cards, rounded so. */
  readonly half: 'down' | 'up' | null;
  /** Its `upTo` or `downTo`. */
  readonly level: number | null;
  readonly top: number | null;
  /** Who is shown the hand, or the top of the deck, before cards are picked. */
  readonly shownTo: 'you' | 'all' | null;
  /** It picks from the hand that the step before it looked at. */
  readonly followsPeek: boolean;
  readonly as: PlayedAs | null;
  /** The step before it may have dealt with several cards. */
  readonly followsSeveral: boolean;
  /** It passes its own card by. */
  readonly others: boolean;
  /** Its picker can stop early. */
  readonly orFewer: boolean;
  /** The seat that it reaches is `them` from here on. */
  readonly namesThem: boolean;
  /** Where each of its lists of steps begins. */
  readonly branches: readonly number[];
  readonly index: number;
  /** The next one in its own list. */
  readonly next: number;
  /** The step that it is inside of. */
  readonly parent: number;
  readonly depth: number;
  /** The steps of a `have`, which are an ability of their own. */
  readonly handed: readonly Step[];
  /** For a `have`, the index of its steps among the card's triggers; for an `apply`, among its lasting effects. */
  holds: number;
  /** As the deck says it, for the fields that few verbs have. */
  readonly said: AnyStep;
}

export interface AnyStep
  extends Filter, Conditional, Counting, Partial<Record<Branch, readonly AnyStep[] | undefined>> {
  do: Verb;
  cards?: Zone | undefined;
  of?: Whose | undefined;
  to?: Receiver | undefined;
  by?: Picker | undefined;
  most?: Per | undefined;
  fewest?: Per | undefined;
  who?: Condition | undefined;
  count?: number | 'all' | 'half' | 'half-up' | undefined;
  top?: number | 'all' | undefined;
  may?: boolean | undefined;
  upTo?: number | undefined;
  downTo?: number | undefined;
  look?: boolean | undefined;
  open?: boolean | undefined;
  as?: PlayedAs | undefined;
  where?: 'top' | 'bottom' | undefined;
  lock?: boolean | undefined;
  others?: boolean | undefined;
  orFewer?: boolean | undefined;
  remove?: boolean | undefined;
  tell?: boolean | undefined;
  until?: Condition | undefined;
  what?: 'card' | 'rank' | 'points' | undefined;
  like?: 'it' | undefined;
  number?: Per | undefined;
  matching?: Filter | undefined;
  change?: 'add' | 'subtract' | undefined;
  sides?: number | undefined;
  wins?: 'highest' | 'lowest' | undefined;
  keep?: 'all' | 'winner' | undefined;
  gather?: boolean | undefined;
  effects?: readonly Ongoing[] | undefined;
  lasts?: Lasts | undefined;
}

type Branch = (typeof BRANCHES)[keyof typeof BRANCHES][number];

const IMPLIED_CARDS: Partial<Record<Verb, Zone>> = {
  play: 'hand',
  reveal: 'secret',
  hide: 'treasure',
  pass: 'hand',
  bid: 'hand',
  arrange: 'deck',
};

/** You choose one of the seats that these name. */
export const isChoice = (of: Whose): boolean =>
  of === 'opponent' || of === 'anyone' || of === 'richest' || of === 'poorest';

/** Several seats pick a card each before anything happens. */
export const picksAtOnce = (verb: Verb): boolean => verb === 'pass' || verb === 'bid';

/** It selects among cards that not all have seen, so the ones that it finds are shown. */
export const isSifting = ({ filter, cards, shownTo }: Step): boolean =>
  filter !== null && (cards === 'hand' || cards === 'deck') && shownTo !== 'all';

/** Its cards are found wherever they are. */
export const isGiven = ({ cards }: Pick<AnyStep, 'cards'> | Step): boolean =>
  cards === 'it' || cards === 'this' || cards === 'host';

export const isBlock = (verb: Verb): verb is keyof typeof BRANCHES => verb in BRANCHES;

const numberOf = (count: number | string): number =>
  typeof count === 'number' ? count : count === 'all' ? ALL : 1;

export const FILTER_FIELDS = [
  ...['atMost', 'atLeast', 'parity', 'rank', 'tag', 'has', 'lacks'],
  ...['above', 'below', 'equalTo', 'only', 'named'],
] as const;

export function filterOf(fields: Filter): Filter | null {
  const given = FILTER_FIELDS.filter((field) => fields[field] !== undefined && fields[field] !== false);
  return given.length > 0 ? Object.fromEntries(given.map((field) => [field, fields[field]])) : null;
}

export function conditionOf(fields: Conditional): Conditional | null {
  const given = Object.entries<Condition | undefined>({ if: fields.if, unless: fields.unless }).filter(
    ([, value]) => value !== undefined,
  );
  return given.length > 0 ? Object.fromEntries(given) : null;
}

function defaultCount({ do: verb, cards, top, orFewer, until, may, per }: AnyStep): number | 'all' {
  if (verb === 'repeat') return (until !== undefined || may) && per === undefined ? MAX_ROUNDS : 1;
  if (verb === 'peek' || verb === 'arrange') return 'all';
  if (verb === 'reveal' && ((cards === 'hand' && !orFewer) || top !== undefined)) return 'all';
  return cards === 'it' && verb !== 'play' && verb !== 'copy' ? 'all' : 1;
}

function shownToOf({ do: verb, cards, top, look, open }: AnyStep, followsPeek: boolean): Step['shownTo'] {
  if (verb === 'peek' || verb === 'reveal') return null;
  if (cards === 'hand' || (verb === 'play' && cards === undefined))
    return open ? 'all' : look || followsPeek ? 'you' : null;
  if (cards !== 'deck' && verb !== 'arrange') return null;
  if (open || verb === 'copy') return 'all';
  return top !== undefined || verb === 'play' ? 'you' : null;
}

function picksFromPeeked(
  { do: verb, cards, of, by = 'you', look = true }: AnyStep,
  before?: AnyStep,
): boolean {
  const isPick = ['take', 'discard', 'put', 'place'].includes(verb) && cards === 'hand' && by === 'you';
  return isPick && look && of === 'them' && before?.do === 'peek' && before.cards === 'hand';
}

function dealsWithSeveral(step: AnyStep): boolean {
  const { per, gather, downTo, upTo, of } = step;
  const isOpenEnded = step.do === 'repeat' || (per ?? gather ?? downTo ?? upTo) !== undefined;
  const isOfSeveral = step.do !== 'bid' && SEVERAL_SEATS.includes(of ?? 'you');
  return (
    isOpenEnded ||
    isOfSeveral ||
    (step.count ?? (step.cards === 'it' || step.do === 'peek' ? (step.top ?? 1) : defaultCount(step))) !== 1
  );
}

type Flow = Pick<Step, 'branches' | 'index' | 'next' | 'parent' | 'depth'>;

const LISTS: readonly string[] = Object.values(BRANCHES).flat();

const isOwnField = ([field, value]: [string, unknown]): boolean =>
  value !== undefined && !LISTS.includes(field);

function compileStep(step: AnyStep, before: AnyStep | undefined, guest: boolean, flow: Flow): Step {
  const followsPeek = picksFromPeeked(step, before);
  const of = step.of ?? (step.do === 'pass' ? 'everyone' : step.do === 'bid' ? 'opponents' : 'you');
  return {
    verb: step.do,
    cards: step.cards ?? IMPLIED_CARDS[step.do] ?? null,
    of,
    to: step.to ?? (step.do === 'pass' ? 'next' : 'you'),
    by: step.by ?? 'you',
    count: numberOf(step.count ?? defaultCount(step)),
    may: step.may ?? false,
    guest,
    filter: filterOf(step),
    condition: conditionOf(step),
    per: step.per ?? null,
    half: step.count === 'half' ? 'down' : step.count === 'half-up' ? 'up' : null,
    level: step.upTo ?? step.downTo ?? null,
    top: step.top === undefined ? null : numberOf(step.top),
    shownTo: shownToOf(step, followsPeek),
    followsPeek,
    followsSeveral: before !== undefined && dealsWithSeveral(before),
    as: step.as ?? null,
    others: step.others ?? false,
    orFewer: step.orFewer ?? false,
    namesThem: isBlock(step.do) ? step.of !== undefined : SINGLE_SEATS.includes(of) || step.cards === 'host',
    branches: flow.branches,
    index: flow.index,
    next: flow.next,
    parent: flow.parent,
    depth: flow.depth,
    handed: step.do === 'have' ? compileSteps(step.steps, guest) : [],
    holds: NO_STEP,
    said: Object.fromEntries(Object.entries(step).filter(isOwnField)) as unknown as AnyStep,
  };
}

const listsIn = (step: AnyStep): (readonly AnyStep[])[] =>
  isBlock(step.do) ? BRANCHES[step.do].map((field) => step[field] ?? []) : [];

/** With the steps inside them. */
const lengthOf = (steps: readonly AnyStep[]): number =>
  steps.reduce((length, step) => length + 1 + lengthOf(listsIn(step).flat()), 0);

export function compileSteps(steps: readonly AnyStep[] = [], guest = false): Step[] {
  const flat: Step[] = [];
  const add = (list: readonly AnyStep[], parent: number, depth: number): void =>
    list.forEach((step, position) => {
      const [index, lists] = [flat.length, listsIn(step)];
      const branches = lists.map((inner, branch) =>
        inner.length === 0 ? NO_STEP : index + 1 + lengthOf(lists.slice(0, branch).flat()),
      );
      const next = position === list.length - 1 ? NO_STEP : index + lengthOf([step]);
      flat.push(compileStep(step, list[position - 1], guest, { branches, index, next, parent, depth }));
      for (const inner of lists) add(inner, index, depth + 1);
    });
  add(steps, NO_STEP, 0);
  return flat;
}

/** The step at an index that may be `NO_STEP`. */
export const stepAt = (steps: readonly Step[], index: number): Step | undefined =>
  index === NO_STEP ? undefined : steps[index];

/** The steps of a list that begins at `start`, without those inside them. */
export function listFrom(steps: readonly Step[], start = 0): Step[] {
  const list: Step[] = [];
  for (let step = steps[start]; step; step = stepAt(steps, step.next)) list.push(step);
  return list;
}
