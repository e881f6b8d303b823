import { at } from '../../rules/lists.js';
import { protectedSlots } from '../../rules/ninjitsu/protection.js';
import { drawSizeOf, scoreOf, targetOf, visibleScoreOf, worthOf } from '../../rules/ninjitsu/collection.js';
import type { Card } from '../../rules/ninjitsu/decks/compile.js';
import type { NinjitsuMove } from '../../rules/ninjitsu/moves.js';
import {
  cardOf,
  findPlaced,
  hasSeen,
  holderOf,
  opponentsOf,
  type Placed,
  type State,
} from '../../rules/ninjitsu/state.js';
import { bestBy } from '../best-by.js';
import type { Lore } from './lore.js';
import type { Outlook } from './outlook.js';
import { addPowers } from './powers.js';

// What the strong bot's nets are told. The seats come last, so that a missing one is just no input.

/** Keeps a deck with large numbers within what the nets have seen. */
const scaled = (value: number, unit: number): number => Math.max(-3, Math.min(3, value / unit));

/** The rivals that are told apart, in the order of play. Of four, the one with the fewest points is left out. */
const RIVALS = 3;

function rivalsOf(state: State, me: number): number[] {
  const rivals = opponentsOf(state, me);
  if (rivals.length <= RIVALS) return rivals;
  const weakest = bestBy(rivals, (seat) => -visibleScoreOf(state, seat));
  return rivals.filter((seat) => seat !== weakest);
}

function addDeck(features: number[], state: State, lore: Lore): void {
  features.push(Number(state.traits.reactions.length > 0), 5 * lore.trapShare, scaled(state.deck.length, 40));
  addPowers(
    features,
    state.discards.map((id) => cardOf(state, id)),
  );
}

/** The points of treasures that would change hands if an attachment went: those held, and those owed. */
function addLoans(features: number[], state: State, seat: number): void {
  let [held, owed] = [0, 0];
  for (const { host, backTo } of state.attachments) {
    const [placed, holder] = [findPlaced(state, host), holderOf(state, host)];
    if (!placed || backTo === null || backTo === holder) continue;
    if (holder === seat) held += worthOf(state, holder, placed);
    if (backTo === seat) owed += worthOf(state, holder, placed);
  }
  features.push(scaled(held, 10), scaled(owed, 10));
}

/** What all can see of a seat. */
function addOpen(features: number[], state: State, seat: number, target: number): void {
  const { hand, collection, skips } = at(state.seats, seat);
  const excess = visibleScoreOf(state, seat) - target;
  const counts = { treasure: 0, secret: 0, permanent: 0, curse: 0 };
  let best = 0;
  for (const placed of collection) {
    counts[placed.as]++;
    if (placed.as === 'treasure') best = Math.max(best, worthOf(state, seat, placed));
  }
  features.push(1, scaled(excess + 10, 10), Number(excess >= 0), Number(excess >= -5), Number(excess >= -10));
  features.push(Number(excess >= best), scaled(best, 10), scaled(21 - target, 7), scaled(skips, 1));
  features.push(scaled(counts.treasure, 3), scaled(counts.secret, 1), scaled(counts.permanent, 2));
  features.push(scaled(hand.length, 5), Number(hand.length <= 1), scaled(drawSizeOf(state, seat) - 2, 1));
  features.push(scaled(protectedSlots(state, seat).length, 3), scaled(counts.curse, 1));
  addLoans(features, state, seat);
}

/** `excess` is the seat's score less its target. */
function addHand(features: number[], hand: readonly Card[], excess: number): void {
  let [best, second, high] = [0, 0, 0];
  for (const card of hand) {
    const points = card.points ?? 0;
    second = Math.max(second, Math.min(best, points));
    best = Math.max(best, points);
    high += Number(points >= 7);
  }
  features.push(Number(excess >= 0), Number(excess + best >= 0), Number(excess + best + second >= 0));
  features.push(scaled(best, 10), scaled(second, 10), scaled(high, 3));
  addPowers(features, hand);
}

function addSeat(features: number[], state: State, seat: number): void {
  const { hand, collection } = at(state.seats, seat);
  const target = targetOf(state, seat);
  let [hidden, traps] = [0, 0];
  for (const placed of collection) {
    if (placed.as !== 'secret') continue;
    hidden += worthOf(state, seat, placed);
    traps += Number(cardOf(state, placed.card).trap.length > 0);
  }
  features.push(scaled(hidden, 10), scaled(traps, 1));
  addOpen(features, state, seat, target);
  addHand(
    features,
    hand.map((id) => cardOf(state, id)),
    scoreOf(state, seat) - target,
  );
}

