import { ninjan } from './ninjan/ninjan.js';
import { ninjitsu } from './ninjitsu/ninjitsu.js';
import type { GameKind } from './table/kind.js';

// A kind is only ever given the tables of its own ruleset.
export const KINDS = [ninjan, ninjitsu] as unknown as readonly [GameKind, ...GameKind[]];

export function findKind(ruleset: string): GameKind | undefined {
  return KINDS.find(({ id }) => id === ruleset);
}

export function kindOf(ruleset: string): GameKind {
  const kind = findKind(ruleset);
  if (!kind) throw new Error(`This page does not know the game ${ruleset}.`);
  return kind;
}
