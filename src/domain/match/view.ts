import type { Viewer } from '../rules/ruleset.js';
import { isoTime } from '../time.js';
import type { MatchNames } from './names.js';
import { decisionNumber, type MatchState, rulesetOf, waitingFor } from './state.js';
import { bankEmptyAt, expiresAt, hasDeadline } from './time-banks.js';
import type { LegalMove, Occupant, SeatView, View } from './view-schema.js';

export interface ViewOptions {
  /** The game's invite, which is shown only to those who may see it. */
  readonly invite?: string;
  /** It is kept outside the chain. */
  readonly title?: string | null;
  /** The state is in the middle of a command, where nobody is waited for. */
  readonly midCommand?: boolean;
}

export function occupantOf(state: MatchState, index: number, names: MatchNames): Occupant {
  const seat = state.seats[index];
  return seat
    ? { playerId: seat.playerId, name: names.speech.text(names.seat(index)), bot: seat.bot, left: seat.left }
    : { playerId: null, name: null, bot: null, left: false };
}

function timeOrNull(ms: number | null): string | null {
  return ms === null ? null : isoTime(ms);
}

function seatView(state: MatchState, index: number, waiting: boolean, names: MatchNames): SeatView {
  const seat = state.seats[index];
  const timed = state.terms.clock !== null;
  const emptyAt = seat && waiting ? timeOrNull(bankEmptyAt(state, seat)) : null;
  const isDeadline = emptyAt !== null && hasDeadline(state, index);
  const { playerId, name, bot, left } = occupantOf(state, index, names);
  return {
    playerId,
    name,
    bot,
    left,
    deadline: isDeadline ? emptyAt : null,
    bankSeconds: timed && seat?.bot === null ? Math.max(0, Math.floor(seat.bankMs / 1000)) : null,
    nudgeAt: isDeadline ? null : emptyAt,
    holidayUntil: seat && seat.holidayUntil > state.at ? isoTime(seat.holidayUntil) : null,
    timeoutsInARow: seat?.timeoutsInARow ? seat.timeoutsInARow : undefined,
    leftBecause: seat?.leftBecause ?? undefined,
  };
}

function legalMoves(state: MatchState, position: object, seat: number, names: MatchNames): LegalMove[] {
  const ruleset = rulesetOf(state);
  const n = decisionNumber(state, seat);
  const { speech } = names;
  return ruleset.legalMoves(position, seat).map((move) => {
    const said = ruleset.label(position, seat, move, names);
    const legal: LegalMove = Object.assign({}, move, { n, label: speech.text(said) });
    return speech.showsMessages ? { ...legal, message: speech.message(said) } : legal;
  });
}

export function promptOf(
  state: MatchState,
  position: object,
  seat: number,
  names: MatchNames,
): NonNullable<View['prompt']> {
  const { text, card } = rulesetOf(state).prompt(position, seat, names);
  return Object.assign(names.speech.told(text), { card });
}

export const OWN_FIELDS = {
  table: true,
  you: true,
  invite: true,
  prompt: true,
  legalMoves: true,
  standingOrder: true,
} as const;

type OwnField = keyof typeof OWN_FIELDS;

/** The part of a view that is the same for every viewer. */
export function sharedView(
  state: MatchState,
  names: MatchNames,
  waiting: number[],
  title: string | null,
): Omit<View, OwnField> {
  const { terms } = state;
  return {
    id: state.id,
    ruleset: terms.ruleset,
    rulesVersion: terms.rulesVersion,
    matchVersion: terms.matchVersion,
    commitment: state.commitment,
    arranged: terms.deal !== null,
    visibility: terms.visibility,
    options: terms.options,
    clock: terms.clock,
    reserved: terms.reserved,
    rematchOf: terms.rematchOf,
    title,
    rated: terms.rated ?? false,
    holidays: terms.holidays ?? true,
    pairing: terms.pairing ?? null,
    createdAt: state.createdAt,
    status: state.status,
    version: state.version,
    head: state.head,
    updatedAt: isoTime(state.at),
    expiresAt: timeOrNull(expiresAt(state)),
    waitingFor: waiting,
    seats: state.seats.map((_seat, index) => seatView(state, index, waiting.includes(index), names)),
    result: state.result,
    cancellation: state.cancellation,
  };
}

/** The part of a view that depends on the viewer. */
export function ownView(
  state: MatchState,
  viewer: Viewer,
  names: MatchNames,
  waiting: readonly number[],
  invite?: string,
): Pick<View, OwnField> {
  const { position } = state;
  const ruleset = rulesetOf(state);
  const you = typeof viewer === 'number' ? viewer : null;
  const asked = position !== null && you !== null && waiting.includes(you);
  return {
    table: position && ruleset.view(position, viewer, names.speech),
    you,
    invite: you !== null && state.status === 'open' ? (invite ?? null) : null,
    prompt: asked ? promptOf(state, position, you, names) : null,
    legalMoves: asked ? legalMoves(state, position, you, names) : [],
    standingOrder: you === null ? null : (state.seats[you]?.order ?? null),
  };
}

/** It depends on the events and the names alone, never on the time of asking. */
export function viewOf(
  state: MatchState,
  viewer: Viewer,
  names: MatchNames,
  { invite, title = null, midCommand }: ViewOptions = {},
): View {
  const waiting = midCommand ? [] : waitingFor(state);
  return Object.assign(
    sharedView(state, names, waiting, title),
    ownView(state, viewer, names, waiting, invite),
  );
}
