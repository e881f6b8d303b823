import { at } from '../lists.js';
import type { Viewer } from '../ruleset.js';
import { isUnder } from './collection.js';
import { EVERYONE, hasLeft, isAmong, seatsIn, stepOf, type State } from './state.js';
import type { NinjitsuPlay } from './types.js';

// Who sees a hand that is not their own. Each answer is a bit for each seat, or `EVERYONE`.

/** Those who see all hands. */
function seersOf(state: State): number {
  return state.seats.reduce(
    (bits, { left }, seat) => (!left && isUnder(state, seat, 'seesHands') ? bits | (1 << seat) : bits),
    0,
  );
}

/** By ongoing effects. */
export function watchersOf(state: State, seat: number, seers?: number): number {
  if (!state.traits.opensHands || hasLeft(state, seat)) return 0;
  return isUnder(state, seat, 'openHand') ? EVERYONE : (seers ?? seersOf(state)) & ~(1 << seat);
}

/** Its owner, its watchers, and those to whom the step in progress has shown it. */
export function readersOf(state: State, seat: number): number {
  const effect = state.effects.at(-1);
  const readers = (1 << seat) | watchersOf(state, seat);
  if (!effect?.notes?.looked.includes(seat)) return readers;
  return stepOf(state, effect).shownTo === 'all' ? EVERYONE : readers | (1 << effect.seat);
}

export function seesHand(state: State, viewer: Viewer, seat: number): boolean {
  if (viewer === seat || viewer === 'all') return true;
  return !state.traits.isFirstLanguage && isAmong(readersOf(state, seat), viewer);
}

/** Puts into events what the tables now show of others' hands, so that a viewer's events tell all that it knows. */
export function showWatchedHands(play: NinjitsuPlay): void {
  const { state } = play;
  if (!state.traits.opensHands) return;
  const seers = seersOf(state);
  state.seats.forEach(({ hand }, seat) => {
    const watchers = watchersOf(state, seat, seers);
    if (watchers === at(state.watchers, seat) && (watchers === 0 || !isAmong(state.unshown, seat))) return;
    const cards = watchers === 0 ? [] : hand.slice();
    play.emit({ type: 'HandWatched', data: { seat, seenBy: seatsIn(state, watchers), cards } });
  });
}
