import { MAX_CARDS } from '../limits.js';
import {
  BRANCHES,
  type Picker,
  type PlayedAs,
  type Receiver,
  type Verb,
  type Whose,
  type Zone,
} from './step-schema.js';
import type { Condition, Conditional, Filter, Per } from './vocabulary.js';

/** `count: all`: no seat can have more. */
export const ALL = MAX_CARDS;
/** In place of a step's index. */
export const NO_STEP = -1;

/**
 * A step with its defaults filled in. Every verb has this one shape, which keeps the engine fast. An ability is one
 * flat list, in which the steps inside a `for`, `if` or `either` follow it.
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
  readonly perTag: string | null;
  /** Its `upTo` or `downTo`. */
  readonly level: number | null;
  readonly top: number | null;
  /** Who is shown the hand, or the top of the deck, before cards are picked. */
  readonly shownTo: 'you' | 'all' | null;
  /** It picks from the hand that the step before it looked at. */
  readonly followsPeek: boolean;
  readonly as: PlayedAs | null;
  readonly isUnder: boolean;
  readonly lock: boolean;
  /** It passes its own card by. */
  readonly others: boolean;
  readonly removes: boolean;
  /** Its picker can stop early. */
  readonly orFewer: boolean;
  /** The seat that it reaches is `them` from here on. */
  readonly namesThem: boolean;
  /** Where each of its lists of steps begins. */
  readonly branches: readonly number[];
  readonly next: number;
  /** The step that goes on to its next seat when this one is over, if there is one. */
  readonly closes: number;
}

export interface AnyStep
  extends Filter, Conditional, Partial<Record<Branch, readonly AnyStep[] | undefined>> {
  do: Verb;
  cards?: Zone | undefined;
  of?: Whose | undefined;
  to?: Receiver | undefined;
  by?: Picker | undefined;
  count?: number | 'all' | undefined;
  top?: number | 'all' | undefined;
  may?: boolean | undefined;
  per?: Per | undefined;
  perTag?: string | undefined;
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
}

type Branch = (typeof BRANCHES)[keyof typeof BRANCHES][number];

const IMPLIED_CARDS: Partial<Record<Verb, Zone>> = {
  play: 'hand',
  reveal: 'secret',
  hide: 'treasure',
  pass: 'hand',
  arrange: 'deck',
};

/** You choose one of the seats that these name. */
export const isChoice = (of: Whose): boolean =>
  of === 'opponent' || of === 'anyone' || of === 'richest' || of === 'poorest';

export const isBlock = (verb: Verb): verb is keyof typeof BRANCHES => verb in BRANCHES;

const numberOf = (count: number | 'all'): number => (count === 'all' ? ALL : count);

export function filterOf({ atMost, atLeast, parity, rank, tag, has, only, named }: Filter): Filter | null {
  const given = Object.entries({
    atMost,
    atLeast,
    parity,
    rank,
    tag,
    has,
    only,
    named: named ? true : undefined,
  }).filter(([, value]) => value !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : null;
}

export function conditionOf(fields: Conditional): Conditional | null {
  const given = Object.entries<Condition | undefined>({ if: fields.if, unless: fields.unless }).filter(
    ([, value]) => value !== undefined,
  );
  return given.length > 0 ? Object.fromEntries(given) : null;
}

function defaultCount({ do: verb, cards, top }: AnyStep): number | 'all' {
  if (verb === 'peek' || verb === 'arrange' || (verb === 'reveal' && cards === 'hand')) return 'all';
  if (verb === 'reveal' && top !== undefined) return 'all';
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

type Flow = Pick<Step, 'branches' | 'next' | 'closes'>;

function compileStep(step: AnyStep, before: AnyStep | undefined, guest: boolean, flow: Flow): Step {
  const followsPeek = picksFromPeeked(step, before);
  const of = step.of ?? (step.do === 'pass' ? 'everyone' : 'you');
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
    perTag: step.perTag ?? null,
    level: step.upTo ?? step.downTo ?? null,
    top: step.top === undefined ? null : numberOf(step.top),
    shownTo: shownToOf(step, followsPeek),
    followsPeek,
    as: step.as ?? null,
    isUnder: step.where === 'bottom',
    lock: step.lock ?? false,
    others: step.others ?? false,
    orFewer: step.orFewer ?? false,
    removes: step.remove ?? false,
    namesThem: isBlock(step.do) ? step.of !== undefined : isChoice(of) || of === 'next' || of === 'previous',
    branches: flow.branches,
    next: flow.next,
    closes: flow.closes,
  };
}

export function compileSteps(steps: readonly AnyStep[] = [], guest = false): Step[] {
  const flat: Step[] = [];
  steps.forEach((step, position) => {
    const own = flat.length;
    const lists = isBlock(step.do) ? BRANCHES[step.do].map((field) => step[field] ?? []) : [];
    const after = own + 1 + lists.flat().length;
    const branches = lists.map((list, index) =>
      list.length === 0 ? NO_STEP : own + 1 + lists.slice(0, index).flat().length,
    );
    const closes = lists.length > 0 ? own : NO_STEP;
    flat.push(compileStep(step, steps[position - 1], guest, { branches, next: after, closes }));
    for (const list of lists) {
      list.forEach((inner, index) => {
        const flow =
          index === list.length - 1 ? { next: after, closes } : { next: flat.length + 1, closes: NO_STEP };
        flat.push(compileStep(inner, list[index - 1], guest, { branches: [], ...flow }));
      });
    }
  });
  return flat;
}

/** The steps of a list that begins at `start`, without those inside them. */
export function listFrom(steps: readonly Step[], start = 0): Step[] {
  const list: Step[] = [];
  for (
    let step = steps[start];
    step;
    step = step.closes === NO_STEP || isBlock(step.verb) ? steps[step.next] : undefined
  ) {
    list.push(step);
  }
  return list;
}
