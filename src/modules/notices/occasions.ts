import { bankEmptyAt } from '../../domain/match/time-banks.js';
import { decisionNumber, hasEnded, type MatchState, waitingFor } from '../../domain/match/state.js';
import { DAY_MS, MINUTE_MS } from '../../domain/time.js';
import type { Audience } from './audiences.js';
import type { GameNotice } from './notice.js';

// What there is to tell a channel, from public facts alone.

/** With less time than this, the player is at the table or a warning is too late. */
const SHORTEST_WARNED_MS = 10 * MINUTE_MS;

/** Something that is true of a game now. A channel is told each `key` once. */
export interface Occasion {
  readonly key: string;
  readonly type: GameNotice;
  /** Whom it concerns. */
  readonly seats: readonly number[];
}

export interface PlannedNotice extends Pick<Occasion, 'key' | 'type'> {
  readonly leadMs: number;
}

function seatsHeard(state: MatchState, { groupGame, playerId }: Audience): number[] {
  return state.seats.flatMap((seat, index) =>
    seat?.playerId && (groupGame !== null || seat.playerId === playerId) ? [index] : [],
  );
}

function whileRunning(state: MatchState, heard: readonly number[]): Occasion[] {
  const playing = heard.filter((seat) => !state.seats[seat]?.left);
  const waited = waitingFor(state).filter((seat) => heard.includes(seat));
  // It grows with each new decision, and stays the same while simultaneous ones are answered.
  const decisions = heard.reduce((sum, seat) => sum + decisionNumber(state, seat), 0);
  const occasions: Occasion[] = [
    { key: 'started', type: 'game.started', seats: playing },
    { key: `turn ${decisions}`, type: 'game.turn', seats: waited },
  ];
  for (const seat of waited) {
    occasions.push({
      key: `deadline ${seat} ${decisionNumber(state, seat)}`,
      type: 'game.deadline',
      seats: [seat],
    });
  }
  return occasions.filter(({ seats }) => seats.length > 0);
}

function everyOccasion(state: MatchState, channel: Audience): Occasion[] {
  const heard = seatsHeard(state, channel);
  if (state.status === 'running') return whileRunning(state, heard);
  if (hasEnded(state)) return heard.length > 0 ? [{ key: 'ended', type: 'game.ended', seats: heard }] : [];
  const { rematchOf, reserved } = state.terms;
  const expected = reserved.includes(channel.playerId) && !state.removedPlayers.includes(channel.playerId);
  return rematchOf && expected && heard.length === 0
    ? [{ key: 'rematch', type: 'game.rematch', seats: [] }]
    : [];
}

export function occasionsFor(state: MatchState, channel: Audience): Occasion[] {
  if (channel.disabledReason) return [];
  const wanted = everyOccasion(state, channel).filter(({ type }) => channel.notices.includes(type));
  // Two players of one game can share an app, whose webhook is then told of each.
  const whose = channel.forConsent ? ` for ${channel.forConsent}` : '';
  return wanted.map((occasion) => ({ ...occasion, key: occasion.key + whose }));
}

/** When a seat that is waited for runs out of time or, in an untimed game, can be nudged. */
export function deadlineOf(state: MatchState, index: number | undefined): number | null {
  const seat = index !== undefined && waitingFor(state).includes(index) ? state.seats[index] : null;
  return seat ? bankEmptyAt(state, seat) : null;
}

/** The notices to queue. The start is told only if it is among the events that are being announced. */
export function noticesToQueue(state: MatchState, channel: Audience, justStarted: boolean): PlannedNotice[] {
  const planned = occasionsFor(state, channel).flatMap(
    ({ key, type, seats: [seat = 0] }): PlannedNotice[] => {
      if (type !== 'game.deadline')
        return type !== 'game.started' || justStarted ? [{ key, type, leadMs: 0 }] : [];
      const bankMs = state.seats[seat]?.bankMs ?? 0;
      return bankMs < SHORTEST_WARNED_MS
        ? []
        : [{ key, type, leadMs: Math.min(DAY_MS, Math.round(bankMs / 4)) }];
    },
  );
  const [start, turn, ...rest] = planned;
  // A program gets both. A person gets one message that says both.
  const merged = channel.kind !== 'webhook' && start?.type === 'game.started' && turn?.type === 'game.turn';
  return merged ? [{ ...turn, type: start.type }, ...rest] : planned;
}
