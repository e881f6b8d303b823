import { BLANK_CARD, INK } from './art/figures.js';
import type { Artist } from './artist.js';
import { ninjanArtist } from './ninjan/artist.js';
import { ninjitsuArtist } from './ninjitsu/artist.js';

const ARTISTS: Partial<Record<string, Artist>> = { ninjan: ninjanArtist, ninjitsu: ninjitsuArtist };

/** For a game that has no artist yet: its seats and turn are shown, and its cards are words on paper. */
const PLAIN: Artist = {
  layOut: () => ({ stage: '', middle: [], seats: [] }),
  smallFace: ({ name, text }, pen) => [
    BLANK_CARD,
    ...pen.paragraphs(
      [name, text],
      { x: 4, y: 4, width: 52, height: 76 },
      { size: 7, leastSize: 2, fill: INK },
    ),
  ],
};

export function artistOf(ruleset: string): Artist {
  return ARTISTS[ruleset] ?? PLAIN;
}
