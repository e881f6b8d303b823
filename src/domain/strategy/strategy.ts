import type { GameTypes, Ruleset, Setup } from '../rules/ruleset.js';
import type { Rng } from './rng.js';

/** What a seat sees at one of its decisions. */
export interface Glance<T extends GameTypes = GameTypes> {
  readonly ruleset: Ruleset<T>;
  /** Without the arranged deal, which is secret. */
  readonly setup: Omit<Setup<T>, 'deal'>;
  readonly seat: number;
  readonly table: T['table'];
  /** Its legal moves: at least one. */
  readonly moves: readonly T['move'][];
}

/** All that a remote client in the seat has been told. */
export interface Situation<T extends GameTypes = GameTypes> extends Glance<T> {
  /** The ruleset's events so far, redacted for the seat. */
  readonly events: readonly T['seen'][];
}

/** Gives one of the situation's moves. */
export type Player<T extends GameTypes = GameTypes> = (situation: Situation<T>, rng: Rng) => T['move'];

/** Imagined continuations of one situation. */
export interface Simulation {
  /** How many play-outs the strong bot spends on this decision. */
  readonly playOuts: number;
  /** By move: a head start, in won play-outs, for the moves that look good at first sight. */
  readonly hunches?: readonly number[];
  /** Imagines the unseen cards anew, in a way that fits all that the seat knows. */
  nextWorld(): void;
  /** The seat's winning chances in that world, from 0 to 1, after the move with this index. */
  playOut(move: number): number;
}

/** What the bots know about one game, beyond its rules. */
export interface Strategy<T extends GameTypes = GameTypes> {
  readonly rulesetId: string;
  /** The versions of the rules whose tables and moves it understands. */
  readonly rulesVersions: readonly number[];
  /** Fixed players, by name, that the arena can measure the bots against. */
  readonly yardsticks: Readonly<Record<string, { choose(glance: Glance<T>): T['move'] }>>;
  /** The casual bot's move. It must take only microseconds, since it runs on the thread that serves requests. */
  casual(glance: Glance<T>, rng: Rng): T['move'];
  simulate(situation: Situation<T>, rng: Rng): Simulation;
}
