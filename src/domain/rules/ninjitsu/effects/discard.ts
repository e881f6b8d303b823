import { shieldOf } from '../protection.js';
import { holderOf, placedAt } from '../state.js';
import type { NinjitsuPlay } from '../types.js';
import { zoneOf } from './candidates.js';
import { byZone, forPickedCards, forPickedSlots } from './picking.js';
import { DISCARDS, sendLoose } from './send.js';

export function discardFromHand(play: NinjitsuPlay, seat: number, card: string): void {
  play.emit({ type: 'CardDiscarded', data: { seat, card, from: 'hand', slot: null } });
}

export function discardSlot(play: NinjitsuPlay, seat: number, slot: number): void {
  const { card } = placedAt(play.state, seat, slot);
  play.emit({ type: 'CardDiscarded', data: { seat, card, from: 'collection', slot } });
}

/** Clears away a secret that turned out to have no points, if there is one. */
export function discardTurnedUp(play: NinjitsuPlay, seat: number): void {
  const card = play.state.turnedUp;
  if (card !== null)
    play.emit({ type: 'CardDiscarded', data: { seat, card, from: 'turned-up', slot: null } });
}

/** Discards a card that shields this one, if the seat has any, and says whether it did. */
export function useShield(play: NinjitsuPlay, seat: number, saved: number): boolean {
  const shield = shieldOf(play.state, seat, placedAt(play.state, seat, saved));
  if (shield)
    play.emit({ type: 'CardShielded', data: { seat, slot: shield.slot, card: shield.card, saved } });
  return shield !== undefined;
}

export const discard = byZone(
  forPickedSlots(({ play, effect }, seat, slot) => {
    // A card that was picked may since have gone in place of another.
    if (holderOf(play.state, slot) !== seat) return;
    if (seat === effect.seat || !useShield(play, seat, slot)) discardSlot(play, seat, slot);
  }),
  forPickedCards((task, seat, card) => {
    if (zoneOf(task.step, task.effect) === 'hand') discardFromHand(task.play, seat, card);
    else sendLoose(task, seat, card, DISCARDS);
  }),
);
