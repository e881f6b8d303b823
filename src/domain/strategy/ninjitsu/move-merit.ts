import { at } from '../../rules/lists.js';
import { drawSizeOf } from '../../rules/ninjitsu/collection.js';
import type { Card } from '../../rules/ninjitsu/decks/compile.js';
import type { PlayedAs } from '../../rules/ninjitsu/decks/step-fields.js';
import { seatsToReach } from '../../rules/ninjitsu/effects/task.js';
import type { ChooseMove, NinjitsuMove } from '../../rules/ninjitsu/moves.js';
import {
  cardOf,
  holderOf,
  innermost,
  opponentsOf,
  placedAt,
  stepOf,
  stepsOf,
} from '../../rules/ninjitsu/state.js';
import { arrivalMerit, branchMerit, cardPickMerit, curseMerit, reactionMerit } from './later-merit.js';
import type { Outlook } from './outlook.js';
import { swapMerit } from './slot-merit.js';
import {
  abilityMerit,
  cheapest,
  likelyReceiver,
  reachable,
  shareMerit,
  slotsMerit,
  stepMerit,
  type Use,
} from './step-merit.js';

const DECISIVE = 1000;

/** How good a legal move looks to the seat that is asked, without looking further ahead. */
export function moveMerit(outlook: Outlook, move: NinjitsuMove): number {
  const { state, me } = outlook;
  switch (move.type) {
    case 'draw':
      return drawMerit(outlook);
    case 'play': {
      const card = cardOf(state, move.card);
      const merit =
        move.seat === undefined ? playMerit(outlook, card, move.as) : curseMerit(outlook, card, move.seat);
      return merit - outlook.lore.keepValue(card);
    }
    case 'steal': {
      const owner = holderOf(state, move.slot);
      const use = { outlook, you: me, victim: null, spent: null };
      return slotsMerit(use, 'steal', owner, me, [placedAt(state, owner, move.slot)]);
    }
    case 'claim':
      return outlook.standing(me).score >= outlook.standing(me).target ? DECISIVE : -DECISIVE;
    case 'choose':
      return choiceMerit(outlook, move);
    case 'accept': {
      const effect = innermost(state);
      return stepMerit(openUse(outlook), stepOf(state, effect), seatsToReach(state, effect));
    }
    case 'decline':
    case 'pass':
      return 0;
    case 'react':
      return reactionMerit(outlook, cardOf(state, move.card));
    case 'cure':
      return slotsMerit({ outlook, you: me, victim: null, spent: null }, 'discard', me, me, [
        placedAt(state, me, move.slot),
      ]);
  }
}

function drawMerit(outlook: Outlook): number {
  const { state, me, weights } = outlook;
  const count = Math.min(drawSizeOf(state, me), state.deck.length + state.discards.length);
  return outlook.cardsMerit(me, count) + count * weights.drawUnderPressure * outlook.pressure();
}

function playMerit(outlook: Outlook, card: Card, as: PlayedAs): number {
  const { me, weights } = outlook;
  const standing = outlook.standing(me);
  if (as === 'action') {
    const merit = abilityMerit({ outlook, you: me, victim: null, spent: card }, card, card.action);
    return merit + weights.action + outlook.pointsMerit(me, -standing.slopes.hand, card);
  }
  const points = standing.pointsOf(card, as, 'hand');
  const merit = outlook.pointsMerit(me, points, card);
  if (as === 'secret') return merit + faceDownMerit(outlook, card, points);
  const isStealthy = standing.score + points >= standing.target && standing.shown + points < standing.target;
  return (
    merit +
    arrivalMerit(outlook, card, as, me) +
    outlook.perkMerit(me, card, as) +
    weights.faceUp +
    (isStealthy ? weights.stealth : 0)
  );
}

function faceDownMerit(outlook: Outlook, card: Card, points: number): number {
  const { state, me, weights } = outlook;
  const { score, target, counts } = outlook.standing(me);
  const chanceOfTheft = 1 / (counts.secret + 1);
  let merit =
    weights.bluff - ((weights.exposure + weights.loneExposure * chanceOfTheft) * (card.points ?? 0)) / 10;
  if (card.trap.length > 0) {
    const use = { outlook, you: at(opponentsOf(state, me), 0), victim: me, spent: null };
    merit += weights.bait + weights.baitByHarm * abilityMerit(use, card, card.trap);
  }
  if (score >= target - Math.max(points, 0))
    merit += weights.hiddenReach + weights.cover * (1 - chanceOfTheft);
  return merit;
}

/** A card to be had from the discards is also judged by the best that it could do at once. */
function gainMerit(outlook: Outlook, card: Card): number {
  const now = Math.max(...card.ways.map((as) => playMerit(outlook, card, as)));
  return outlook.lore.keepValue(card) + now;
}

function openUse(outlook: Outlook): Use {
  const effect = innermost(outlook.state);
  const { seat, victim, notes } = effect;
  return {
    outlook,
    you: seat,
    victim,
    spent: null,
    later: notes ? { steps: stepsOf(outlook.state, effect), notes } : undefined,
  };
}

function choiceMerit(outlook: Outlook, { seat, slot, card, option }: ChooseMove): number {
  const { state, me } = outlook;
  const effect = innermost(state);
  const step = stepOf(state, effect);
  const use = openUse(outlook);
  const receiver = effect.receiver ?? likelyReceiver(use, step);
  const first = at(seatsToReach(state, effect), 0);
  if (option !== undefined) return branchMerit(use, step, first, option);
  if (card !== undefined) {
    const picked = cardOf(state, card);
    if (use.later && (step.verb !== 'take' || receiver !== me)) return cardPickMerit(use, step, picked);
    return step.verb === 'take' && receiver === me
      ? gainMerit(outlook, picked)
      : -outlook.lore.keepValue(picked);
  }
  if (slot === undefined) {
    const chosen = seat ?? me;
    const isReceiver = state.question?.kind === 'receiver';
    return (isReceiver ? shareMerit(use, step, first, chosen) : shareMerit(use, step, chosen, receiver)) ?? 0;
  }
  const owner = holderOf(state, slot);
  const placed = placedAt(state, owner, slot);
  if (step.verb === 'attach' || step.verb === 'pick' || step.verb === 'copy' || step.verb === 'peek')
    return outlook.standing(owner).pointsOf(outlook.cardSeen(placed), placed.as, placed.as);
  if (step.verb !== 'swap') return slotsMerit(use, step.verb, owner, receiver, [placed]);
  if (owner === me) {
    return Math.max(
      ...reachable(use, step, first).map((taken) => swapMerit(outlook, me, placed, first, taken)),
    );
  }
  const own = reachable(use, step, me);
  const given = own.find((mine) => effect.picked.includes(mine.slot)) ?? cheapest(outlook, me, own);
  return swapMerit(outlook, me, given, owner, placed);
}
