import { at } from '../../rules/lists.js';
import type { NinjitsuMove } from '../../rules/ninjitsu/moves.js';
import type { State } from '../../rules/ninjitsu/state.js';
import { moveFeatures, tableFeatures, worldFeatures } from './features.js';
import type { Lore } from './lore.js';
import { moveMerit } from './move-merit.js';
import { Net, type NetWeights } from './net.js';
import type { Outlook } from './outlook.js';

export interface IntuitionWeights {
  readonly moves: NetWeights;
  readonly worlds: NetWeights;
}

/** A decision as the net is shown it. */
export interface Sight {
  readonly table: readonly number[];
  readonly moves: readonly (readonly number[])[];
}

/** The net's unit, in winning chances. */
export const RATING_UNIT = 0.1;

/** It reads only what the seat sees. */
export function sightOf(outlook: Outlook, moves: readonly NinjitsuMove[]): Sight {
  const merits = moves.map((move) => moveMerit(outlook, move));
  const best = Math.max(...merits);
  return {
    table: tableFeatures(outlook),
    moves: moves.map((move, index) => moveFeatures(outlook, move, at(merits, index), best)),
  };
}

/** What the strong bot has learnt by playing: which moves are good, and which positions. */
export class Intuition {
  readonly moves: Net;
  readonly worlds: Net;

  constructor(weights: IntuitionWeights) {
    this.moves = new Net(weights.moves);
    this.worlds = new Net(weights.worlds);
  }

  /** For each move, the winning chances that it gives, but for a constant. */
  rate({ table, moves }: Sight): number[] {
    const { first } = this.moves;
    const shared = first.begin().feed(table, at(moves, 0).length).sums.slice();
    return moves.map((move) => {
      first.begin(shared).feed(move);
      return RATING_UNIT * this.moves.output();
    });
  }

  /** The winning chances of a seat whose turn begins in an imagined world. */
  chanceIn(world: State, seat: number, lore: Lore): number {
    return this.chanceFrom(worldFeatures(world, seat, lore));
  }

  chanceFrom(features: readonly number[]): number {
    this.worlds.first.begin().feed(features);
    return 1 / (1 + Math.exp(-this.worlds.output()));
  }
}
