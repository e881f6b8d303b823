import { at } from '../../lists.js';
import type { PlayedAs } from '../decks/compile.js';
import type { NinjitsuPlay } from '../types.js';
import { ask, type Share } from './task.js';

const PLAYED = { treasure: 'TreasurePlayed', secret: 'SecretPlayed', permanent: 'PermanentPlayed' } as const;

export function playCard(play: NinjitsuPlay, seat: number, card: string, as: PlayedAs): void {
  if (as === 'action') play.emit({ type: 'ActionPlayed', data: { seat, card } });
  else play.emit({ type: PLAYED[as], data: { seat, slot: play.state.nextSlot, card } });
}

/** It asks even for a lone card with one way to play it, or the asking would tell what the card is. */
export const play: Share = (task, seat) =>
  task.effect.played === task.step.count ||
  at(task.play.state.seats, seat).hand.length === 0 ||
  ask(task, seat, 'play');