/** A whole imagined world, hidden cards included, as the seat's turn begins. */
export function worldFeatures(state: State, me: number, lore: Lore): number[] {
  const features: number[] = [];
  addDeck(features, state, lore);
  for (const seat of [me, ...rivalsOf(state, me)]) addSeat(features, state, seat);
  return features;
}

/** The card that is to be answered, or whose effect asks. */
function cardAtWork({ state, me }: Outlook): Card[] {
  const announced = state.question === null ? state.announcements.at(-1) : undefined;
  const id = announced ? hasSeen(announced, me) && announced.card : state.effects.at(-1)?.card;
  return id ? [cardOf(state, id)] : [];
}

/** The table as the seat sees it. */
export function tableFeatures(outlook: Outlook): number[] {
  const { state, me, hand, lore } = outlook;
  const own = outlook.standing(me);
  const features = [Number(state.question?.kind === 'turn'), Number(state.question === null)];
  features.push(scaled(own.score - own.shown, 10));
  addDeck(features, state, lore);
  addPowers(features, cardAtWork(outlook));
  addHand(features, hand, own.score - own.target);
  for (const seat of [me, ...rivalsOf(state, me)]) {
    const { score, target } = outlook.standing(seat);
    features.push(Number(seat === state.active), Number(score >= target));
    addOpen(features, state, seat, target);
  }
  return features;
}

/** What a play adds to the seat's points, and where that leaves it. */
function addGain(features: number[], outlook: Outlook, move: NinjitsuMove, card: Card | null): void {
  const own = outlook.standing(outlook.me);
  const gain = move.type === 'play' && move.as !== 'action' ? own.pointsOf(card, move.as, 'hand') : 0;
  const excess = gain > 0 ? own.score + gain - own.target : -Infinity;
  features.push(scaled(gain, 10), Number(excess >= 0), Number(excess >= -5), Number(excess >= -10));
}

/** The seat that a move is aimed at, and what it would be left with. */
function addAim(features: number[], outlook: Outlook, owner: number | null, placed: Placed | null): void {
  const { state, me } = outlook;
  const aimed = owner === null ? null : outlook.standing(owner);
  const seen = placed && outlook.cardSeen(placed);
  const loss = placed && aimed ? aimed.pointsOf(seen, placed.as, placed.as) : 0;
  const excess = aimed ? aimed.score - aimed.target : -Infinity;
  const place = owner === null ? -1 : [me, ...rivalsOf(state, me)].indexOf(owner);
  for (let each = 0; each <= RIVALS; each++) features.push(Number(each === place));
  features.push(aimed ? scaled(excess + 10, 10) : 0, Number(excess >= 0), Number(excess >= loss));
  features.push(scaled(loss, 10), Number(placed !== null && seen === null));
  features.push(Number(placed?.as === 'secret'), Number(placed?.as === 'permanent'));
}

const KINDS = ['draw', 'action', 'treasure', 'secret', 'permanent', 'steal', 'choose', 'accept', 'react'];

/** One legal move. `merit` is what the casual bot makes of it, and `best` of the best one. */
export function moveFeatures(outlook: Outlook, move: NinjitsuMove, merit: number, best: number): number[] {
  const { state } = outlook;
  const kind = move.type === 'play' ? move.as : move.type;
  const placed = ('slot' in move && move.slot !== undefined && findPlaced(state, move.slot)) || null;
  const owner = placed ? holderOf(state, placed.slot) : 'seat' in move ? (move.seat ?? null) : null;
  const named = 'card' in move && move.card !== undefined ? cardOf(state, move.card) : null;
  const card = placed ? outlook.cardSeen(placed) : named;
  const features = KINDS.map((each) => Number(each === kind));
  features.push(scaled(merit - best, 2), scaled(merit, 2), scaled(card?.points ?? 0, 10));
  addGain(features, outlook, move, card);
  addAim(features, outlook, owner, placed);
  // A card's powers are used in the one case, and given up in the other.
  const isSpent = kind === 'treasure' || kind === 'secret';
  addPowers(features, card && !isSpent ? [card] : []);
  addPowers(features, card && isSpent ? [card] : []);
  return features;
}
