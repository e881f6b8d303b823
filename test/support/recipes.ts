import { readFileSync } from 'node:fs';
import { read } from './deck-files.js';

/** The manual's recipes: by the number of each kind, the cards as they are printed there. */
export const RECIPES = new Map(
  [...readFileSync('docs/deck-recipes.md', 'utf8').matchAll(/^## (\d+)\. [^]*?^```yaml\n([^]*?)^```/gm)].map(
    ([, kind, cards]) => [Number(kind), cards],
  ),
);

export const recipeDeck = (...recipes: string[]) => read(`name: Every kind\ncards:\n${recipes.join('')}`);
