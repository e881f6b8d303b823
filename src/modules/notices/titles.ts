import type { MatchNames } from '../../domain/match/names.js';
import { type MatchState, rulesetOf } from '../../domain/match/state.js';
import { duration, say, type Text } from '../../domain/messages/message.js';
import type { GameNotice } from './notice.js';
import { deadlineOf, type Occasion } from './occasions.js';

/** A notice in one line. It names its players, since friends share channels. */
export function titleOf(
  type: GameNotice,
  occasion: Occasion,
  state: MatchState,
  names: MatchNames,
  now: number,
): Text {
  const named = (seats: readonly number[]): Text[] => seats.map((seat) => names.seat(seat));
  const taken = state.seats.flatMap((seat, index) => (seat ? [index] : []));
  const others = named(taken.filter((seat) => !occasion.seats.includes(seat)));
  const { name } = rulesetOf(state);
  const toSome = {
    players: named(occasion.seats),
    game: say('notice.game', { game: name, others, alone: others.length === 0 }),
  };
  const toAll = { players: named(taken), game: name };
  switch (type) {
    case 'game.started':
      return occasion.type === 'game.turn' ? say('notice.startedTurn', toSome) : say('notice.started', toAll);
    case 'game.turn':
      return say('notice.turn', toSome);
    case 'game.deadline':
      return say('notice.deadline', {
        ...toSome,
        left: duration((deadlineOf(state, occasion.seats[0]) ?? now) - now),
      });
    case 'game.ended':
      return say('notice.ended', { ...toAll, finished: state.result !== null });
    case 'game.rematch':
      return say('notice.rematch', { game: toSome.game });
  }
}
