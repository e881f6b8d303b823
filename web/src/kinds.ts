import { ninjan } from './ninjan/ninjan.js';
import { ninjitsu } from './ninjitsu/ninjitsu.js';
import { t } from './platform/words.js';
import type { GameKind } from './table/kind.js';

// A kind is only ever given the tables of its own ruleset.
const ALL_KINDS = [ninjan, ninjitsu] as unknown as readonly [GameKind, ...GameKind[]];

/** For naming and offering a game, where its version does not matter. */
export function findKind(ruleset: string): GameKind | undefined {
  return ALL_KINDS.find(({ id }) => id === ruleset);
}

/** One for each game. */
export const KINDS = ALL_KINDS.filter((kind) => kind === findKind(kind.id)) as [GameKind, ...GameKind[]];

interface Rules {
  readonly ruleset: string;
  readonly rulesVersion: number;
}

export function findKindFor({ ruleset, rulesVersion }: Rules): GameKind | undefined {
  return ALL_KINDS.find(({ id, rulesVersions }) => id === ruleset && rulesVersions.includes(rulesVersion));
}

/** What draws this view or replay. A drawing for other rules could leave out what decides the game. */
export function kindOf(game: Rules): GameKind {
  const kind = findKindFor(game);
  if (!kind) throw new Error(t('web.shell.cannotDraw', { version: game.rulesVersion, game: game.ruleset }));
  return kind;
}
