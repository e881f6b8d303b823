import { at, groupByScore } from '../lists.js';
import type { Ending, Play } from '../ruleset.js';
import { MAX_BOUTS, ROUNDS, victimOf } from './cards.js';
import { makeMove } from './decide.js';
import { isAsked, possibleMoves } from './moves.js';
import { inPlacingOrder } from './placing-order.js';
import type { RevealedPick, Tiebreak } from './schemas.js';
import { activeSeats, scores, type NinjanState, type NinjanTypes } from './state.js';

type NinjanPlay = Play<NinjanTypes>;

export function advance(play: NinjanPlay): Ending | null {
  const { state } = play;
  for (;;) {
    if (state.tiebreak !== null) return advanceTiebreak(play, state.tiebreak);
    if (state.phase === 'pick') {
      if (state.round === ROUNDS) for (const seat of activeSeats(state)) force(play, seat);
      if (!revealPicks(play)) return null;
    }
    const next = state.order[0];
    if (next === undefined) return finishRounds(play);
    if (isAsked(state, next)) return null;
    force(play, next);
  }
}

function force(play: NinjanPlay, seat: number): void {
  makeMove(play, seat, at(possibleMoves(play.state, seat), 0), true);
}

function revealPicks(play: NinjanPlay): boolean {
  const picks: RevealedPick[] = [];
  for (const [seat, { left, pick }] of play.state.seats.entries()) {
    if (pick !== null) picks.push({ seat, card: pick });
    else if (!left) return false;
  }
  play.emit({ type: 'PicksRevealed', data: { round: play.state.round, picks: inPlacingOrder(picks) } });
  return true;
}

function finishRounds(play: NinjanPlay): Ending | null {
  const standings = groupByScore(activeSeats(play.state), scores(play.state));
  const leaders = at(standings, 0);
  if (leaders.length === 1) return { reason: 'score', standings };
  const { score } = at(play.state.seats, at(leaders, 0));
  play.emit({ type: 'TiebreakStarted', data: { seats: leaders, score } });
  return null;
}

function advanceTiebreak(play: NinjanPlay, tiebreak: Tiebreak): Ending | null {
  if (tiebreak.contenders.length > 1) revealThrows(play, tiebreak);
  const isOver = tiebreak.contenders.length === 1 || tiebreak.bouts.length === MAX_BOUTS;
  return isOver ? { reason: 'tiebreak', standings: standingsAfter(play.state, tiebreak) } : null;
}

function revealThrows(play: NinjanPlay, { contenders, bouts }: Tiebreak): void {
  const throws = contenders.flatMap((seat) => {
    const suit = at(play.state.seats, seat).throw;
    return suit === null ? [] : [{ seat, suit }];
  });
  if (throws.length < contenders.length) return;
  const shown = new Set(throws.map(({ suit }) => suit));
  const beaten = shown.size === 2 ? [...shown].map(victimOf) : [];
  const eliminated = throws.filter(({ suit }) => beaten.includes(suit)).map(({ seat }) => seat);
  play.emit({ type: 'ThrowsRevealed', data: { number: bouts.length + 1, throws, eliminated } });
}

/** Seats that dropped out of the tie-break have the top score too, so they share the next rank. */
function standingsAfter(state: NinjanState, { contenders }: Tiebreak): number[][] {
  const others = activeSeats(state).filter((seat) => !contenders.includes(seat));
  return [[...contenders], ...groupByScore(others, scores(state))];
}
