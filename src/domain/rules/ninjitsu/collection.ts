import { at } from '../lists.js';
import { holds, scopeOf } from './conditions.js';
import { matches, timesOf } from './counts.js';
import { filterOf } from './decks/compile-steps.js';
import type { Forbiddable } from './decks/ongoing-fields.js';
import type { Ongoing } from './decks/schema.js';
import type { Counting } from './decks/vocabulary.js';
import { CARDS_PER_DRAW, MAX_EXTRA_PLAYS } from './limits.js';
import { isMuted, mutedFor, ongoingOf, total } from './ongoing.js';
import { cardOf, holderOf, type Placed, type State } from './state.js';

/** `withdrawn` secrets count as the opponents'. */
function counted(
  state: State,
  holder: number,
  seat: number,
  slot: number,
  counting: Counting,
  withdrawn = 0,
): number {
  const { per } = counting;
  if (per === undefined) return 1;
  const scope = state.traits.isFirstLanguage ? { seat: holder, notes: null } : scopeOf(holder, seat, slot);
  return timesOf(
    state,
    scope,
    counting,
    per === 'opponents-secrets' || per === 'all-secrets' ? withdrawn : 0,
  );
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
  const muted = mutedFor(state, holder);
  const first = (perTag === undefined ? set : faceUp).find((placed) =>
    ongoingOf(state, muted, placed).some((other) => other[field] !== undefined && other.perTag === perTag),
  );
  return first === own ? (amounts[Math.min(set.length, amounts.length) - 1] ?? 0) : 0;
}

/** What a card scores as it lies, apart from bonuses. */
export function worthOf(state: State, seat: number, { as, card, slot }: Placed, withdrawn = 0): number {
  if (as === 'permanent' || as === 'curse') return 0;
  const { key, points } = cardOf(state, card);
  let worth = points ?? 0;
  if (as === 'secret' && key !== null && !isMuted(state, mutedFor(state, seat), slot, 'key')) {
    const isMet = (key.if ?? key.unless) === undefined || holds(state, scopeOf(seat, seat, slot), key);
    worth = key.base + (isMet ? key.plus * counted(state, seat, seat, slot, key, withdrawn) : 0);
  }
  for (const attached of state.attachments) {
    if (attached.host !== slot) continue;
    const [{ attach }, holder] = [cardOf(state, attached.card), holderOf(state, attached.slot)];
    // Between two events, the attached card may be gone already.
    const each = attach?.per && holder >= 0 ? counted(state, holder, holder, attached.slot, attach) : 1;
    worth += (attach?.points ?? 0) * each + ((attach?.times ?? 1) - 1) * (points ?? 0);
  }
  return worth;
}

/** What `only` goes by: a treasure's worth, and any other card's printed points. */
export function openPointsOf(state: State, seat: number, placed: Placed): number {
  return placed.as === 'treasure' ? worthOf(state, seat, placed) : (cardOf(state, placed.card).points ?? 0);
}

function bonusOf(state: State, seat: number, withdrawn = 0): number {
  if (!state.traits.effects.bonus && !state.traits.effects.bonusBySet) return 0;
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
  return state.traits.effects[flag] === true && total(state, seat, (effect) => (effect[flag] ? 1 : 0)) > 0;
}

export function isWinning(state: State, seat: number, score: number): boolean {
  const target = targetOf(state, seat);
  if (score < target || isForbidden(state, seat, 'win')) return false;
  return score === target || !isUnder(state, seat, 'exactTarget');
}

export function drawSizeOf(state: State, seat: number): number {
  if (isForbidden(state, seat, 'draw')) return 0;
  return Math.max(
    1,
    CARDS_PER_DRAW + total(state, seat, ({ extraDraw = 0, lessDraw = 0 }) => extraDraw - lessDraw),
  );
}

export function extraPlaysOf(state: State, seat: number): number {
  if (!state.traits.effects.extraPlay) return 0;
  return Math.min(
    MAX_EXTRA_PLAYS,
    total(state, seat, ({ extraPlay = 0 }) => extraPlay),
  );
}

export function isTrapProof(state: State, seat: number): boolean {
  return total(state, seat, ({ trapProof }) => (trapProof ? 1 : 0)) > 0;
}

/** Without a card, it says whether that is forbidden with any. */
export function isForbidden(state: State, seat: number, what: Forbiddable, card?: string): boolean {
  if (!state.traits.effects.forbids) return false;
  const applies = (effect: Ongoing): boolean =>
    effect.forbids === what && (card === undefined ? !filterOf(effect) : matches(state, card, effect));
  return total(state, seat, (effect) => Number(applies(effect))) > 0;
}
