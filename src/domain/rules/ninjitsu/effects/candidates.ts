import { at, extremes } from '../../lists.js';
import { protectedSlots, type Threat } from '../protection.js';
import { openPointsOf } from '../collection.js';
import { matches } from '../counts.js';
import { isGiven, type Step } from '../decks/compile-steps.js';
import type { Zone } from '../decks/step-fields.js';
import type { Verb } from '../decks/step-schema.js';
import type { Filter } from '../decks/vocabulary.js';
import { type CardZone, NOTHING } from '../progress-schemas.js';
import { cardOf, type Choice, type Effect, type LiesAs, type Placed, type State } from '../state.js';

/** What a step's cards depend on, besides the table. */
export type Context = Pick<Effect, 'seat' | 'notes' | 'played'> & Partial<Pick<Effect, 'ability'>>;

const LOOSE: readonly CardZone[] = ['hand', 'discards', 'deck', 'effects'];

/** Where a verb can find `it` or `this`. One that is not listed finds them anywhere. */
const VERB_ZONES: Partial<Record<Verb, readonly CardZone[]>> = {
  steal: ['collection'],
  move: ['collection'],
  hide: ['collection'],
  attach: ['collection'],
  discard: ['collection', 'hand', 'deck'],
  return: ['collection', 'discards', 'effects'],
  reveal: ['collection', 'hand', 'deck'],
  play: ['hand', 'discards', 'deck'],
  place: LOOSE,
  copy: [...LOOSE, 'collection', 'announced'],
};

const KINDS: Partial<Record<Zone, readonly LiesAs[]>> = {
  secret: ['secret'],
  treasure: ['treasure'],
  permanent: ['permanent'],
  curse: ['curse'],
  'face-up': ['treasure', 'permanent'],
  collection: ['secret', 'treasure', 'permanent'],
};
const ANY_KIND: readonly LiesAs[] = ['secret', 'treasure', 'permanent', 'curse'];
const VERB_KINDS: Partial<Record<Verb, readonly LiesAs[]>> = {
  reveal: ['secret'],
  hide: ['treasure'],
  attach: ['treasure', 'permanent'],
};

export function zoneOf(step: Step, context?: Context): CardZone {
  const { cards } = step;
  if (isGiven(step)) return (context?.notes?.given ?? NOTHING).zone;
  return cards === 'hand' || cards === 'discards' || cards === 'deck' ? cards : 'collection';
}

function filterFor({ verb, filter }: Step): Filter | null {
  return verb === 'copy' ? { ...filter, has: 'action' } : filter;
}

function filtered<Item>(
  state: State,
  items: readonly Item[],
  idOf: (item: Item) => string,
  filter: Filter,
  context?: Context,
  pointsOf = (item: Item): number => cardOf(state, idOf(item)).points ?? 0,
): Item[] {
  const notes = context?.notes ?? null;
  const bounded = notes?.bounds ? { ...filter, ...notes.bounds } : filter;
  const fitting = items.filter((item) => matches(state, idOf(item), bounded, notes));
  return filter.only === undefined ? fitting : extremes(fitting, pointsOf, filter.only);
}

/** How many cards the step deals with, where that does not depend on the seat. */
export function countOf(step: Step, context?: Context): number {
  return context?.notes?.amount ?? step.count;
}

/** How far down the deck a step reaches. */
export function depthOf(step: Step, context?: Context): number {
  return Math.max(0, (step.top ?? countOf(step, context)) - (context?.played ?? 0));
}

export function topOfDeck({ deck }: State, depth: number): string[] {
  return deck.slice(Math.max(0, deck.length - depth)).reverse();
}

function givenCards(state: State, step: Step, seat: number, context?: Context): string[] {
  const { zone, cards } = context?.notes?.given ?? NOTHING;
  if (!(VERB_ZONES[step.verb] ?? LOOSE).includes(zone) || zone === 'collection') return [];
  const ids = cards.flatMap(({ of, card, isOpen }) =>
    card !== null && (of ?? context?.seat) === seat && (isOpen || !filterFor(step)) ? [card] : [],
  );
  if (step.verb === 'play' && seat !== context?.seat) return [];
  return zone === 'discards' ? notYetPicked(ids, notYetPicked(ids, state.discards)) : ids;
}

/** The cards outside the collections that a step can reach, in their order. They may be hidden ones. */
export function candidateCards(state: State, step: Step, seat: number, context?: Context): readonly string[] {
  const { cards, top } = step;
  let found: readonly string[];
  if (cards === 'hand') found = at(state.seats, seat).hand;
  else if (cards === 'deck') found = topOfDeck(state, depthOf(step, context));
  else if (cards === 'discards') found = top === null ? state.discards : state.discards.slice(-top);
  else found = givenCards(state, step, seat, context);
  const filter = filterFor(step);
  return filter ? filtered(state, found, (id) => id, filter, context) : found;
}

export function threatOf({ verb }: Step, context?: Context): Threat {
  return { verb, by: context?.seat ?? null, isAction: context?.ability === 'action' };
}

/** The slots that a step can reach, rising. None of this depends on a hidden card. */
export function candidateSlots(state: State, step: Step, seat: number, context?: Context): number[] {
  const given = isGiven(step) ? (context?.notes?.given ?? NOTHING).cards : null;
  if (given && !(VERB_ZONES[step.verb] ?? ['collection']).includes('collection')) return [];
  const kinds = (given ? VERB_KINDS[step.verb] : step.cards && KINDS[step.cards]) ?? ANY_KIND;
  const filter = filterFor(step);
  const guarded =
    step.cards === 'this' || step.cards === 'host'
      ? []
      : protectedSlots(state, seat, threatOf(step, context));
  const found = at(state.seats, seat).collection.filter(
    ({ slot, as }) =>
      kinds.includes(as) &&
      (as !== 'secret' || !(step.guest || filter)) &&
      !guarded.includes(slot) &&
      (!given || given.some((held) => held.slot === slot)) &&
      ((step.verb !== 'attach' && !step.others) || slot !== context?.notes?.slot),
  );
  const pointsOf = (placed: Placed): number => openPointsOf(state, seat, placed);
  return (filter ? filtered(state, found, ({ card }) => card, filter, context, pointsOf) : found).map(
    ({ slot }) => slot,
  );
}

export function candidates(state: State, step: Step, seat: number, context?: Context): readonly Choice[] {
  return zoneOf(step, context) === 'collection'
    ? candidateSlots(state, step, seat, context)
    : candidateCards(state, step, seat, context);
}

/** Whether the seat has cards that the step may reach. A hand or the deck is judged by its size alone. */
export function hasCandidates(state: State, step: Step, seat: number, context?: Context): boolean {
  if (step.cards === 'deck') return state.deck.length + state.discards.length > 0;
  const found = step.cards === 'hand' ? at(state.seats, seat).hand : candidates(state, step, seat, context);
  return found.length > (step.level ?? (step.half === 'down' ? 1 : 0));
}

/** Takes out one copy, the first, for each pick. */
export function notYetPicked<Item extends Choice>(items: readonly Item[], picked: readonly Choice[]): Item[] {
  const left = items.slice();
  for (const choice of picked) {
    const index = left.indexOf(choice as Item);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}
