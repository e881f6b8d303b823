import type { MatchNames } from '../../domain/match/names.js';
import { durationText } from '../../domain/match/narrate.js';
import { type MatchState, rulesetOf } from '../../domain/match/state.js';
import type { GameNotice } from './notice.js';
import { deadlineOf, type Occasion } from './occasions.js';

const list = new Intl.ListFormat('en-GB');

/** A notice in one line. It names its players, since friends share channels. */
export function titleOf(
  type: GameNotice,
  occasion: Occasion,
  state: MatchState,
  names: MatchNames,
  now: number,
): string {
  const named = (seats: readonly number[]): string => list.format(seats.map((seat) => names.seat(seat)));
  const taken = state.seats.flatMap((seat, index) => (seat ? [index] : []));
  const game = rulesetOf(state).name;
  const [who, all] = [named(occasion.seats), named(taken)];
  const others = named(taken.filter((seat) => !occasion.seats.includes(seat)));
  const against = others && ` against ${others}`;
  switch (type) {
    case 'game.started':
      return occasion.type === 'game.turn'
        ? `${who}, your game of ${game}${against} has started, and it is your turn`
        : `${game} has started for ${all}`;
    case 'game.turn':
      return `${who}, it is your turn in ${game}${against}`;
    case 'game.deadline': {
      const left = durationText((deadlineOf(state, occasion.seats[0]) ?? now) - now);
      return `${who}, you have ${left} left to move in ${game}${against}`;
    }
    case 'game.ended':
      return `${game} ${state.result ? 'is over' : 'was cancelled'} for ${all}`;
    case 'game.rematch':
      return `A seat is kept for you in a rematch of ${game}${against}`;
  }
}
