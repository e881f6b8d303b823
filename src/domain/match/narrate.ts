import { duration, say, type Text } from '../messages/message.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { Outage } from './commands.js';
import type { MatchEvent } from './events.js';
import type { MatchNames } from './names.js';
import type { Result } from './result.js';

function outageText(outages: readonly Outage[]): Text {
  const total = outages.reduce((sum, { from, to }) => sum + Date.parse(to) - Date.parse(from), 0);
  return say('match.outage', { duration: duration(total) });
}

function resultText({ winners: seats, scores, reason }: Result, names: MatchNames): Text {
  const winners = seats.map((seat) => names.seat(seat));
  const win = { winners, shared: seats.length !== 1, score: scores[seats[0] ?? 0] ?? 0 };
  switch (reason) {
    case 'score':
    case 'target':
      return say('match.won', win);
    case 'tiebreak':
      return say('match.wonTiebreak', win);
    case 'limit':
      return say('match.wonAtLimit', win);
    case 'last-seat':
      return say('match.wonAsLast', { winner: winners });
  }
}

export function narrateMatch({ type, data }: MatchEvent, ruleset: Ruleset, names: MatchNames): Text {
  switch (type) {
    case 'GameCreated':
      return say('match.created', { game: ruleset.name, seats: data.seats, arranged: data.arranged });
    case 'SeatTaken':
      if (data.absent && data.playerId)
        return say('match.absentSeated', { player: names.player(data.playerId), seat: data.seat });
      return data.playerId
        ? say('match.seatTaken', { player: names.player(data.playerId), seat: data.seat })
        : say('match.botSeated', { level: data.bot ?? '', seat: data.seat });
    case 'SeatFreed': {
      const player = data.playerId ? names.player(data.playerId) : say('match.aBot');
      return say('match.seatFreed', { player, removed: data.removed, seat: data.seat });
    }
    case 'GameStarted':
      return say('match.started', { seats: data.seats });
    case 'SeatLeft':
      return say('match.seatLeft', { player: names.seat(data.seat), reason: data.reason });
    case 'StandingOrderSet':
      return say('match.orderSet', { player: names.seat(data.seat) });
    case 'TimeRanOut':
      return say('match.timeRanOut', { player: names.seat(data.seat), penalty: data.penalty });
    case 'SeatNudged':
      return say('match.nudged', {
        by: names.seat(data.bySeat),
        player: names.seat(data.seat),
        penalty: data.penalty,
      });
    case 'HolidayStarted':
      return say('match.holidayStarted', {
        player: names.player(data.playerId),
        until: new Date(data.until),
      });
    case 'HolidayEnded':
      return say('match.holidayEnded', { player: names.player(data.playerId) });
    case 'OutageCredited':
      return outageText(data.outages);
    case 'GameFinished':
      return resultText(data, names);
    case 'GameCancelled':
      return say(`match.cancelled.${data.reason}`);
  }
}
