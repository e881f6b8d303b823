import { at, groupByScore } from '../lists.js';
import type { Ending } from '../ruleset.js';
import { announce, openAnnouncement, withoutCard } from './announcements.js';
import { sweepAttachments } from './attachments.js';
import { extraPlaysOf, isWinning, scoreOf, scores } from './collection.js';
import { runEffect } from './effects/run.js';
import { MAX_EVENTS, MAX_TURNS } from './limits.js';
import { settle, winIfAble } from './settle.js';
import { showWatchedHands } from './sight.js';
import { hasLeft, seatsFrom, type State } from './state.js';
import { listeners } from './triggers.js';
import type { NinjitsuPlay } from './types.js';

function nextSeat(state: State): number {
  const [first, second] = seatsFrom(state, state.regular);
  return (state.turn > 0 && first === state.regular ? second : undefined) ?? first ?? state.regular;
}

function startTurn(play: NinjitsuPlay): void {
  const { state } = play;
  const [extra] = state.extraTurns;
  const [seat, turn] = [extra ?? nextSeat(state), state.turn + 1];
  const data = extra === undefined ? { seat, turn } : { seat, turn, extra: true };
  if (at(state.seats, seat).skips > 0) {
    play.emit({ type: 'TurnSkipped', data });
    return;
  }
  play.emit({ type: 'TurnStarted', data });
  if (state.victory === 'claim' || !isWinning(state, seat, scoreOf(state, seat))) return;
  if (!announce(play, withoutCard(seat, 'win'))) winIfAble(play, seat);
}

/** Does the next thing that the turn still holds, now that no effect is in progress. False if there is none. */
function goOnWithTurn(play: NinjitsuPlay): boolean {
  const { state } = play;
  const {
    active: seat,
    phase,
    triggers: [trigger],
  } = state;
  if (trigger) play.emit({ type: 'AbilityTriggered', data: { ...trigger } });
  else if (phase === 'over' || hasLeft(state, seat)) return false;
  else if (phase === 'start') play.emit({ type: 'TurnResumed', data: { seat } });
  else if (state.extraPlays < extraPlaysOf(state, seat) && at(state.seats, seat).hand.length > 0)
    play.emit({ type: 'ExtraPlayOffered', data: { seat } });
  else if (listeners(state, { moment: 'turn-end', seat }).length > 0)
    play.emit({ type: 'TurnEnding', data: { seat } });
  else return false;
  return true;
}

function winnerOf(state: State): number | null {
  if (state.winner !== null || state.lost.length === 0) return state.winner;
  const [last, other] = seatsFrom(state, 0);
  return other === undefined ? (last ?? null) : null;
}

function ending(state: State, winner: number | null): Ending {
  const others = seatsFrom(state, 0).filter((seat) => seat !== winner);
  const behind = [...groupByScore(others, scores(state)), ...state.lost.toReversed().map((seat) => [seat])];
  return winner === null
    ? { reason: 'limit', standings: behind }
    : { reason: 'target', standings: [[winner], ...behind] };
}

function runUntilRest(play: NinjitsuPlay): Ending | null {
  const { state } = play;
  for (;;) {
    sweepAttachments(play);
    const winner = winnerOf(state);
    if (winner !== null) return ending(state, winner);
    const announcement = openAnnouncement(state);
    if (state.question !== null || (announcement && announcement.asked.length > 0)) return null;
    if (announcement) settle(play, announcement);
    else if (state.effects.length > 0) runEffect(play);
    else if (!state.traits.isFirstLanguage && goOnWithTurn(play)) continue;
    else if (state.turn >= MAX_TURNS || play.eventCount >= MAX_EVENTS) return ending(state, null);
    else startTurn(play);
  }
}

export function advance(play: NinjitsuPlay): Ending | null {
  const ended = runUntilRest(play);
  showWatchedHands(play);
  return ended;
}
