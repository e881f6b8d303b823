import { at } from '../lists.js';
import { holds, matches, scopeOf, tally } from './conditions.js';
import type { Card } from './decks/compile.js';
import type { Forbiddable, Ongoing } from './decks/schema.js';
import type { Per } from './decks/vocabulary.js';
import { CARDS_PER_DRAW, MAX_EXTRA_PLAYS } from './limits.js';
import { cardOf, type LiesAs, type Placed, type State } from './state.js';

const NONE: readonly never[] = [];

export function ongoingAs(card: Card | null, as: LiesAs): readonly Ongoing[] {
  if (card === null || as === 'secret') return NONE;
  return as === 'treasure' ? card.chest : card[as];
}

function ongoingOf(state: State, { as, card }: Placed): readonly Ongoing[] {
  return as === 'secret' ? NONE : ongoingAs(cardOf(state, card), as);
}

export function reaches(whom: Ongoing['for'], holder: number, seat: number): boolean {
  return whom === 'everyone' || (whom === 'opponents') === (holder !== seat);
}

type Measure = (effect: Ongoing, holder: number, placed: Placed) => number;

/** Adds up a measure of the ongoing effects at work on a seat. A condition is read only if it would matter. */
function total(state: State, seat: number, measure: Measure): number {
  const { reachesOthers, isFirstLanguage } = state.traits;
  const last = reachesOthers ? state.seats.length - 1 : seat;
  let sum = 0;
  for (let holder = reachesOthers ? 0 : seat; holder <= last; holder++) {
    for (const placed of at(state.seats, holder).collection) {
      for (const effect of ongoingOf(state, placed)) {
        if (reachesOthers && !reaches(effect.for, holder, seat)) continue;
        const amount = measure(effect, holder, placed);
        if (amount === 0) continue;
        const isPlain = isFirstLanguage || (effect.if ?? effect.unless) === undefined;
        if (isPlain || holds(state, scopeOf(holder, seat, placed.slot), effect)) sum += amount;
      }
    }
  }
  return sum;
}

/** `withdrawn` secrets count as the opponents'. */
function counted(
  state: State,
  holder: number,
  seat: number,
  slot: number,
  { per, perTag }: { per?: Per | undefined; perTag?: string | undefined },
  withdrawn = 0,
): number {
  if (per === undefined) return 1;
  const scope = state.traits.isFirstLanguage ? { seat: holder, notes: null } : scopeOf(holder, seat, slot);
  return tally(state, scope, per, perTag) + (per === 'opponents-secrets' ? withdrawn : 0);
}

/** What a set gives. Its first card alone gives that, so that it counts once. */
function bySet(
  state: State,
  field: 'bonusBySet' | 'targetBySet',
  effect: Ongoing,
  holder: number,
  own: Placed,
): number {
  const { [field]: amounts, perTag } = effect;
  if (amounts === undefined) return 0;
  const faceUp = at(state.seats, holder).collection.filter(({ as }) => as !== 'secret');
  const set = faceUp.filter(({ card, as }) =>
    perTag === undefined ? card === own.card && as === own.as : cardOf(state, card).tags.includes(perTag),
  );
  const first = (perTag === undefined ? set : faceUp).find((placed) =>
    ongoingOf(state, placed).some((other) => other[field] !== undefined && other.perTag === perTag),
  );
  return first === own ? (amounts[Math.min(set.length, amounts.length) - 1] ?? 0) : 0;
}

/** What a card scores as it lies, apart from bonuses. */
export function worthOf(state: State, seat: number, { as, card, slot }: Placed, withdrawn = 0): number {
  if (as === 'permanent' || as === 'curse') return 0;
  const { key, points } = cardOf(state, card);
  if (as === 'secret' && key !== null)
    return key.base + key.plus * counted(state, seat, seat, slot, key, withdrawn);
  let worth = points ?? 0;
  for (const attached of state.attachments) {
    if (attached.host !== slot || as !== 'treasure') continue;
    const { points: more = 0, times = 1 } = cardOf(state, attached.card).attach ?? {};
    worth += more + (times - 1) * (points ?? 0);
  }
  return worth;
}

