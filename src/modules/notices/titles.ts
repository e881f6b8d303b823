import type { MatchNames } from '../../domain/match/names.js';
import { type MatchState, rulesetOf } from '../../domain/match/state.js';
import { expiresAt, seatingAt, TIMEOUTS_TO_FORFEIT } from '../../domain/match/time-banks.js';
import { duration, say, type Text } from '../../domain/messages/message.js';
import type { QueuedNotice } from './notice.js';
import { deadlineOf, type Occasion } from './occasions.js';

/** A notice in one line. It names its players, since friends share channels. */
export function titleOf(
  type: QueuedNotice,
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
  const other = occasion.about ? names.player(occasion.about) : '';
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
    case 'game.timeout': {
      const inARow = state.seats[occasion.seats[0] ?? -1]?.timeoutsInARow ?? 0;
      return say('notice.timeout', { ...toSome, left: state.terms.clock ? TIMEOUTS_TO_FORFEIT - inARow : 0 });
    }
    case 'game.left':
      return say('notice.left', {
        ...toSome,
        forfeited: state.seats[occasion.seats[0] ?? -1]?.leftBecause === 'forfeited',
      });
    case 'game.removed':
      return say('notice.removed', { game: name });
    case 'game.nudge':
      return say('notice.nudge', { ...toSome, silent: other });
    case 'game.expiry':
      return say('notice.expiry', {
        ...toSome,
        left: duration(Math.max(0, (expiresAt(state) ?? now) - now)),
      });
    case 'game.challenge':
      return say('notice.challenge', { host: other, game: name, rated: state.terms.rated === true });
    case 'game.declined':
      return say('notice.declined', {
        players: toSome.players,
        game: name,
        guest: other,
        isOff: state.status === 'cancelled',
      });
    case 'tournament.pairing':
      return say('notice.pairing', {
        game: name,
        round: state.terms.pairing?.round ?? 1,
        left: duration(Math.max(0, (seatingAt(state) ?? now) - now)),
      });
  }
}
