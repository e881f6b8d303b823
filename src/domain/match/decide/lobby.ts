import { say } from '../../messages/message.js';
import type { Actor, CommandOf } from '../commands.js';
import type { Cancellation } from '../events.js';
import { Refusal } from '../refusal.js';
import { expectedPlayers, type MatchState, rulesetOf, seatOfPlayer, setupOf } from '../state.js';
import type { BotLevel } from '../terms.js';
import { seatingAt } from '../time-banks.js';
import { requirePlayable } from './create.js';
import {
  HOST_SEAT,
  requireHost,
  requireInGame,
  requireNotOver,
  requireOpen,
  requireSeatOf,
} from './guards.js';
import { playOn } from './playing.js';
import type { Run } from './run.js';
import { requireDue } from './timekeeping.js';

/** Bounds the events of a lobby that people keep joining and leaving. */
export const MAX_SEATINGS = 100;

function takenSeats(match: MatchState): number {
  return match.seats.filter((seat) => seat !== null).length;
}

function begin(run: Run): void {
  const seats = takenSeats(run.match);
  run.record({ type: 'GameStarted', data: { seats } });
  rulesetOf(run.match).start(run, setupOf(run.match.terms, seats));
  playOn(run);
}

function requireWelcome(match: MatchState, playerId: string): void {
  if (seatOfPlayer(match, playerId) !== null)
    throw new Refusal('already-seated', say('refusal.alreadySeated'));
  if (match.removedPlayers.includes(playerId)) {
    throw new Refusal('removed-by-host', say('refusal.removed'));
  }
  const expected = expectedPlayers(match);
  if (!expected.includes(playerId) && takenSeats(match) + expected.length >= match.seats.length) {
    throw new Refusal('game-full', say('refusal.seatsKept'));
  }
}

/** The last seat's entropy decides the deal, so it must come from a request and not from the server. */
function requireRematchBot(match: MatchState, bot: BotLevel | null): void {
  if (!bot || match.terms.rematchOf === null || takenSeats(match) + 1 >= match.seats.length) {
    throw new Refusal('not-allowed', say('refusal.rematchBot'));
  }
}

export function join(run: Run, { entropy, bot }: CommandOf<'join'>): void {
  const { match } = run;
  if (run.cause.by === 'rematch') requireRematchBot(match, bot);
  else if (bot) requireHost(run);
  requireNotOver(match);
  if (match.status !== 'open') throw new Refusal('game-full', say('refusal.full'));
  if (bot && match.terms.rated) throw new Refusal('not-allowed', say('refusal.ratedBot'));
  const playerId = bot ? null : (run.cause.playerId ?? null);
  if (playerId) requireWelcome(match, playerId);
  if (match.seatings >= MAX_SEATINGS) {
    throw new Refusal('too-many-changes', say('refusal.tooManySeatings', { count: MAX_SEATINGS }));
  }
  const { pairing, reserved } = match.terms;
  const seat = pairing && playerId ? reserved.indexOf(playerId) : match.seats.indexOf(null);
  run.record({ type: 'SeatTaken', data: { seat, playerId, bot, entropy } });
  if (!match.seats.includes(null)) begin(run);
}

/** The clock does it when the time to come is up. The tournament does it sooner, for a player who is out. */
export function seatAbsent(run: Run, { seat }: CommandOf<'seat-absent'>): void {
  const { match } = run;
  requireOpen(match);
  const playerId = match.terms.pairing && match.terms.reserved[seat];
  if (!playerId || match.seats[seat]) throw new Refusal('not-allowed', say('refusal.notAbsent', { seat }));
  if (run.cause.by === 'clock') requireDue(run, seatingAt(match), seat);
  run.record({ type: 'SeatTaken', data: { seat, playerId, bot: null, entropy: '', absent: true } });
  if (!match.seats.includes(null)) begin(run);
}

function cancellationBy(actor: Actor): Cancellation {
  if (actor === 'player') return 'host';
  if (actor === 'decline') return 'declined';
  if (actor === 'tournament') return 'tournament';
  return actor === 'erasure' ? 'host-erased' : 'operator';
}

export function freeSeat(run: Run, { seat }: CommandOf<'free-seat'>): void {
  const { by } = run.cause;
  if (run.match.terms.pairing) throw new Refusal('not-allowed', say('refusal.paired'));
  const removed = by !== 'player' || requireSeatOf(run.match, run.cause.playerId) !== seat;
  if (removed && by === 'player') requireHost(run);
  requireOpen(run.match);
  const { playerId } = requireInGame(run.match, seat);
  if (seat === HOST_SEAT) run.record({ type: 'GameCancelled', data: { reason: cancellationBy(by) } });
  else run.record({ type: 'SeatFreed', data: { seat, playerId, removed } });
}

export function startEarly(run: Run): void {
  requireHost(run);
  requireOpen(run.match);
  const ruleset = rulesetOf(run.match);
  const seats = takenSeats(run.match);
  if (seats < ruleset.seats.min) {
    throw new Refusal(
      'too-few-players',
      say('refusal.tooFewPlayers', { game: ruleset.name, count: ruleset.seats.min }),
    );
  }
  requirePlayable(ruleset.faults(setupOf(run.match.terms, seats)));
  begin(run);
}

export function cancel(run: Run): void {
  const { by } = run.cause;
  if (by === 'player') requireHost(run);
  if (by === 'operator' || by === 'tournament') requireNotOver(run.match);
  else requireOpen(run.match);
  run.record({ type: 'GameCancelled', data: { reason: cancellationBy(by) } });
}
