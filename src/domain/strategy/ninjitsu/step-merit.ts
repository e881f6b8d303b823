import { at } from '../../rules/lists.js';
import { isTrapProof } from '../../rules/ninjitsu/collection.js';
import { isChoice, type Step } from '../../rules/ninjitsu/decks/compile-steps.js';
import type { Card } from '../../rules/ninjitsu/decks/compile.js';
import { candidateSlots } from '../../rules/ninjitsu/effects/candidates.js';
import { seatsNamed } from '../../rules/ninjitsu/effects/listing.js';
import { seatCalled } from '../../rules/ninjitsu/effects/task.js';
import type { Notes } from '../../rules/ninjitsu/progress-schemas.js';
import { cardOf, opponentsOf, placedAt, type Placed } from '../../rules/ninjitsu/state.js';
import { bestBy } from '../best-by.js';
import { laterAbilityMerit, laterShareMerit } from './later-merit.js';
import type { Outlook } from './outlook.js';
import { shiftMerit, swapMerit } from './slot-merit.js';

/** An ability that is being weighed. Each step is judged alone, against the table as it is now. */
export interface Use {
  readonly outlook: Outlook;
  readonly you: number;
  /** Set for a trap. Traps that a trap would spring are not followed. */
  readonly victim: number | null;
  /** The card that would leave the hand for it. */
  readonly spent: Card | null;
  /** For a card of deck language 2: its steps, and what is known of `them` and `it`. */
  readonly later?: { readonly steps: readonly Step[]; readonly notes: Notes } | undefined;
}

export function actorsOf({ you, victim, later }: Use): {
  seat: number;
  victim: number | null;
  notes: Notes | null;
  played: 0;
} {
  return { seat: you, victim, notes: later?.notes ?? null, played: 0 };
}

export function abilityMerit(use: Use, card: Card, steps: readonly Step[]): number {
  if (!card.isFirstLanguage) return laterAbilityMerit(use, steps);
  let merit = 0;
  for (const step of steps) {
    if (!use.outlook.affords(1)) break;
    const taken = stepMerit(use, step, seatsNamed(use.outlook.state, actorsOf(use), step));
    merit += step.may ? preferred(use.outlook, use.you, taken, 0) : taken;
  }
  return merit;
}

export function stepMerit(use: Use, step: Step, seats: readonly number[]): number {
  const receiver = likelyReceiver(use, step);
  let merit: number | null = null;
  for (const seat of seats) {
    const share = shareMerit(use, step, seat, receiver);
    if (share === null) continue;
    if (merit === null) merit = share;
    else merit = isChoice(step.of) ? preferred(use.outlook, use.you, merit, share) : merit + share;
  }
  return merit ?? 0;
}

export function likelyReceiver(use: Use, { to }: Step): number {
  const { outlook, you } = use;
  if (to !== 'opponent') return to === 'you' ? you : (seatCalled(outlook.state, actorsOf(use), to) ?? you);
  return bestBy(opponentsOf(outlook.state, you), (seat) => -outlook.standing(seat).score);
}

/** What the step would do to one seat; null if it has no cards that the step could reach. */
export function shareMerit(use: Use, step: Step, seat: number, receiver: number): number | null {
  const { outlook, you } = use;
  const later = use.later && laterShareMerit(use, step, seat, receiver);
  if (later !== undefined) return later;
  if (step.verb === 'draw') return outlook.cardsMerit(seat, step.count);
  if (step.verb === 'skip') return outlook.skipMerit(seat);
  if (step.verb === 'play') return playsMerit(use, step.count);
  if (step.verb === 'peek') return outlook.favour(you) * outlook.weights.peek;
  if (step.cards === 'discards') return salvageMerit(outlook, receiver);
  if (step.cards !== 'hand') return collectionMerit(use, step, seat, receiver);
  const count = Math.min(step.count, outlook.standing(seat).counts.hand);
  if (count === 0) return null;
  return outlook.cardsMerit(seat, -count) + (step.verb === 'take' ? outlook.cardsMerit(receiver, count) : 0);
}