function bonusOf(state: State, seat: number, withdrawn = 0): number {
  return total(state, seat, (effect, holder, placed) =>
    effect.bonus === undefined
      ? bySet(state, 'bonusBySet', effect, holder, placed)
      : effect.bonus * counted(state, holder, seat, placed.slot, effect, withdrawn),
  );
}

export function visibleScoreOf(state: State, seat: number): number {
  let score = bonusOf(state, seat);
  for (const placed of at(state.seats, seat).collection) {
    if (placed.as === 'treasure') score += worthOf(state, seat, placed);
  }
  return score;
}

export function scoreOf(state: State, seat: number, withdrawn = 0): number {
  const { collection, left } = at(state.seats, seat);
  let score = left && collection.length === 0 ? 0 : bonusOf(state, seat, withdrawn);
  for (const placed of collection) score += worthOf(state, seat, placed, withdrawn);
  return score;
}

export function scores(state: State): number[] {
  return state.seats.map((_, seat) => scoreOf(state, seat));
}

export function targetOf(state: State, seat: number): number {
  const change = total(state, seat, (effect, holder, placed) =>
    effect.target === undefined
      ? bySet(state, 'targetBySet', effect, holder, placed)
      : effect.target * counted(state, holder, seat, placed.slot, effect),
  );
  return Math.max(1, (state.seats.length === 5 ? 17 : 21) + change);
}

export function isUnder(state: State, seat: number, flag: 'exactTarget' | 'openHand' | 'seesHands'): boolean {
  return !state.traits.isFirstLanguage && total(state, seat, (effect) => (effect[flag] ? 1 : 0)) > 0;
}

export function isWinning(state: State, seat: number, score: number): boolean {
  const target = targetOf(state, seat);
  return score === target || (score > target && !isUnder(state, seat, 'exactTarget'));
}

export function drawSizeOf(state: State, seat: number): number {
  return Math.max(
    1,
    CARDS_PER_DRAW + total(state, seat, ({ extraDraw = 0, lessDraw = 0 }) => extraDraw - lessDraw),
  );
}

export function extraPlaysOf(state: State, seat: number): number {
  return Math.min(
    MAX_EXTRA_PLAYS,
    total(state, seat, ({ extraPlay = 0 }) => extraPlay),
  );
}

export function isTrapProof(state: State, seat: number): boolean {
  return total(state, seat, ({ trapProof }) => (trapProof ? 1 : 0)) > 0;
}

export function isForbidden(state: State, seat: number, what: Forbiddable): boolean {
  return !state.traits.isFirstLanguage && total(state, seat, ({ forbids }) => (forbids === what ? 1 : 0)) > 0;
}

function guards(state: State, effect: Ongoing, guard: Placed, placed: Placed): boolean {
  if (effect.protects === 'this') return guard === placed;
  return (
    effect.protects === placed.as &&
    !(effect.others && guard === placed) &&
    matches(state, placed.card, effect)
  );
}

/** The slots of a seat's protected cards. */
export function protectedSlots(state: State, seat: number): readonly number[] {
  if (state.attachments.length === 0 && total(state, seat, ({ protects }) => (protects ? 1 : 0)) === 0)
    return NONE;
  const isProtected = (placed: Placed): boolean =>
    state.attachments.some(
      ({ host, card }) => host === placed.slot && cardOf(state, card).attach?.protects,
    ) || total(state, seat, (effect, _holder, guard) => (guards(state, effect, guard, placed) ? 1 : 0)) > 0;
  return at(state.seats, seat).collection.flatMap((placed) =>
    placed.as !== 'secret' && isProtected(placed) ? [placed.slot] : [],
  );
}

/** The first of the seat's cards that would be discarded in place of this one. */
export function shieldOf(state: State, seat: number, placed: Placed): Placed | undefined {
  if (state.traits.isFirstLanguage || placed.as === 'curse') return undefined;
  return at(state.seats, seat).collection.find(
    (shield) =>
      shield.slot !== placed.slot &&
      ongoingOf(state, shield).some(
        (effect) =>
          (effect.shields === placed.as || effect.shields === 'collection') &&
          holds(state, scopeOf(seat, seat, shield.slot), effect),
      ),
  );
}
