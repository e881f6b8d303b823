import { hostIdOf } from '../../domain/match/decide/guards.js';
import {
  decisionNumber,
  expectedPlayers,
  hasEnded,
  lapseMove,
  type MatchState,
  seatOfPlayer,
  waitingFor,
} from '../../domain/match/state.js';
import { bankEmptyAt, expiresAt, hasDeadline, isDayScale } from '../../domain/match/time-banks.js';
import type { Declines } from '../games/reservations/declines.js';
import type { Audience } from './audiences.js';
import { isGroups } from './channel-rows.js';
import type { QueuedNotice } from './notice.js';
import { wants } from './topics.js';

// What there is to tell a channel, from public facts alone.

/** Something that is true of a game now. A channel is told each `key` once. */
export interface Occasion {
  readonly key: string;
  readonly type: QueuedNotice;
  /** Whom it concerns. */
  readonly seats: readonly number[];
  /** The other player whom it is about: one who is silent, or who has declined. */
  readonly about?: string;
}

function seatsHeard(state: MatchState, channel: Audience): number[] {
  return state.seats.flatMap((seat, index) =>
    seat?.playerId && (isGroups(channel) || seat.playerId === channel.playerId) ? [index] : [],
  );
}

function standingOf(state: MatchState, index: number): Occasion[] {
  const { leftBecause = null, autoplayedSeq = 0, lastMoveSeq = 0 } = state.seats[index] ?? {};
  if (leftBecause)
    return leftBecause === 'resigned' ? [] : [{ key: `left ${index}`, type: 'game.left', seats: [index] }];
  return autoplayedSeq > lastMoveSeq
    ? [{ key: `timeout ${autoplayedSeq}`, type: 'game.timeout', seats: [index] }]
    : [];
}

function expiry(state: MatchState, seats: readonly number[]): Occasion[] {
  if (expiresAt(state) === null || !isDayScale(state.terms.clock)) return [];
  return [{ key: `expiry ${state.playedAt}`, type: 'game.expiry', seats }];
}

function nudges(state: MatchState, playing: readonly number[]): Occasion[] {
  const silent = waitingFor(state).filter((seat) => !hasDeadline(state, seat));
  return silent.flatMap((seat): Occasion[] => {
    const about = state.seats[seat]?.playerId;
    const seats = playing.filter((other) => !silent.includes(other));
    return about
      ? [{ key: `nudge ${seat} ${decisionNumber(state, seat)}`, type: 'game.nudge', seats, about }]
      : [];
  });
}

function whileRunning(state: MatchState, heard: readonly number[]): Occasion[] {
  const playing = heard.filter((seat) => !state.seats[seat]?.left);
  const waited = waitingFor(state).filter((seat) => heard.includes(seat));
  // It grows with each new decision, and stays the same while simultaneous ones are answered.
  const decisions = heard.reduce((sum, seat) => sum + decisionNumber(state, seat), 0);
  const occasions: Occasion[] = [
    { key: 'started', type: 'game.started', seats: playing },
    { key: `turn ${decisions}`, type: 'game.turn', seats: waited },
    // Nothing is lost by letting a decision lapse, so nobody is warned of that.
    ...waited
      .filter((seat) => !lapseMove(state, seat))
      .map((seat): Occasion => ({
        key: `deadline ${seat} ${decisionNumber(state, seat)}`,
        type: 'game.deadline',
        seats: [seat],
      })),
    ...heard.flatMap((seat) => standingOf(state, seat)),
    ...nudges(state, playing),
    ...expiry(state, playing),
  ];
  return occasions.filter(({ seats }) => seats.length > 0);
}

function refusals(state: MatchState, heard: readonly number[], { told }: Declines): Occasion[] {
  if (heard.length === 0 || state.position) return [];
  return told
    .filter((id) => seatOfPlayer(state, id) === null)
    .map((about) => ({ key: `declined ${about}`, type: 'game.declined', seats: heard, about }));
}

/** For a player who has no seat in an open game. */
function fromOutside(state: MatchState, { playerId }: Audience, declines: Declines): Occasion[] {
  if (state.removedPlayers.includes(playerId)) return [{ key: 'removed', type: 'game.removed', seats: [] }];
  if (!expectedPlayers(state).includes(playerId) || declines.all.includes(playerId)) return [];
  if (state.terms.rematchOf) return [{ key: 'rematch', type: 'game.rematch', seats: [] }];
  const host = hostIdOf(state);
  if (host) return [{ key: 'challenge', type: 'game.challenge', seats: [], about: host }];
  return [{ key: 'pairing', type: 'tournament.pairing', seats: [] }];
}

function everyOccasion(state: MatchState, channel: Audience, declines: Declines): Occasion[] {
  const heard = seatsHeard(state, channel);
  if (state.status === 'running') return whileRunning(state, heard);
  if (heard.length === 0)
    return hasEnded(state) || isGroups(channel) ? [] : fromOutside(state, channel, declines);
  const declined = refusals(state, heard, declines);
  if (!hasEnded(state)) return [...declined, ...expiry(state, heard)];
  // To a person, the refusal that called a game off says all.
  const isSaid =
    declined.length > 0 &&
    state.cancellation !== 'expired' &&
    channel.kind !== 'webhook' &&
    wants(channel, 'game.declined');
  return isSaid ? declined : [...declined, { key: 'ended', type: 'game.ended', seats: heard }];
}

export function occasionsFor(state: MatchState, channel: Audience, declines: Declines): Occasion[] {
  const wanted = everyOccasion(state, channel, declines).filter(({ type }) => wants(channel, type));
  // Two players of one game can share an app, whose webhook is then told of each.
  const whose = channel.forConsent ? ` for ${channel.forConsent}` : '';
  return wanted.map((occasion) => ({ ...occasion, key: occasion.key + whose }));
}

/** When a seat that is waited for runs out of time or, in an untimed game, can be nudged. */
export function deadlineOf(state: MatchState, index: number | null | undefined): number | null {
  const seat = typeof index === 'number' && waitingFor(state).includes(index) ? state.seats[index] : null;
  return seat ? bankEmptyAt(state, seat) : null;
}