/** A verb done to these cards, with the traps that it springs. */
export function slotsMerit(
  use: Use,
  verb: Step['verb'],
  owner: number,
  receiver: number,
  cards: readonly Placed[],
): number {
  const { outlook } = use;
  const { state, weights, lore } = outlook;
  let merit = shiftMerit(outlook, verb, owner, receiver, cards);
  if (verb !== 'steal' || use.victim !== null) return merit;
  for (const placed of cards) {
    const card = outlook.cardSeen(placed);
    if (card?.trap.length === 0 || isTrapProof(state, receiver)) continue;
    if (card === null) merit -= outlook.favour(receiver) * weights.unseenTrap * lore.trapShare;
    else
      merit +=
        weights.trap * abilityMerit({ outlook, you: receiver, victim: owner, spent: null }, card, card.trap);
  }
  return merit;
}

export function reachable(use: Use, step: Step, seat: number): Placed[] {
  const { state } = use.outlook;
  return candidateSlots(state, step, seat, use.later && actorsOf(use)).map((slot) =>
    placedAt(state, seat, slot),
  );
}

export function cheapest(outlook: Outlook, seat: number, cards: readonly Placed[]): Placed {
  const standing = outlook.standing(seat);
  return bestBy(cards, (placed) => -standing.pointsOf(outlook.cardSeen(placed), placed.as, placed.as));
}

/** Every other seat is taken to want the worst for this one. */
export function preferred({ me }: Outlook, chooser: number, a: number, b: number): number {
  return chooser === me ? Math.max(a, b) : Math.min(a, b);
}

function playsMerit({ outlook, you, spent }: Use, count: number): number {
  const { lore, weights, hand } = outlook;
  if (you !== outlook.me) {
    return outlook.pointsMerit(you, Math.min(count, outlook.standing(you).counts.hand) * lore.meanPoints);
  }
  if (!outlook.affords(hand.length)) return 0;
  const skipped = spent === null ? -1 : hand.indexOf(spent);
  const rest = hand
    .filter((_, index) => index !== skipped)
    .sort((a, b) => outlook.offerOf(b) - outlook.offerOf(a));
  let [points, kept] = [0, 0];
  for (const card of rest.slice(0, count)) {
    points += outlook.offerOf(card);
    kept += lore.keepValue(card);
  }
  return weights.extraPlay * outlook.pointsMerit(you, points) - weights.extraCost * kept;
}

function salvageMerit(outlook: Outlook, receiver: number): number | null {
  const { state, lore } = outlook;
  if (state.discards.length === 0 || !outlook.affords(state.discards.length / 4)) return null;
  let best = 0;
  for (const id of state.discards) best = Math.max(best, lore.keepValue(cardOf(state, id)));
  return best * outlook.favour(receiver);
}

function collectionMerit(use: Use, step: Step, owner: number, receiver: number): number | null {
  const { outlook, you, victim } = use;
  const size = at(outlook.state.seats, owner).collection.length;
  if (size === 0 || !outlook.affords(size)) return null;
  const cards = reachable(use, step, owner);
  if (cards.length === 0) return null;
  if (step.verb === 'swap') {
    const own = reachable(use, step, you);
    if (own.length === 0) return null;
    const given = cheapest(outlook, you, own);
    const merits = cards.map((taken) => swapMerit(outlook, you, given, owner, taken));
    return merits.reduce((a, b) => preferred(outlook, you, a, b));
  }
  if (cards.length <= step.count) return slotsMerit(use, step.verb, owner, receiver, cards);
  const merits = cards.map((placed) => slotsMerit(use, step.verb, owner, receiver, [placed]));
  if (step.by === 'chance') return (merits.reduce((a, b) => a + b) * step.count) / merits.length;
  const picker = { you, owner, them: owner, victim: victim ?? you }[step.by];
  if (step.count === 1) return merits.reduce((a, b) => preferred(outlook, picker, a, b));
  merits.sort((a, b) => (picker === outlook.me ? b - a : a - b));
  return merits.slice(0, step.count).reduce((a, b) => a + b);
}
