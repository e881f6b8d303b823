import { isTrapProof } from '../collection.js';
import { cardOf, placedAt } from '../state.js';
import type { NinjitsuPlay } from '../types.js';
import { candidateSlots } from './candidates.js';
import { discardTurnedUp } from './discard.js';
import { pick } from './picking.js';
import { receiverOf, type Share } from './task.js';

/** Steals one card, and says whether its trap fired. `pending` are the thefts that then have to wait. */
export function stealCard(
  play: NinjitsuPlay,
  seat: number,
  victim: number,
  slot: number,
  pending: number[],
): boolean {
  const { state } = play;
  const { as, card } = placedAt(state, victim, slot);
  const { points, trap } = cardOf(state, card);
  if (as === 'secret')
    play.emit({ type: 'SecretStolen', data: { seat, victim, slot, card, kept: points !== null } });
  else play.emit({ type: 'CardStolen', data: { seat, victim, slot, card, as } });

  if (trap.length > 0) {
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

export const steal: Share = (task, victim) => {
  const { play, effect, step } = task;
  const reachable = candidateSlots(play.state, step, victim);
  const slots = (effect.seats[0] === victim ? effect.pending : null) ?? pick(task, victim, reachable);
  if (slots === null) return false;
  for (const [index, slot] of slots.entries()) {
    // A trap may have taken the card, or a theft the protection, since the picks were made.
    if (!candidateSlots(play.state, step, victim).includes(slot)) continue;
    if (stealCard(play, receiverOf(task), victim, slot, slots.slice(index + 1))) return false;
  }
  return true;
};
