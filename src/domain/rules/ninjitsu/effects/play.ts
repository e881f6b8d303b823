import { at } from '../../lists.js';
import type { PlayedAs } from '../decks/compile.js';
import type { NinjitsuPlay } from '../types.js';
import { ask, type Share } from './task.js';

const PLAYED = { treasure: 'TreasurePlayed', secret: 'SecretPlayed', permanent: 'PermanentPlayed' } as const;

export function playCard(play: NinjitsuPlay, seat: number, card: string, as: PlayedAs): void {
  if (as === 'action') play.emit({ type: 'ActionPlayed', data: { seat, card } });
  else play.emit({ type: PLAYED[as], data: { seat, slot: play.state.nextSlot, card } });
}

/**
 * The seat is asked even if it has one card with one way to play it. Not asking would tell the others
 * about that card.
 */
export const play: Share = (task, seat) =>
  task.effect.played === task.step.count ||
  at(task.play.state.seats, seat).hand.length === 0 ||
  ask(task, seat, 'play');
