import { at } from '../../lists.js';
import { cardOf, seatsFrom, type Effect, type State } from '../state.js';
import { countOf } from './candidates.js';
import { discardFromHand } from './discard.js';
import { ask, seatCalled, seatsToReach, type Share } from './task.js';

function passing(
  from: number,
  to: number,
  cards: readonly string[],
): { from: number; to: number; count: number; cards: string[] } {
  return { from, to, count: cards.length, cards: cards.toSorted() };
}

const handOf = (state: State, seat: number): readonly string[] => at(state.seats, seat).hand;

export function pickedToPass({ notes }: Effect, seat: number): string[] {
  return notes?.passed.flatMap(({ of, card }) => (of === seat && card !== null ? [card] : [])) ?? [];
}

/** Nobody gets a card before all have picked theirs. */
export const pass: Share = (task) => {
  const { play, effect, step } = task;
  const { state } = play;
  const count = countOf(step, effect);
  const passes = [];
  for (const seat of seatsFrom(state, effect.seat)) {
    const cards = handOf(state, seat).length <= count ? handOf(state, seat) : pickedToPass(effect, seat);
    if (cards.length < Math.min(count, handOf(state, seat).length)) return ask(task, seat, 'card', seat);
    const to = seatCalled(state, { ...effect, seat }, step.to);
    if (cards.length > 0 && to !== null) passes.push(passing(seat, to, cards));
  }
  if (passes.length > 0) play.emit({ type: 'HandsPassed', data: { passes } });
  return true;
};

export const swapHands: Share = ({ play, effect: { seat } }, other) => {
  const passes = [
    passing(seat, other, handOf(play.state, seat)),
    passing(other, seat, handOf(play.state, other)),
  ];
  play.emit({ type: 'HandsPassed', data: { passes } });
  return true;
};

/** Nobody sees a bid before all have picked theirs. */
export const bid: Share = (task) => {
  const { play, effect, step } = task;
  const { state } = play;
  const bids = [];
  for (const seat of new Set([effect.seat, ...seatsToReach(state, effect)])) {
    const hand = handOf(state, seat);
    const [card] = hand.length > 1 ? pickedToPass(effect, seat) : hand;
    if (card !== undefined) bids.push({ seat, card, points: cardOf(state, card).points ?? 0 });
    else if (hand.length > 0) return ask(task, seat, 'card', seat);
  }
  const [best, second] = bids.toSorted(
    (a, b) => (b.points - a.points) * (step.said.wins === 'lowest' ? -1 : 1),
  );
  const won = best && best.points !== second?.points ? best : null;
  const { keep } = step.said;
  for (const each of bids) {
    const { seat, card } = each;
    if (keep === 'all' || (keep && each === won))
      play.emit({ type: 'CardsShown', data: { seat, shown: [card], isWhole: false } });
    else discardFromHand(play, seat, card);
  }
  const data = {
    card: effect.card,
    winner: won?.seat ?? null,
    best: won?.card ?? null,
    isKept: keep !== undefined,
  };
  play.emit({ type: 'BidSettled', data });
  return true;
};
