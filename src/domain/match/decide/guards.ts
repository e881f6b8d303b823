import type { Cause } from '../commands.js';
import { Refusal } from '../refusal.js';
import { hasEnded, type MatchState, seatOfPlayer, type SeatState } from '../state.js';
import type { MatchRules } from '../versions.js';
import type { Run } from './run.js';

export const HOST_SEAT = 0;

export function requireSender({ senders }: MatchRules, { by, playerId, command }: Cause): void {
  if (!senders[command.type]?.includes(by) || (by === 'player') !== (playerId !== undefined)) {
    throw new Refusal('not-allowed', `A ${command.type} command cannot come from ${by}.`);
  }
}

export function requireNotOver(match: MatchState): void {
  if (hasEnded(match)) throw new Refusal('game-over', `The game is ${match.status}.`);
}

export function requireOpen(match: MatchState): void {
  requireNotOver(match);
  if (match.status !== 'open')
    throw new Refusal('game-started', 'The game has started. A player can resign.');
}

export function requireRunning(match: MatchState): void {
  requireNotOver(match);
  if (match.status !== 'running') {
    throw new Refusal('game-not-started', 'The game has not started. Wait until its seats are filled.');
  }
}

export function requireSeatOf(match: MatchState, playerId: string | undefined): number {
  const seat = seatOfPlayer(match, playerId);
  if (seat === null) throw new Refusal('not-seated', 'You have no seat in this game.');
  return seat;
}

export function requireHost(run: Run): void {
  if (seatOfPlayer(run.match, run.cause.playerId) !== HOST_SEAT) {
    throw new Refusal('not-host', 'Only the host, in seat 0, can do this.');
  }
}

/** The seat, if somebody sits there and is still in the game. */
export function requireInGame(match: MatchState, index: number): SeatState {
  const seat = match.seats[index];
  if (!seat) throw new Refusal('seat-not-found', `Nobody sits in seat ${index}.`);
  if (seat.left) throw new Refusal('seat-has-left', `Seat ${index} has left the game.`);
  return seat;
}

/** A player acts only for their own seat. The other senders act for any. */
export function requireOwner(run: Run, index: number): void {
  if (run.cause.by === 'player' && requireSeatOf(run.match, run.cause.playerId) !== index) {
    throw new Refusal('not-seated', `Seat ${index} is not yours.`);
  }
}
