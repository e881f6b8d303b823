import type { Ruleset } from '../rules/ruleset.js';
import type { Outage } from './commands.js';
import type { Cancellation, Departure, MatchEvent } from './events.js';
import type { MatchNames } from './names.js';
import type { Result } from './result.js';
import type { Penalty } from './terms.js';

const CANCELLATIONS: Record<Cancellation, string> = {
  host: 'The host cancels the game.',
  operator: 'The operator cancels the game.',
  expired: 'The game is cancelled, because its seats were never filled.',
  abandoned: 'The game is cancelled, because nobody played on.',
  'host-erased': 'The game is cancelled, because its host’s account was erased.',
  'all-forfeited': 'The game is cancelled, because everyone in it ran out of time at once.',
};

const DEPARTURES: Record<Departure, string> = {
  resigned: 'resigns',
  forfeited: 'forfeits',
  removed: 'is removed from the game',
};

const PENALTIES: Record<Penalty, string> = {
  autoplay: 'the server moves for them',
  forfeit: 'they lose the seat',
};

const UNITS = [
  ['day', 86_400],
  ['hour', 3_600],
  ['minute', 60],
] as const;

/** Rounded to the largest unit of which there are at least two. */
export function durationText(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const [unit, size] = UNITS.find(([, length]) => seconds >= 2 * length) ?? ['second', 1];
  const count = Math.round(seconds / size);
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}

function outageText(outages: readonly Outage[]): string {
  const total = outages.reduce((sum, { from, to }) => sum + Date.parse(to) - Date.parse(from), 0);
  return `The service was down for ${durationText(total)}, which is charged to nobody.`;
}

const LIST = new Intl.ListFormat('en-GB');

function resultText({ winners, scores, reason }: Result, names: MatchNames): string {
  const who = LIST.format(winners.map((seat) => names.seat(seat)));
  const wins = `${who} ${winners.length === 1 ? 'wins' : 'share the win'}`;
  const score = scores[winners[0] ?? 0] ?? 0;
  const points = `${score} point${Math.abs(score) === 1 ? '' : 's'}`;
  switch (reason) {
    case 'score':
    case 'target':
      return `${wins} with ${points}.`;
    case 'tiebreak':
      return `${wins} after a tie-break, with ${points}.`;
    case 'limit':
      return `The game reaches its limit, and ${wins} with ${points}.`;
    case 'last-seat':
      return `${wins} as the last one in the game.`;
  }
}

export function narrateMatch({ type, data }: MatchEvent, ruleset: Ruleset, names: MatchNames): string {
  switch (type) {
    case 'GameCreated': {
      const arranged = data.arranged ? ', with an arranged deal' : '';
      return `A game of ${ruleset.name} for ${data.seats} is created${arranged}.`;
    }
    case 'SeatTaken':
      return `${data.playerId ? names.player(data.playerId) : `A ${data.bot ?? ''} bot`} takes seat ${data.seat}.`;
    case 'SeatFreed': {
      const who = data.playerId ? names.player(data.playerId) : 'A bot';
      return `${who} ${data.removed ? 'is removed from' : 'gives up'} seat ${data.seat}.`;
    }
    case 'GameStarted':
      return `The game starts with ${data.seats} seats.`;
    case 'SeatLeft':
      return `${names.seat(data.seat)} ${DEPARTURES[data.reason]}.`;
    case 'StandingOrderSet':
      return `${names.seat(data.seat)} changes their standing order.`;
    case 'TimeRanOut':
      return `${names.seat(data.seat)} runs out of time, so ${PENALTIES[data.penalty]}.`;
    case 'SeatNudged':
      return `${names.seat(data.bySeat)} nudges ${names.seat(data.seat)} after a week of silence, so ${PENALTIES[data.penalty]}.`;
    case 'HolidayStarted':
      return `${names.player(data.playerId)} is on holiday until ${data.until.slice(0, 10)} ${data.until.slice(11, 16)} UTC.`;
    case 'HolidayEnded':
      return `${names.player(data.playerId)} is back from holiday.`;
    case 'OutageCredited':
      return outageText(data.outages);
    case 'GameFinished':
      return resultText(data, names);
    case 'GameCancelled':
      return CANCELLATIONS[data.reason];
  }
}
