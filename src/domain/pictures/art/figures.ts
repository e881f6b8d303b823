import { disc, type Shape, slab } from './shapes.js';

export const PAPER = '#fdf6e4';
export const INK = '#1d2640';
export const NIGHT = '#171d30';
export const GOLD = '#f5c95c';
export const SKIN = '#f8dcb8';

/** Every card is drawn in a box of this size, and scaled. */
export const CARD = { width: 60, height: 84 } as const;

const SEAT_COLOURS = ['#ee7358', '#5fb0ee', '#f0bf4c', '#6cc592', '#c79af0'] as const;

export function seatColour(seat: number): string {
  return SEAT_COLOURS[seat % SEAT_COLOURS.length] ?? SEAT_COLOURS[0];
}

const EYES = 'm9 16.4 4.3 1.5a2.1 2.1 0 1 1-4.3-1.5zM21 16.4l-4.3 1.5a2.1 2.1 0 1 0 4.3-1.5z';
const BOT_EYES = 'M9.5 16.7h3v3h-3zM17.5 16.7h3v3h-3z';

/** A masked head, 32 units wide and high. */
export function ninjaHead(band: string, isBot = false): Shape[] {
  return [
    { path: 'm26 10 5.5-4 .3 4.2-3.3.8 3.3 3.2-4 1z', fill: band },
    { path: disc(15, 17, 13.5), fill: NIGHT },
    { path: disc(15, 17, 13.5), stroke: band, opacity: 0.55 },
    { path: 'M4.6 8.4h20.8a13.5 13.5 0 0 1 2.4 4.3H2.2a13.5 13.5 0 0 1 2.4-4.3z', fill: band },
    { path: slab(5.5, 14.5, 19, 7.5, 3.7), fill: isBot ? '#bfe6ee' : SKIN },
    { path: isBot ? BOT_EYES : EYES, fill: NIGHT },
  ];
}

export const BLANK_CARD: Shape = { path: slab(0, 0, CARD.width, CARD.height, 6), fill: PAPER };

export const CARD_BACK: readonly Shape[] = [
  BLANK_CARD,
  { path: slab(2.5, 2.5, 55, 79, 4), fill: '#a8321f' },
  { path: 'M30 8 53 42 30 76 7 42z', stroke: '#f3cf8a', opacity: 0.6 },
  { path: 'M7 7h8l-8 8zM53 7h-8l8 8zM7 77h8l-8-8zM53 77h-8l8-8z', fill: '#f3cf8a', opacity: 0.6 },
  { path: `m33 26 2 12 11 7-12 2-7 11-2-12-11-7 12-2z${disc(30, 42, 2.8)}`, fill: PAPER, hasHoles: true },
];
