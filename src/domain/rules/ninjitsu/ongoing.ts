import { at } from '../lists.js';
import { holds, scopeOf } from './conditions.js';
import type { Card } from './decks/compile.js';
import type { Ongoing } from './decks/schema.js';
import type { Lasting } from './progress-schemas.js';
import { cardOf, EVERYONE, type LiesAs, type Placed, type State } from './state.js';

// Which ongoing effects are at work on a seat.

const NONE: readonly never[] = [];

export function ongoingAs(card: Card | null, as: LiesAs): readonly Ongoing[] {
  if (card === null || as === 'secret') return NONE;
  return as === 'treasure' ? card.chest : card[as];
}

function printedOn(state: State, { as, card }: Placed): readonly Ongoing[] {
  return as === 'secret' ? NONE : ongoingAs(cardOf(state, card), as);
}

const effectsOf = (state: State, { card, index }: Lasting): readonly Ongoing[] =>
  at(cardOf(state, card).lasting, index);

export function reaches(whom: Ongoing['for'], holder: number, seat: number): boolean {
  return whom === 'everyone' || (whom === 'opponents') === (holder !== seat);
}

type Mutable = NonNullable<Ongoing['mutes']>;

/** The kinds of ability that do nothing for a seat. An effect that mutes is never muted, so that none depends on another. */
export function mutedFor(state: State, seat: number): readonly Mutable[] {
  if (!state.traits.effects.mutes) return NONE;
  const muted: Mutable[] = [];
  const add = (effects: readonly Ongoing[], holder: number): void => {
    for (const effect of effects)
      if (effect.mutes && reaches(effect.for, holder, seat)) muted.push(effect.mutes);
  };
  for (const lasting of state.lasting) add(effectsOf(state, lasting), lasting.seat);
  state.seats.forEach(({ collection }, holder) =>
    collection.forEach((each) => add(printedOn(state, each), holder)),
  );
  return muted;
}

/** `muted` is what `mutedFor` says of the card's holder. */
export function isMuted(state: State, muted: readonly Mutable[], slot: number, ability: Mutable): boolean {
  if (!state.traits.mutes) return false;
  return (
    muted.includes(ability) ||
    state.attachments.some(({ host, card }) => host === slot && cardOf(state, card).attach?.mutes)
  );
}

/** Whether the effects and triggers of a face-up card do nothing. */
export function isSilent(state: State, muted: readonly Mutable[], { as, slot }: Placed): boolean {
  return as !== 'curse' && isMuted(state, muted, slot, as === 'treasure' ? 'chest' : 'permanent');
}

export function ongoingOf(state: State, muted: readonly Mutable[], placed: Placed): readonly Ongoing[] {
  const effects = printedOn(state, placed);
  return effects.length > 0 && isSilent(state, muted, placed) ? NONE : effects;
}

type Measure = (effect: Ongoing, holder: number, placed: Placed) => number;

function sumOf(
  state: State,
  seat: number,
  measure: Measure,
  holder: number,
  placed: Placed,
  effects: readonly Ongoing[],
): number {
  let sum = 0;
  for (const effect of effects) {
    if (state.traits.reachesOthers && !reaches(effect.for, holder, seat)) continue;
    const amount = measure(effect, holder, placed);
    if (amount === 0) continue;
    const isPlain = state.traits.isFirstLanguage || (effect.if ?? effect.unless) === undefined;
    if (isPlain || holds(state, scopeOf(holder, seat, placed.slot), effect)) sum += amount;
  }
  return sum;
}

/** Adds up a measure of the ongoing effects at work on a seat. A condition is read only if it would matter. */
export function total(state: State, seat: number, measure: Measure): number {
  const { reachesOthers } = state.traits;
  const last = reachesOthers ? state.seats.length - 1 : seat;
  let sum = 0;
  for (let holder = reachesOthers ? 0 : seat; holder <= last; holder++) {
    const { collection } = at(state.seats, holder);
    const muted = collection.length > 0 ? mutedFor(state, holder) : NONE;
    for (const placed of collection) {
      const effects = ongoingOf(state, muted, placed);
      if (effects.length > 0) sum += sumOf(state, seat, measure, holder, placed, effects);
    }
  }
  for (const lasting of state.lasting) {
    if (!reachesOthers && lasting.seat !== seat) continue;
    const nowhere: Placed = { slot: 0, as: 'permanent', card: lasting.card, seenBy: EVERYONE };
    sum += lasting.times * sumOf(state, seat, measure, lasting.seat, nowhere, effectsOf(state, lasting));
  }
  return sum;
}
