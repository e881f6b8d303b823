export const BYE_POINTS = 1;

/** 1 for outranking the other, a half for an equal rank, and otherwise 0. */
export function shareAgainst(rank: number, other: number): number {
  return (Math.sign(other - rank) + 1) / 2;
}

/** For each seat, the share of the others that it outranks. So a table of any size gives half a point on average. */
export function pointsOf(ranks: readonly number[]): number[] {
  return ranks.map(
    (rank) => (ranks.reduce((sum, other) => sum + shareAgainst(rank, other), 0) - 0.5) / (ranks.length - 1),
  );
}

/** Thirds that are added in another order must still come out equal. */
export function rounded(points: number): number {
  return Math.round(points * 1e6) / 1e6;
}
