import { at, groupByScore } from '../lists.js';
import type { Ending } from '../ruleset.js';
import { scoreOf, scores, targetOf } from './collection.js';
import { runEffect } from './effects/run.js';
import { MAX_EVENTS, MAX_TURNS } from './limits.js';
import { hasLeft, seatsFrom, type State } from './state.js';
import type { NinjitsuPlay } from './types.js';

function nextSeat(state: State): number {
  let seat = state.turn === 0 ? state.active : (state.active + 1) % state.seats.length;
  while (hasLeft(state, seat)) seat = (seat + 1) % state.seats.length;
  return seat;
}

function startTurn(play: NinjitsuPlay): void {
  const { state } = play;
  const seat = nextSeat(state);
  const data = { seat, turn: state.turn + 1 };
  if (at(state.seats, seat).skips > 0) {
    play.emit({ type: 'TurnSkipped', data });
    return;
  }
  play.emit({ type: 'TurnStarted', data });
  if (state.victory === 'claim') return;
  const score = scoreOf(state, seat);
  const target = targetOf(state, seat);
  if (score >= target) play.emit({ type: 'TargetReached', data: { seat, score, target } });
}

function ending(state: State): Ending {
  const { winner } = state;
  const others = seatsFrom(state, 0).filter((seat) => seat !== winner);
  const byScore = groupByScore(others, scores(state));
  return winner === null
    ? { reason: 'limit', standings: byScore }
    : { reason: 'target', standings: [[winner], ...byScore] };
}

export function advance(play: NinjitsuPlay): Ending | null {
  const { state } = play;
  while (state.question === null) {
    if (state.effects.length > 0) runEffect(play);
    else if (state.winner !== null || state.turn >= MAX_TURNS || play.eventCount >= MAX_EVENTS)
      return ending(state);
    else startTurn(play);
  }
  return null;
}
