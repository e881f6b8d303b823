import { announce } from '../announcements.js';
import { isForbidden, isTrapProof } from '../collection.js';
import { isMuted, mutedFor } from '../ongoing.js';
import { cardOf, EVERYONE, placedAt } from '../state.js';
import type { NinjitsuPlay } from '../types.js';
import { candidateSlots } from './candidates.js';
import { discardTurnedUp, useShield } from './discard.js';
import { pick } from './picking.js';
import { receiverOf, type Share } from './task.js';

/** Steals one card, and says whether its trap fired. `pending` are the thefts that then have to wait. */
export function completeTheft(
  play: NinjitsuPlay,
  seat: number,
  victim: number,
  slot: number,
  pending: number[],
): boolean {
  const { state } = play;
  if (useShield(play, victim, slot)) return false;
  const { as, card } = placedAt(state, victim, slot);
  const { points, trap } = cardOf(state, card);
  const hasTrap = trap.length > 0 && !isMuted(state, mutedFor(state, victim), slot, 'trap');
  if (as === 'secret')
    play.emit({ type: 'SecretStolen', data: { seat, victim, slot, card, kept: points !== null } });
  else play.emit({ type: 'CardStolen', data: { seat, victim, slot, card, as } });

  if (hasTrap) {
    const spent = state.sprung.includes(slot);
    if (!spent && !isTrapProof(state, seat)) {
      play.emit({ type: 'TrapTriggered', data: { seat, victim, slot, card, pending } });
      return true;
    }
    play.emit({
      type: 'TrapAvoided',
      data: { seat, slot, card, reason: spent ? 'already-sprung' : 'trap-proof' },
    });
  }
  discardTurnedUp(play, seat);
  return false;
}

/** Says whether something has to come first: its trap, or the victim's answer. */
export function stealCard(
  play: NinjitsuPlay,
  seat: number,
  victim: number,
  slot: number,
  pending: number[],
): boolean {
  const { as } = placedAt(play.state, victim, slot);
  if (as === 'secret' || as === 'treasure') {
    const theft = { seat, as: `${as}-theft`, target: victim, slot, card: null, seenBy: EVERYONE } as const;
    if (announce(play, theft, undefined, pending)) return true;
  }
  return completeTheft(play, seat, victim, slot, pending);
}

export const steal: Share = (task, victim) => {
  const { play, effect, step } = task;
  const thief = receiverOf(task);
  if (thief === victim || isForbidden(play.state, thief, 'steal')) return true;
  const reachable = candidateSlots(play.state, step, victim, effect);
  const slots = (effect.seats[0] === victim ? effect.pending : null) ?? pick(task, victim, reachable);
  if (slots === null) return false;
  for (const [index, slot] of slots.entries()) {
    // A trap may have taken the card, or a theft the protection, since the picks were made.
    if (!candidateSlots(play.state, step, victim, effect).includes(slot)) continue;
    if (stealCard(play, thief, victim, slot, slots.slice(index + 1))) return false;
  }
  return true;
};
