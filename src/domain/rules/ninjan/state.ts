import { range } from '../lists.js';
import { PILES, type Card, type Suit } from './cards.js';
import type { Bout, NinjanEvent, NinjanMove, NinjanOrder, NinjanTable, Tiebreak } from './schemas.js';

export interface SeatState {
  hand: Card[];
  pick: Card | null;
  captured: Card[];
  score: number;
  throw: Suit | null;
  left: boolean;
  /** What it took out of the game that nobody else had seen. */
  withdrawnUnseen: Card[];
  /** The last of those was its pick. */
  leftWithHiddenPick: boolean;
  /** The revealed pick that it took out of the game. */
  withdrawnPick: Card | null;
  /** The decisions put to it that are no longer open. */
  decided: number;
}

export interface NinjanState {
  round: number;
  phase: NinjanTable['phase'];
  /** Whether the picks lie face up. The phase cannot say, since a game can end with them either way. */
  revealed: boolean;
  piles: Card[][];
  order: number[];
  seats: SeatState[];
  tiebreak: Tiebreak | null;
}

export interface NinjanTypes {
  options: Record<string, never>;
  deck: never;
  state: NinjanState;
  move: NinjanMove;
  event: NinjanEvent;
  seen: NinjanEvent;
  table: NinjanTable;
  order: NinjanOrder;
}

export function initial({ seats }: { readonly seats: number }): NinjanState {
  return {
    round: 1,
    phase: 'pick',
    revealed: false,
    piles: range(PILES).map(() => []),
    order: [],
    seats: range(seats).map(() => ({
      hand: [],
      pick: null,
      captured: [],
      score: 0,
      throw: null,
      left: false,
      withdrawnUnseen: [],
      leftWithHiddenPick: false,
      withdrawnPick: null,
      decided: 0,
    })),
    tiebreak: null,
  };
}

export function cloneBout({ number, throws, eliminated }: Bout): Bout {
  return { number, throws: throws.map(({ seat, suit }) => ({ seat, suit })), eliminated: [...eliminated] };
}

export function cloneTiebreak(tiebreak: Tiebreak | null): Tiebreak | null {
  if (tiebreak === null) return null;
  const { seats, contenders, bouts } = tiebreak;
  return { seats: [...seats], contenders: [...contenders], bouts: bouts.map(cloneBout) };
}

/** Field by field, in the order of `initial`, so that every state has one shape for V8. */
export function clone(state: NinjanState): NinjanState {
  return {
    round: state.round,
    phase: state.phase,
    revealed: state.revealed,
    piles: state.piles.map((pile) => pile.slice()),
    order: state.order.slice(),
    seats: state.seats.map((seat) => ({
      hand: seat.hand.slice(),
      pick: seat.pick,
      captured: seat.captured.slice(),
      score: seat.score,
      throw: seat.throw,
      left: seat.left,
      withdrawnUnseen: seat.withdrawnUnseen.slice(),
      leftWithHiddenPick: seat.leftWithHiddenPick,
      withdrawnPick: seat.withdrawnPick,
      decided: seat.decided,
    })),
    tiebreak: cloneTiebreak(state.tiebreak),
  };
}

export function activeSeats(state: NinjanState): number[] {
  return range(state.seats.length).filter((seat) => state.seats[seat]?.left === false);
}

export function scores(state: NinjanState): number[] {
  return state.seats.map((seat) => seat.score);
}
