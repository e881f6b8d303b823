import type { Viewer } from '../rules/ruleset.js';
import type { MatchNames } from './names.js';
import type { MatchState } from './state.js';
import type { Terms } from './terms.js';
import type { SeatView } from './view-schema.js';
import { changingView, fixedView, ownView } from './view.js';

// Every move sends a view to every seat, and `JSON.stringify` of whole views would cost more than
// the move. These write the same fields as `viewOf`, without braces. Tests hold the two equal.

/** Each game has a `Terms` object of its own, which all its states share. */
const fixedFields = new WeakMap<Terms, string>();

function fieldsOf(value: object): string {
  return JSON.stringify(value).slice(1, -1);
}

function json(value: unknown): string {
  return value === null ? 'null' : JSON.stringify(value);
}

/** Only for what the server made and needs no escapes: ids, times and fixed words. */
function quoted(word: string | null): string {
  return word === null ? 'null' : `"${word}"`;
}

function seatJson({
  playerId,
  name,
  bot,
  left,
  deadline,
  bankSeconds,
  nudgeAt,
  holidayUntil,
}: SeatView): string {
  return `{"playerId":${quoted(playerId)},"name":${json(name)},"bot":${quoted(bot)},"left":${left},"deadline":${quoted(deadline)},"bankSeconds":${bankSeconds},"nudgeAt":${quoted(nudgeAt)},"holidayUntil":${quoted(holidayUntil)}}`;
}

/** The fields that are the same for every viewer. */
export function commonFields(state: MatchState, names: MatchNames, waiting: number[]): string {
  let fixed = fixedFields.get(state.terms);
  if (fixed === undefined) fixedFields.set(state.terms, (fixed = fieldsOf(fixedView(state))));
  const now = changingView(state, names, waiting);
  let seats = '';
  for (const seat of now.seats) seats = seats === '' ? seatJson(seat) : `${seats},${seatJson(seat)}`;
  return `${fixed},"status":"${now.status}","version":${now.version},"head":"${now.head}","updatedAt":"${now.updatedAt}","expiresAt":${quoted(now.expiresAt)},"waitingFor":[${now.waitingFor.join()}],"seats":[${seats}],"result":${json(now.result)},"cancellation":${quoted(now.cancellation)}`;
}

/** The fields that depend on the viewer, apart from the table. */
export function ownFields(
  state: MatchState,
  viewer: Viewer,
  names: MatchNames,
  waiting: readonly number[],
  invite: string,
): string {
  const own = ownView(state, viewer, names, waiting, invite);
  const moves = own.legalMoves.length === 0 ? '[]' : json(own.legalMoves);
  return `"you":${own.you},"invite":${json(own.invite)},"prompt":${json(own.prompt)},"legalMoves":${moves},"standingOrder":${json(own.standingOrder)}`;
}
