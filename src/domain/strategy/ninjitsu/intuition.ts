import type { NinjitsuMove } from '../../rules/ninjitsu/moves.js';
import type { State } from '../../rules/ninjitsu/state.js';
import { moveFeatures, tableFeatures, worldFeatures } from './features.js';
import { moveMerit } from './move-merit.js';
import { Net, type NetWeights } from './net.js';
import type { Outlook } from './outlook.js';

export interface IntuitionWeights {
  readonly moves: NetWeights;
  readonly worlds: NetWeights;
}

/** The net starts from the casual bot's rating, and learns what that misses. */
const TRUST_IN_CASUAL = 2;

/** A move as the net was shown it, which training needs to know. */
export type Witness = (table: number[], move: number[], sums: Float64Array) => void;

/** What the strong bot has learnt by playing: which moves are good, and which positions. */
export class Intuition {
  readonly moves: Net;
  readonly worlds: Net;

  constructor(weights: IntuitionWeights) {
    this.moves = new Net(weights.moves);
    this.worlds = new Net(weights.worlds);
  }

  /** For each move, the logarithm of how often it should be made, but for a constant. It reads only what the seat sees. */
  rate(outlook: Outlook, moves: readonly NinjitsuMove[], witness?: Witness): number[] {
    const merits = moves.map((move) => moveMerit(outlook, move));
    const best = Math.max(...merits);
    const table = tableFeatures(outlook);
    const shared = this.moves.feed(this.moves.begin(), table);
    const sums = shared.slice();
    return moves.map((move, index) => {
      const merit = (merits[index] as number) - best;
      const features = moveFeatures(outlook, move, merit);
      sums.set(shared);
      this.moves.feed(sums, features, table.length);
      witness?.(table, features, sums);
      return TRUST_IN_CASUAL * merit + this.moves.output(sums);
    });
  }

  /** The winning chances of a seat whose turn begins in an imagined world. */
  chanceIn(world: State, seat: number): number {
    const sums = this.worlds.feed(this.worlds.begin(), worldFeatures(world, seat));
    return 1 / (1 + Math.exp(-this.worlds.output(sums)));
  }
}
