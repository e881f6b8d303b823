import { readFileSync } from 'node:fs';
import { read } from './deck-files.js';

const MANUAL = readFileSync('docs/deck-recipes.md', 'utf8');

/** The manual's recipes: by the number of each kind, the cards as they are printed there. */
export const RECIPES = new Map(
  [...MANUAL.matchAll(/^## (\d+)\. [^]*?^```yaml\n([^]*?)^```/gm)].map(([, kind, cards]) => [
    Number(kind),
    cards,
  ]),
);

export const FURTHER_RECIPES = /^## Further recipes[^]*?^```yaml\n([^]*?)^```/m.exec(MANUAL)[1];

export const recipeDeck = (...recipes: string[]) => read(`name: Every kind\ncards:\n${recipes.join('')}`);
