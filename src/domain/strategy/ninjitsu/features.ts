import { at } from '../../rules/lists.js';
import { drawSizeOf, protectedSlots, scoreOf, targetOf, worthOf } from '../../rules/ninjitsu/collection.js';
import type { Step } from '../../rules/ninjitsu/decks/compile-steps.js';
import type { Card } from '../../rules/ninjitsu/decks/compile.js';
import type { NinjitsuMove } from '../../rules/ninjitsu/moves.js';
import { cardOf, holderOf, opponentsOf, placedAt, type State } from '../../rules/ninjitsu/state.js';
import { bestBy } from '../best-by.js';
import type { Outlook } from './outlook.js';
import { perksOf } from './perks.js';

// What the strong bot's nets are told. A card is described by what it does, so they serve any deck.

const takesFaceUp = ({ verb, cards, of }: Step): boolean =>
  (verb === 'discard' || verb === 'return' || verb === 'put') &&
  of !== 'you' &&
  cards !== 'hand' &&
  cards !== 'permanent';

const POWERS: readonly ((step: Step) => boolean)[] = [
  ({ verb, cards }) => verb === 'steal' && cards !== 'secret',
  ({ verb, cards }) => (verb === 'steal' || verb === 'reveal') && cards === 'secret',
  (step) => takesFaceUp(step) && step.count === 1,
  (step) => takesFaceUp(step) && step.count > 1,
  ({ verb, cards }) => verb === 'discard' && cards === 'permanent',
  ({ verb }) => verb === 'swap',
  ({ verb }) => verb === 'skip' || verb === 'extra-turn',
  ({ verb }) => verb === 'play',
  ({ verb }) => verb === 'draw' || verb === 'take',
];

const powersByCard = new WeakMap<Card, readonly number[]>();

function powersOf(card: Card): readonly number[] {
  let powers = powersByCard.get(card);
  if (!powers) {
    const steps = [...card.action, ...(card.attach ? at(card.triggers, 0).steps : [])];
    const lowers = card.permanent.some(({ target = 0, targetBySet }) => target < 0 || targetBySet);
    const flags = [
      ...POWERS.map((is) => steps.some(is)),
      card.answers !== null,
      card.trap.length > 0,
      card.key !== null,
      lowers,
    ];
    powersByCard.set(card, (powers = flags.map(Number)));
  }
  return powers;
}

const NO_POWERS: readonly number[] = Array.from({ length: POWERS.length + 4 }, () => 0);

/** Keeps a deck with large numbers within what the nets have seen. */
const scaled = (value: number, unit: number): number => Math.max(-3, Math.min(3, value / unit));

function addHand(features: number[], hand: readonly Card[]): void {
  const first = features.length;
  for (const none of NO_POWERS) features.push(none);
  for (const card of hand) {
    const powers = powersOf(card);
    for (let index = 0; index < powers.length; index++) {
      const had = features[first + index] as number;
      if (powers[index] === 1) features[first + index] = had === 0 ? 1 : 1.5;
    }
  }
}

function addSeat(features: number[], state: State, seat: number): void {
  const { hand, collection, skips } = at(state.seats, seat);
  const excess = scoreOf(state, seat) - targetOf(state, seat);
  let [hidden, bestSecret, secrets, traps, bestTreasure, treasures, perks] = [0, 0, 0, 0, 0, 0, 0];
  for (const placed of collection) {
    const [card, worth] = [cardOf(state, placed.card), worthOf(state, seat, placed)];
    perks += perksOf(card, placed.as);
    if (placed.as === 'secret') {
      [hidden, bestSecret, secrets] = [hidden + worth, Math.max(bestSecret, worth), secrets + 1];
      traps += Number(card.trap.length > 0);
    } else if (placed.as === 'treasure')
      [bestTreasure, treasures] = [Math.max(bestTreasure, worth), treasures + 1];
  }
  const cards = hand.map((id) => cardOf(state, id));
  let [best, second] = [0, 0];
  for (const { points } of cards) {
    if ((points ?? 0) > best) [best, second] = [points ?? 0, best];
    else second = Math.max(second, points ?? 0);
  }
  features.push(
    1,
    scaled(excess, 10),
    Number(excess >= 0),
    Number(excess + best >= 0),
    Number(excess + best + second >= 0),
  );
  features.push(
    Number(excess - bestTreasure >= 0),
    scaled(hidden, 10),
    scaled(bestSecret, 10),
    scaled(secrets, 2),
    scaled(traps, 1),
  );
  features.push(
    scaled(bestTreasure, 10),
    scaled(treasures, 3),
    scaled(perks, 1),
    Number(protectedSlots(state, seat).length > 0),
  );
  features.push(scaled(hand.length, 4), scaled(best, 10), scaled(second, 10), scaled(skips, 1));
  addHand(features, cards);
}

