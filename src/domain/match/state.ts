import { findRuleset } from '../rules/catalogue.js';
import type { Move, Ruleset, Setup } from '../rules/ruleset.js';
import type { Cancellation, Departure } from './events.js';
import type { Result } from './result.js';
import type { BotLevel, Status, Terms } from './terms.js';

export interface SeatState {
  readonly playerId: string | null;
  readonly bot: BotLevel | null;
  readonly entropy: string;
  left: boolean;
  leftBecause: Departure | null;
  /** What the seat's bank held at the match's `at`. Below zero once its time has run out. */
  bankMs: number;
  timeoutsInARow: number;
  /** The time until which its bank stands still, or 0. */
  holidayUntil: number;
  order: object | null;
  orderChanges: number;
  /** The first event of the seat's last move of its own, or 0. */
  lastMoveSeq: number;
  /** The last event by which the server moved for it, or 0. */
  autoplayedSeq: number;
  /** How many moves of its own it has made, and for how long its clock has run in all. */
  moves: number;
  waitedMs: number;
  /** The last decision that could lapse, and how long it had been open at the match's `at`. */
  lapsing: { readonly n: number; readonly ms: number } | null;
}

/** A whole game, as plain data: the fold of its events. */
export interface MatchState {
  readonly id: string;
  readonly terms: Terms;
  readonly commitment: string;
  readonly createdAt: string;
  status: Status;
  version: number;
  head: string;
  /** When the last command was, in milliseconds since 1970. */
  at: number;
  /** The same, but for the commands that only stop clocks: holidays, and credit for outages. */
  playedAt: number;
  /** How long no player had done anything at `at`, holidays and outages aside. */
  idleMs: number;
  /** A null is a free seat. A game that has started has no free seats. */
  seats: (SeatState | null)[];
  seatings: number;
  removedPlayers: readonly string[];
  /** The seats that have left, in the order in which they did. Those that left together are one group. */
  departures: readonly (readonly number[])[];
  nextStream: number;
  /** The ruleset's own state, which says where the cards are. It is null before the start. */
  position: object | null;
  result: Result | null;
  cancellation: Cancellation | null;
}

export function rulesetOf({ terms }: Pick<MatchState, 'terms'>): Ruleset {
  const ruleset = findRuleset(terms.ruleset, terms.rulesVersion);
  if (!ruleset) throw new Error(`Version ${terms.rulesVersion} of ${terms.ruleset} needs a newer Makimono.`);
  return ruleset;
}

export function setupOf({ options, decks, deal }: Terms, seats: number): Setup {
  return { seats, options, decks, deal };
}

function cloneSeat(seat: SeatState): SeatState {
  return {
    playerId: seat.playerId,
    bot: seat.bot,
    entropy: seat.entropy,
    left: seat.left,
    leftBecause: seat.leftBecause,
    bankMs: seat.bankMs,
    timeoutsInARow: seat.timeoutsInARow,
    holidayUntil: seat.holidayUntil,
    order: seat.order,
    orderChanges: seat.orderChanges,
    lastMoveSeq: seat.lastMoveSeq,
    autoplayedSeq: seat.autoplayedSeq,
    moves: seat.moves,
    waitedMs: seat.waitedMs,
    lapsing: seat.lapsing,
  };
}

/** It names every field, because V8 gives a spread copy of a copy a new shape, which slows all code that reads it. */
export function cloneMatch(state: MatchState): MatchState {
  return {
    id: state.id,
    terms: state.terms,
    commitment: state.commitment,
    createdAt: state.createdAt,
    status: state.status,
    version: state.version,
    head: state.head,
    at: state.at,
    playedAt: state.playedAt,
    idleMs: state.idleMs,
    seats: state.seats.map((seat) => seat && cloneSeat(seat)),
    seatings: state.seatings,
    removedPlayers: state.removedPlayers,
    departures: state.departures,
    nextStream: state.nextStream,
    position: state.position && rulesetOf(state).clone(state.position),
    result: state.result,
    cancellation: state.cancellation,
  };
}

export function hasEnded({ status }: Pick<MatchState, 'status'>): boolean {
  return status === 'finished' || status === 'cancelled';
}

export function seatOfPlayer(state: MatchState, playerId: string | null | undefined): number | null {
  const seat = playerId ? state.seats.findIndex((taken) => taken?.playerId === playerId) : -1;
  return seat < 0 ? null : seat;
}

export function playerIdsOf(state: MatchState): string[] {
  const ids: string[] = [];
  for (const seat of state.seats) if (seat?.playerId) ids.push(seat.playerId);
  return ids;
}

/** Those for whom a seat is kept, and who have yet to take it. */
export function expectedPlayers(state: MatchState): string[] {
  if (state.status !== 'open') return [];
  return state.terms.reserved.filter(
    (id) => seatOfPlayer(state, id) === null && !state.removedPlayers.includes(id),
  );
}

export function leaversOf(state: MatchState): number[] {
  return state.departures.flat();
}

export function waitingFor(state: MatchState): number[] {
  return state.status === 'running' && state.position ? rulesetOf(state).waitingFor(state.position) : [];
}

/** The `n` of the seat's open decision, or of its last one. */
export function decisionNumber(state: MatchState, seat: number): number {
  return state.position ? rulesetOf(state).decisionsPut(state.position, seat) : 0;
}

/** The move by which a waiting seat's decision lapses, if it is one that does. */
export function lapseMove(state: MatchState, seat: number): Move | null {
  const ruleset = rulesetOf(state);
  return state.position && ruleset.lapseMove ? ruleset.lapseMove(state.position, seat) : null;
}
