import type { Suit } from '../../rules/ninjan/cards.js';
import { BLANK_CARD, NIGHT, ninjaHead, PAPER, SKIN } from '../art/figures.js';
import { disc, type Lettering, placed, type Shape, slab } from '../art/shapes.js';

const SUIT_COLOURS: Record<Suit, { deep: string; pale: string }> = {
  rock: { deep: '#b93a26', pale: '#ffb4a2' },
  scissors: { deep: '#22744a', pale: '#9fe3bb' },
  paper: { deep: '#2363b0', pale: '#abd2ff' },
};

/** 24 units wide and high. The outlines differ enough to be told apart at any size, without colour. */
function suitShape(suit: Suit, fill: string, line: string): Shape[] {
  const lines = (path: string, strokeWidth = 1.3): Shape => ({ path, stroke: line, strokeWidth });
  switch (suit) {
    case 'rock':
      return [
        { path: 'm1 16 3-9 7-4 8 2.5 4 8.5-3.5 7H5.5z', fill },
        lines('m5.5 8.5 5.5 3 6.5-4M11 11.5l-1.5 7M11 11.5l8 4'),
      ];
    case 'paper':
      return [
        { path: 'M4 1.5h11l5.5 5.5v15.5H4z', fill },
        lines('M14.5 3v4.5H19M7.5 11h9.5M7.5 14.7h9.5M7.5 18.4h6'),
      ];
    case 'scissors':
      return [
        { path: 'M4.5.5c4.5 3.5 8.5 9 11.5 15l-2.5 1.5C9 12.5 5.5 7 4.5.5z', fill },
        { path: 'M19.5.5C15 4 11 9.5 8 15.5l2.5 1.5c4.5-4.5 8-10 9-16.5z', fill },
        { path: disc(6.5, 18.9, 3.4) + disc(17.5, 18.9, 3.4), stroke: fill, strokeWidth: 2.2 },
        lines('M12 12v.1', 1.7),
      ];
  }
}

/** Cards that cost points are night-coloured. */
function coloursOf(suit: Suit, value: number): { ground: string; mark: string } {
  const { deep, pale } = SUIT_COLOURS[suit];
  return value < 0 ? { ground: '#232538', mark: pale } : { ground: deep, mark: PAPER };
}

function figure(text: string, x: number, anchor: Lettering['anchor'], fill: string): Lettering {
  return { text, x, y: 18.5, size: 17, isBold: true, fill, anchor, direction: 'ltr' };
}

/** `numeral` is the value in the reader's digits. */
export function cardFace(suit: Suit, value: number, numeral: string): Shape[] {
  const [{ deep, pale }, { ground, mark }] = [SUIT_COLOURS[suit], coloursOf(suit, value)];
  return [
    BLANK_CARD,
    { path: slab(2, 2, 56, 80, 4.5), fill: ground },
    figure(numeral, 6, 'left', mark),
    placed(38.5, 4.5, 0.68, suitShape(suit, mark, ground)),
    { path: disc(30, 48, 23), fill: pale, opacity: value < 0 ? 0.3 : 0.45 },
    { path: 'M8 82c0-16 8-25 22-25s22 9 22 25z', fill: NIGHT },
    placed(13.5, 25.5, 1.1, ninjaHead(pale)),
    { path: disc(30, 68, 12), fill: PAPER },
    placed(21, 59, 0.75, suitShape(suit, deep, PAPER)),
    { path: disc(17.5, 69, 3) + disc(42.5, 69, 3), fill: SKIN },
  ];
}

/** A card in miniature, 30 units wide and 42 high. */
export function cardChip(suit: Suit, value: number, numeral: string): Shape[] {
  const { ground, mark } = coloursOf(suit, value);
  return [
    { path: slab(0.5, 0.5, 29, 41, 4), fill: ground, stroke: mark },
    figure(numeral, 15, 'center', mark),
    placed(7, 22.5, 0.67, suitShape(suit, mark, ground)),
  ];
}

/** 36 units wide and high. */
export function suitToken(suit: Suit): Shape[] {
  const { deep } = SUIT_COLOURS[suit];
  return [
    { path: disc(18, 18, 17), fill: deep, stroke: PAPER, strokeWidth: 1.5 },
    placed(6, 6, 1, suitShape(suit, PAPER, deep)),
  ];
}
