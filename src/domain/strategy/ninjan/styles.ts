import type { Rng } from '../rng.js';
import type { Hand, Piles } from './board.js';
import { casualPick, greedyPick } from './picking.js';
import type { PickWeights } from './weights.js';

/** A way in which a rival might be picking. */
export interface Style {
  readonly favourite: (piles: Piles, hand: Hand, weights: PickWeights) => number;
  /** How often it picks any card instead. */
  readonly whim: number;
}

export const STYLES: readonly Style[] = [
  { favourite: greedyPick, whim: 1 },
  { favourite: greedyPick, whim: 0.05 },
  { favourite: casualPick, whim: 0.05 },
  { favourite: casualPick, whim: 0.4 },
];

export function pickIn(style: Style, piles: Piles, hand: Hand, weights: PickWeights, rng: Rng): number {
  const roll = rng.fraction() / style.whim;
  return roll < 1 ? hand.card(Math.floor(roll * hand.size)) : style.favourite(piles, hand, weights);
}

export function chanceOfPick(
  style: Style,
  piles: Piles,
  hand: Hand,
  weights: PickWeights,
  card: number,
): number {
  const isFavourite = style.whim < 1 && style.favourite(piles, hand, weights) === card;
  return style.whim / hand.size + (isFavourite ? 1 - style.whim : 0);
}
