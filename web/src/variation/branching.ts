import type { Replay } from '../api/types.js';

/** Where a variation leaves the game, and the seats that could move there. */
export interface Branching {
  readonly seq: number;
  /** The first is the one to play unless the viewer chooses another. */
  readonly seats: readonly [number, ...number[]];
}

/**
 * The decision that is open at event `seq`, or else the one that led to it. Through a seat's eyes only its own
 * count, since playing another would show that one's cards.
 */
export function branchingAt({ frames, you }: Replay, seq: number): Branching | undefined {
  const open = frames.filter(({ table, waitingFor }) =>
    you === null ? table && waitingFor.length > 0 : waitingFor.includes(you),
  );
  const frame = open.findLast((each) => each.seq <= seq) ?? open[0];
  if (!frame) return undefined;
  const data = frames[frame.seq]?.event.data;
  const mover = data && 'seat' in data ? data.seat : undefined;
  const waiting = frame.waitingFor.filter((seat) => you === null || seat === you);
  const [first, ...others] = waiting.toSorted((a, b) => Number(b === mover) - Number(a === mover));
  return first === undefined ? undefined : { seq: frame.seq, seats: [first, ...others] };
}
