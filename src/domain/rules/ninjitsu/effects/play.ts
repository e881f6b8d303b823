import { at } from '../../lists.js';
import { announce } from '../announcements.js';
import { isSifting } from '../decks/compile-steps.js';
import type { PlayedAs } from '../decks/step-fields.js';
import type { PlayedFrom } from '../later-events.js';
import { watchersOf } from '../sight.js';
import { EVERYONE, seatsIn, stepOf, type State } from '../state.js';
import type { NinjitsuPlay } from '../types.js';
import { candidateCards, countOf, zoneOf } from './candidates.js';
import { showFirst } from './picking.js';
import { deckReaders } from './send.js';
import { ask, type Share } from './task.js';

interface Playing {
  readonly seat: number;
  readonly card: string;
  readonly as: PlayedAs;
  /** Who gets a curse. */
  readonly target: number | null;
  readonly seenBy: number;
}

export function completePlay(
  play: NinjitsuPlay,
  { seat, card, as, target, seenBy }: Playing,
  from: PlayedFrom,
): void {
  const { state } = play;
  const slot = state.nextSlot;
  if (as === 'action')
    return play.emit({ type: 'ActionPlayed', data: from ? { seat, card, from } : { seat, card } });
  const data = from ? { seat, slot, card, from } : { seat, slot, card };
  if (as === 'curse') play.emit({ type: 'CursePlayed', data: { ...data, target: target ?? seat } });
  else if (as !== 'secret')
    play.emit({ type: as === 'treasure' ? 'TreasurePlayed' : 'PermanentPlayed', data });
  else if (seenBy === 1 << seat) play.emit({ type: 'SecretPlayed', data });
  else play.emit({ type: 'SecretPlayed', data: { ...data, seenBy: seatsIn(state, seenBy) } });
}

/** Where the card that is asked for comes from. */
function sourceOf(state: State): PlayedFrom {
  const effect = state.effects.at(-1);
  const zone = effect && zoneOf(stepOf(state, effect), effect);
  return zone === 'discards' || zone === 'deck' ? zone : undefined;
}

function secretKnowers(state: State, seat: number, card: string, from: PlayedFrom): number {
  const effect = state.effects.at(-1);
  if (from === 'discards' || (effect && isSifting(stepOf(state, effect)))) return EVERYONE;
  return (1 << seat) | (from === 'deck' ? deckReaders(state, card) : watchersOf(state, seat));
}

export function playCard(
  play: NinjitsuPlay,
  seat: number,
  card: string,
  as: PlayedAs,
  target: number | null,
): void {
  const from = sourceOf(play.state);
  const seenBy = as === 'secret' ? secretKnowers(play.state, seat, card, from) : EVERYONE;
  const playing = { seat, card, as, target, slot: null, seenBy };
  if (!announce(play, playing, from)) completePlay(play, playing, from);
}

/**
 * The seat is asked even if it has one card with one way to play it. Not asking would tell the others
 * about that card.
 */
export const play: Share = (task, seat) => {
  const {
    play: { state },
    effect,
    step,
  } = task;
  if (effect.played >= countOf(step, effect)) return true;
  if (step.cards === 'hand' && at(state.seats, seat).hand.length === 0) return true;
  showFirst(task, seat);
  // Whether a hidden card passes a filter must not decide whether the seat is asked.
  const offered = candidateCards(state, isSifting(step) ? { ...step, filter: null } : step, seat, effect);
  return offered.length === 0 || ask(task, seat, 'play');
};
