import { at } from '../lists.js';
import { ROUNDS } from './cards.js';
import { decisionsPut, waitingFor } from './moves.js';
import type { NinjanEvent } from './schemas.js';
import { cloneBout, type NinjanState } from './state.js';

export function evolve(state: NinjanState, { type, data }: NinjanEvent): void {
  switch (type) {
    case 'CardsDealt':
      state.piles = data.piles.map((card) => [card]);
      for (const { seat, cards } of data.hands) at(state.seats, seat).hand = [...stored(cards)];
      return;
    case 'CardPicked': {
      const own = at(state.seats, data.seat);
      own.pick = stored(data.card);
      own.hand = own.hand.filter((card) => card !== data.card);
      if (!data.forced) own.decided++;
      return;
    }
    case 'PicksRevealed':
      state.phase = 'place';
      state.revealed = true;
      state.order = data.picks.map(({ seat }) => seat);
      return;
    case 'PileCaptured': {
      const own = at(state.seats, data.seat);
      own.captured.push(...data.captured);
      own.score += data.points;
      if (!data.forced) own.decided++;
      state.piles[data.pile] = [data.card];
      return leaveOrder(state, data.seat);
    }
    case 'CardStacked':
      at(state.seats, data.seat).decided++;
      at(state.piles, data.pile).push(data.card);
      return leaveOrder(state, data.seat);
    case 'TiebreakStarted':
      state.phase = 'tiebreak';
      state.tiebreak = { seats: [...data.seats], contenders: [...data.seats], bouts: [] };
      return;
    case 'SuitThrown': {
      const own = at(state.seats, data.seat);
      own.throw = stored(data.suit);
      own.decided++;
      return;
    }
    case 'ThrowsRevealed':
      for (const own of state.seats) own.throw = null;
      state.tiebreak?.bouts.push(cloneBout(data));
      return dropContenders(state, data.eliminated);
    case 'HandWithdrawn':
      return withdraw(state, data.seat);
  }
}

export function close(state: NinjanState): void {
  for (const seat of waitingFor(state)) at(state.seats, seat).decided++;
  state.phase = 'over';
  state.order = [];
}

function stored<Value>(hidden: Value | undefined): Value {
  if (hidden === undefined) throw new TypeError('A redacted event cannot be folded.');
  return hidden;
}

/** Placing the last card ends the round here, so that no event is needed to begin the next. */
function leaveOrder(state: NinjanState, seat: number): void {
  at(state.seats, seat).pick = null;
  state.order = state.order.filter((other) => other !== seat);
  if (state.phase !== 'place' || state.order.length > 0 || state.round === ROUNDS) return;
  state.round++;
  state.phase = 'pick';
  state.revealed = false;
}

function dropContenders({ tiebreak }: NinjanState, seats: readonly number[]): void {
  if (tiebreak !== null) tiebreak.contenders = tiebreak.contenders.filter((seat) => !seats.includes(seat));
}

function withdraw(state: NinjanState, seat: number): void {
  const own = at(state.seats, seat);
  own.decided = decisionsPut(state, seat);
  own.left = true;
  own.withdrawnUnseen = own.hand;
  if (state.revealed) own.withdrawnPick = own.pick;
  else if (own.pick !== null) own.withdrawnUnseen.push(own.pick);
  own.leftWithHiddenPick = !state.revealed && own.pick !== null;
  own.hand = [];
  own.throw = null;
  dropContenders(state, [seat]);
  leaveOrder(state, seat);
}