const SEAT_FEATURES = 18 + NO_POWERS.length;
/** The rivals that are told apart, in the order of play. Of four, the one with the fewest points is left out. */
const RIVALS = 3;

/** A whole imagined world, hidden cards included, as the seat's turn begins. */
export function worldFeatures(state: State, me: number): number[] {
  const features: number[] = [];
  let rivals = opponentsOf(state, me);
  if (rivals.length > RIVALS) {
    const weakest = bestBy(rivals, (seat) => -scoreOf(state, seat));
    rivals = rivals.filter((seat) => seat !== weakest);
  }
  for (const seat of [me, ...rivals]) addSeat(features, state, seat);
  return features;
}

export const worldInputs = (seats: number): number => SEAT_FEATURES * (seats === 2 ? 2 : 1 + RIVALS);

function addStanding(features: number[], outlook: Outlook, seat: number): void {
  const { score, shown, target, counts } = outlook.standing(seat);
  const { collection, skips } = at(outlook.state.seats, seat);
  let best = 0;
  for (const placed of collection)
    if (placed.as === 'treasure') best = Math.max(best, worthOf(outlook.state, seat, placed));
  features.push(
    scaled(score - target, 10),
    scaled(shown - target, 10),
    Number(score >= target),
    Number(shown >= target),
  );
  features.push(scaled(counts.secret, 2), scaled(counts.hand, 4), scaled(best, 10), scaled(skips, 1));
}

/** The table as the seat sees it. */
export function tableFeatures(outlook: Outlook): number[] {
  const { state, me, hand } = outlook;
  const rivals = opponentsOf(state, me);
  const leader = bestBy(rivals, (seat) => outlook.standing(seat).score - outlook.standing(seat).target);
  const { score, target } = outlook.standing(me);
  const offer = hand.reduce((most, card) => Math.max(most, outlook.offerOf(card)), 0);
  const features = [
    Number(state.question?.kind === 'turn'),
    Number(leader === rivals[0]),
    Number(leader === rivals.at(-1)),
  ];
  features.push(scaled(offer, 10), Number(score + offer >= target), drawSizeOf(state, me) - 2);
  for (const seat of [me, leader, at(rivals, 0)]) addStanding(features, outlook, seat);
  addHand(features, hand);
  return features;
}

const KINDS = ['draw', 'action', 'treasure', 'secret', 'permanent', 'steal', 'choose', 'accept', 'react'];

/** One legal move. `merit` is what the casual bot makes of it, less what it makes of the best one. */
export function moveFeatures(outlook: Outlook, move: NinjitsuMove, merit: number): number[] {
  const { state, me } = outlook;
  const kind = move.type === 'play' ? move.as : move.type;
  const slot = 'slot' in move ? move.slot : undefined;
  const owner = slot === undefined ? ('seat' in move ? move.seat : undefined) : holderOf(state, slot);
  const placed = slot === undefined || owner === undefined ? null : placedAt(state, owner, slot);
  const card = placed
    ? outlook.cardSeen(placed)
    : 'card' in move && move.card !== undefined
      ? cardOf(state, move.card)
      : null;
  const own = outlook.standing(me);
  const gain = move.type === 'play' && move.as !== 'action' ? own.pointsOf(card, move.as, 'hand') : 0;
  const features = KINDS.map((each) => Number(each === kind));
  features.push(
    scaled(merit, 2),
    scaled(gain, 10),
    Number(gain > 0 && own.score + gain >= own.target),
    scaled(card?.points ?? 0, 10),
  );
  features.push(
    Number(owner === me),
    Number(placed !== null && card === null),
    Number(placed?.as === 'secret'),
  );
  const other = owner === undefined || owner === me ? null : outlook.standing(owner);
  features.push(other ? scaled(other.score - other.target + 10, 10) : 0, other ? scaled(other.unseen, 2) : 0);
  features.push(Number(placed !== null && placed === at(state.seats, owner ?? me).collection.at(-1)));
  for (const power of card ? powersOf(card) : NO_POWERS) features.push(power);
  return features;
}
