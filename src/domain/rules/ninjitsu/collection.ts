import { at } from '../lists.js';
import type { Ongoing, Per } from './decks/schema.js';
import { CARDS_PER_DRAW } from './limits.js';
import { cardOf, type LiesAs, type Placed, type State } from './state.js';

const NONE: readonly Ongoing[] = [];

function ongoingOf(state: State, { as, card }: Placed): readonly Ongoing[] {
  if (as === 'secret') return NONE;
  return as === 'treasure' ? cardOf(state, card).chest : cardOf(state, card).permanent;
}

/** Adds up a measure of the ongoing effects at work in a seat's collection. */
function total(state: State, seat: number, measure: (effect: Ongoing) => number): number {
  let sum = 0;
  for (const placed of at(state.seats, seat).collection) {
    for (const effect of ongoingOf(state, placed)) sum += measure(effect);
  }
  return sum;
}

function lying(state: State, seat: number, as: LiesAs): number {
  let count = 0;
  for (const placed of at(state.seats, seat).collection) if (placed.as === as) count++;
  return count;
}

function tally(state: State, seat: number, per: Per, withdrawn: number): number {
  switch (per) {
    case 'your-secrets':
      return lying(state, seat, 'secret');
    case 'your-treasures':
      return lying(state, seat, 'treasure');
    case 'your-permanents':
      return lying(state, seat, 'permanent');
    case 'your-hand':
      return at(state.seats, seat).hand.length;
    case 'opponents-secrets':
      return state.seats.reduce(
        (sum, _, other) => (other === seat ? sum : sum + lying(state, other, 'secret')),
        withdrawn,
      );
  }
}

/** What a card scores as it lies, apart from bonuses. `withdrawn` secrets count as the opponents'. */
export function worthOf(state: State, seat: number, { as, card }: Placed, withdrawn = 0): number {
  if (as === 'permanent') return 0;
  const { key, points } = cardOf(state, card);
  if (as === 'secret' && key !== null) return key.base + key.plus * tally(state, seat, key.per, withdrawn);
  return points ?? 0;
}

export function bonusOf(state: State, seat: number, withdrawn = 0): number {
  return total(state, seat, ({ bonus = 0, per }) =>
    per === undefined ? bonus : bonus * tally(state, seat, per, withdrawn),
  );
}

export function scoreOf(state: State, seat: number, withdrawn = 0): number {
  let score = bonusOf(state, seat, withdrawn);
  for (const placed of at(state.seats, seat).collection) score += worthOf(state, seat, placed, withdrawn);
  return score;
}

export function scores(state: State): number[] {
  return state.seats.map((_, seat) => scoreOf(state, seat));
}

export function targetOf(state: State, seat: number): number {
  const base = state.seats.length === 5 ? 17 : 21;
  return Math.max(1, base + total(state, seat, ({ target = 0 }) => target));
}

export function drawSizeOf(state: State, seat: number): number {
  return CARDS_PER_DRAW + total(state, seat, ({ extraDraw = 0 }) => extraDraw);
}

export function isTrapProof(state: State, seat: number): boolean {
  return total(state, seat, ({ trapProof }) => (trapProof ? 1 : 0)) > 0;
}

/** Whether the seat's cards that lie this way are protected. */
export function isProtected(state: State, seat: number, as: LiesAs): boolean {
  return as !== 'secret' && total(state, seat, ({ protects }) => (protects === as ? 1 : 0)) > 0;
}
