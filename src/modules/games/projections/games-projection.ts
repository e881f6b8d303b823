import { decisionNumber, hasEnded, type MatchState, waitingFor } from '../../../domain/match/state.js';
import type { BotLevel, Pairing, Status, Visibility } from '../../../domain/match/terms.js';
import {
  bankEmptyAt,
  expiresAt,
  hasDeadline,
  nextTimeout,
  seatingAt,
} from '../../../domain/match/time-banks.js';
import { matchRulesOf } from '../../../domain/match/versions.js';
import type { View } from '../../../domain/match/view-schema.js';
import { DAY_MS, HOUR_MS, isoTime } from '../../../domain/time.js';
import type { InlineProjection } from '../../../infra/event-store/projection.js';

/** How long the instance that committed has to make a bot's move before any other may take it up. */
export const BOT_GRACE_MS = 5000;

/** The open decisions, by seat. */
export type Waiting = Record<string, { n: number; deadline: string | null }>;

/** What lists show of a game. An optional field is there only if it has something to say. */
export interface Summary extends Pick<
  View,
  'arranged' | 'options' | 'clock' | 'createdAt' | 'rematchOf' | 'result' | 'cancellation'
> {
  seats: { playerId: string | null; bot: BotLevel | null; left: boolean }[];
  rated?: true;
  pairing?: Pairing;
  /** If it is not the row's `updated_at`. */
  playedAt?: string;
  /** While it is open, the guests whom the host has removed. */
  removed?: readonly string[];
  /** Once it has been played, by seat. */
  conduct?: { moves: number; waitedMs: number; forfeited: boolean }[];
}

export interface GameRow {
  game_id: string;
  version: number;
  ruleset: string;
  visibility: Visibility;
  summary: Summary;
  status: Status;
  waiting: Waiting;
  updated_at: string;
  /** When the server next has something to do in this game. */
  due_at: string | null;
}

function dueAt(state: MatchState, waiting: readonly number[]): string | null {
  const botWaits = waiting.some((seat) => state.seats[seat]?.bot);
  const expiry = expiresAt(state) ?? Infinity;
  const due = Math.min(
    botWaits ? state.at + BOT_GRACE_MS : Infinity,
    nextTimeout(state)?.at ?? Infinity,
    seatingAt(state) ?? Infinity,
    // Rounded up, so that most moves leave this indexed column as it is. A short lobby's end is kept exactly.
    expiry - state.at < DAY_MS && matchRulesOf(state).shortLobbies
      ? expiry
      : Math.ceil(expiry / HOUR_MS) * HOUR_MS,
  );
  return due === Infinity ? null : isoTime(due);
}

function waitingOf(state: MatchState, seats: readonly number[]): Waiting {
  const waiting: Waiting = {};
  for (const index of seats) {
    const seat = state.seats[index];
    const deadline = seat && hasDeadline(state, index) ? bankEmptyAt(state, seat) : null;
    waiting[index] = {
      n: decisionNumber(state, index),
      deadline: deadline === null ? null : isoTime(deadline),
    };
  }
  return waiting;
}

function summaryOf(state: MatchState): Summary {
  const { deal, options, clock, rematchOf, rated, pairing } = state.terms;
  const { createdAt, result, cancellation } = state;
  const seats = state.seats.map((seat) => ({
    playerId: seat?.playerId ?? null,
    bot: seat?.bot ?? null,
    left: seat?.left ?? false,
  }));
  const summary: Summary = {
    arranged: deal !== null,
    options,
    clock,
    createdAt,
    rematchOf,
    result,
    cancellation,
    seats,
  };
  if (rated) summary.rated = true;
  if (pairing) summary.pairing = pairing;
  if (state.playedAt !== state.at) summary.playedAt = isoTime(state.playedAt);
  if (state.status === 'open' && state.removedPlayers.length > 0) summary.removed = state.removedPlayers;
  if (hasEnded(state) && state.position) {
    summary.conduct = state.seats.map((seat) => ({
      moves: seat?.moves ?? 0,
      waitedMs: seat?.waitedMs ?? 0,
      forfeited: seat?.leftBecause === 'forfeited',
    }));
  }
  return summary;
}

function gameRow(state: MatchState): GameRow {
  const seats = waitingFor(state);
  return {
    game_id: state.id,
    version: state.version,
    ruleset: state.terms.ruleset,
    visibility: state.terms.visibility,
    status: state.status,
    waiting: waitingOf(state, seats),
    summary: summaryOf(state),
    updated_at: isoTime(state.at),
    due_at: dueAt(state, seats),
  };
}

const LATER_FIELDS = ['playedAt', 'removed', 'conduct'];

/** A row that release 1.0 wrote lacks some fields until it is written again, and is not wrong for that. */
export function asStoredIn({ summary: stored }: GameRow, derived: GameRow | undefined): object | undefined {
  if (!derived) return undefined;
  const fields = Object.entries(derived.summary).filter(
    ([field]) => field in stored || !LATER_FIELDS.includes(field),
  );
  return { ...derived, summary: Object.fromEntries(fields) };
}

/** What lists show of each game, who it waits for, and when the server has to act in it. */
export const gamesProjection: InlineProjection<GameRow> = {
  kind: 'inline',
  name: 'games',
  wants: 'all',
  table: 'games',
  key: [],
  columns: ['version', 'ruleset', 'visibility', 'status', 'waiting', 'summary', 'updated_at', 'due_at'],
  rowsOf: (state) => [gameRow(state)],
};
