import { say } from '../../messages/message.js';
import type { Cause } from '../commands.js';
import { Refusal } from '../refusal.js';
import { hasEnded, type MatchState, seatOfPlayer, type SeatState } from '../state.js';
import type { MatchRules } from '../versions.js';
import type { Run } from './run.js';

export const HOST_SEAT = 0;

export function requireSender({ senders }: MatchRules, { by, playerId, command }: Cause): void {
  if (!senders[command.type]?.includes(by) || (by === 'player') !== (playerId !== undefined)) {
    throw new Refusal('not-allowed', say('refusal.sender', { command: command.type, by }));
  }
}

export function requireNotOver(match: MatchState): void {
  if (hasEnded(match)) throw new Refusal('game-over', say('refusal.over', { status: match.status }));
}

export function requireOpen(match: MatchState): void {
  requireNotOver(match);
  if (match.status !== 'open') throw new Refusal('game-started', say('refusal.started'));
}

export function requireRunning(match: MatchState): void {
  requireNotOver(match);
  if (match.status !== 'running') {
    throw new Refusal('game-not-started', say('refusal.notStarted'));
  }
}

export function requireSeatOf(match: MatchState, playerId: string | undefined): number {
  const seat = seatOfPlayer(match, playerId);
  if (seat === null) throw new Refusal('not-seated', say('refusal.notSeated'));
  return seat;
}

/** A tournament's game has no host. */
export function hostIdOf({ terms, seats }: MatchState): string | null {
  return terms.pairing ? null : (seats[HOST_SEAT]?.playerId ?? null);
}

export function requireHost(run: Run): void {
  if (hostIdOf(run.match) !== run.cause.playerId) {
    throw new Refusal('not-host', say('refusal.notHost'));
  }
}

/** The seat, if somebody sits there and is still in the game. */
export function requireInGame(match: MatchState, index: number): SeatState {
  const seat = match.seats[index];
  if (!seat) throw new Refusal('seat-not-found', say('refusal.emptySeat', { seat: index }));
  if (seat.left) throw new Refusal('seat-has-left', say('refusal.seatLeft', { seat: index }));
  return seat;
}

/** A player acts only for their own seat. The other senders act for any. */
export function requireOwner(run: Run, index: number): void {
  if (run.cause.by === 'player' && requireSeatOf(run.match, run.cause.playerId) !== index) {
    throw new Refusal('not-seated', say('refusal.notYourSeat', { seat: index }));
  }
}
