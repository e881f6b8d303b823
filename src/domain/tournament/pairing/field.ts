import type { Format } from '../events.js';

/** The players who are to be paired, by number, and what has happened to them so far. */
export interface Field {
  readonly format: Format;
  /** At a full table. */
  readonly seats: number;
  /** The same field always gives the same draw. */
  readonly seed: string;
  readonly points: readonly number[];
  readonly byes: readonly number[];
  /** The earlier tables, by seat. A null is somebody who is out. */
  readonly played: readonly (readonly (number | null)[])[];
}

export interface Draw {
  /** By seat. */
  readonly tables: number[][];
  readonly bye: number | null;
}
