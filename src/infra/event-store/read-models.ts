import { bankEmptyAt, expiresAt, nextTimeout } from '../../domain/match/time-banks.js';
import type { ChainEvent } from '../../domain/match/events.js';
import {
  decisionNumber,
  hasEnded,
  type MatchState,
  seatOfPlayer,
  waitingFor,
} from '../../domain/match/state.js';
import type { BotLevel, Status } from '../../domain/match/terms.js';
import type { View } from '../../domain/match/view-schema.js';
import { isoTime } from '../../domain/time.js';

// The read models, as pure functions of a game's state: an append and a rebuild write the same rows.

/** How long the instance that committed has to make a bot's move before any other may take it up. */
export const BOT_GRACE_MS = 5000;
const HOUR_MS = 60 * 60 * 1000;

/** The open decisions, by seat. */
export type Waiting = Record<string, { n: number; deadline: string | null }>;

/** What lists show of a game. Moves do not change it. */
export interface Summary extends Pick<
  View,
  'arranged' | 'options' | 'clock' | 'createdAt' | 'rematchOf' | 'result' | 'cancellation'
> {
  seats: { playerId: string | null; bot: BotLevel | null; left: boolean }[];
}

export interface GameRow {
  game_id: string;
  version: number;
  head: string;
  status: Status;
  waiting: Waiting;
  updated_at: string;
  /** When the server next has something to do in this game. */
  due_at: string | null;
}

export interface WholeGameRow extends GameRow {
  ruleset: string;
  visibility: string;
  summary: Summary;
}

export interface PlayerRow {
  game_id: string;
  player_id: string;
  seat: number | null;
  active: boolean;
}

function dueAt(state: MatchState, waiting: readonly number[]): string | null {
  const botWaits = waiting.some((seat) => state.seats[seat]?.bot);
  const due = Math.min(
    botWaits ? state.at + BOT_GRACE_MS : Infinity,
    nextTimeout(state)?.at ?? Infinity,
    // Rounded up, so that most moves leave this indexed column as it is.
    Math.ceil((expiresAt(state) ?? Infinity) / HOUR_MS) * HOUR_MS,
  );
  return due === Infinity ? null : isoTime(due);
}

export function gameRow(state: MatchState): GameRow {
  const seats = waitingFor(state);
  const waiting: Waiting = {};
  for (const index of seats) {
    const seat = state.seats[index];
    const deadline = seat && state.terms.clock ? bankEmptyAt(state, seat) : null;
    waiting[index] = {
      n: decisionNumber(state, index),
      deadline: deadline === null ? null : isoTime(deadline),
    };
  }
  const { id, version, head, status } = state;
  return {
    game_id: id,
    version,
    head,
    status,
    waiting,
    updated_at: isoTime(state.at),
    due_at: dueAt(state, seats),
  };
}

export function wholeGameRow(state: MatchState): WholeGameRow {
  const { ruleset, visibility, deal, options, clock, rematchOf } = state.terms;
  const { createdAt, result, cancellation } = state;
  const seats = state.seats.map((seat) => ({
    playerId: seat?.playerId ?? null,
    bot: seat?.bot ?? null,
    left: seat?.left ?? false,
  }));
  const summary = {
    arranged: deal !== null,
    options,
    clock,
    createdAt,
    rematchOf,
    result,
    cancellation,
    seats,
  };
  return { ...gameRow(state), ruleset, visibility, summary };
}

/** A row for each seated player and, while the game is open, for each who has a seat kept. */
export function playerRows(state: MatchState): PlayerRow[] {
  const seated = state.seats.flatMap((seat, index) =>
    seat?.playerId ? [{ player_id: seat.playerId, seat: index, active: !seat.left && !hasEnded(state) }] : [],
  );
  const expected = (state.status === 'open' ? state.terms.reserved : [])
    .filter((id) => seatOfPlayer(state, id) === null && !state.removedPlayers.includes(id))
    .map((id) => ({ player_id: id, seat: null, active: false }));
  return [...seated, ...expected].map((row) => ({ game_id: state.id, ...row }));
}

const ROSTER_EVENTS: ReadonlySet<string> = new Set([
  'SeatTaken',
  'SeatFreed',
  'GameStarted',
  'SeatLeft',
  'GameFinished',
  'GameCancelled',
]);

/** Whether these events can change a game's summary or its player rows. */
export function changesRoster(events: readonly ChainEvent[]): boolean {
  return events.some((event) => ROSTER_EVENTS.has(event.type));
}
