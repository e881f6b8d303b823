import { disc } from '../art/shapes.js';

const [RED, GOLD, GREEN, BLUE, STEEL, WOOD, PAPER, NIGHT, LINE] = [
  '#d9553c',
  '#f2bf4b',
  '#62b189',
  '#6ba6dc',
  '#b9c3d3',
  '#b17b4a',
  '#fffdf5',
  '#2c3554',
  'none',
] as const;

/** Layers of a fill and a path, in a square of 48 units. Each is outlined in ink. */
export type Drawing = readonly (readonly [fill: string, path: string])[];

const acorn = (x: number, y: number): Drawing => [
  [GOLD, `M${x - 8} ${y}c0 8 4 12 8 14 4-2 8-6 8-14z`],
  [WOOD, `M${x - 10} ${y}c0-10 20-10 20 0zm10-8 1-3`],
];

const head = (x: number, y: number, fill: string): Drawing => [
  [fill, disc(x, y, 13)],
  [PAPER, `M${x - 6} ${y - 4}h12a3.5 3.5 0 0 1 0 7h-12a3.5 3.5 0 0 1 0-7zm2 3v1m8-1v1`],
];

const SEA = [BLUE, 'M3 38q5-5 10.5 0t10.5 0 10.5 0T45 38v6H3z'] as const;

/** The shipped cards, by id. */
export const DRAWINGS: Partial<Record<string, Drawing>> = {
  caltrops: [
    [STEEL, 'm19 5 4 18 12 11-16-5-16 5 12-11z'],
    [STEEL, 'm36 24 2.5 11 7.5 8-10-3.5L26 43l7.5-8z'],
  ],
  shuriken: [
    [STEEL, 'm28 3 3 17 14 8-17 3-8 14-3-17-14-8 17-3z'],
    [PAPER, disc(24, 24, 3.5)],
  ],
  'hidden-scroll': [
    [PAPER, 'M11 12h26v24H11zM19 18v12M24 18v8M29 18v11'],
    [RED, 'M5 9h8v30H5zM35 9h8v30h-8zM9 5v4M9 39v4M39 5v4M39 39v4'],
  ],
  'sleight-of-hand': [
    [RED, 'm4 18 14-4 6 21-14 4z'],
    [PAPER, 'm30 10 14 4-6 21-14-4z'],
    [LINE, 'M10 11q5-8 14-5l-3-3M38 39q-5 7-14 4l3 3'],
  ],
  tripwire: [
    [WOOD, 'M5 14h6v26l-3 4-3-4zM37 14h6v26l-3 4-3-4z'],
    [LINE, 'M11 19q13 5 26 0M24 22v3'],
    [GOLD, 'M17 36c3-3 1-11 7-11s4 8 7 11zM24 36v3'],
  ],
  lantern: [
    [RED, 'M18 11C7 16 7 34 18 39h12c11-5 11-23 0-28zM11 20h26M11 30h26'],
    [NIGHT, 'M18 7h12v4H18zM18 39h12v4H18zM24 2v5'],
    [GOLD, disc(24, 25, 6)],
  ],
  'acorn-hoard': [...acorn(24, 14), ...acorn(13, 30), ...acorn(35, 30)],
  'soft-paws': [
    [RED, 'M24 23c7 0 13 10 12 15s-8 3-12 3-11 2-12-3 5-15 12-15z'],
    [RED, disc(8, 23, 4.5) + disc(18, 12, 5) + disc(30, 12, 5) + disc(40, 23, 4.5)],
  ],
  'cursed-idol': [
    [GOLD, 'm10 4 8 7h12l8-7-1 24-7 9H18l-7-9z'],
    [NIGHT, 'M12 38h24v6H12z'],
    [RED, 'm15 17 7 4-6 2zM33 17l-7 4 6 2z'],
    [LINE, 'm18 31 3-3 3 3 3-3 3 3'],
  ],
  'jade-mask': [
    [GREEN, 'M9 8q15-7 30 0c2 18-3 32-15 37C12 40 7 26 9 8z'],
    [PAPER, 'M13 19q5-3 8 3-6 2-8-3zM35 19q-5-3-8 3 6 2 8-3z'],
    [LINE, 'M19 34q5 4 10 0M24 9v5'],
  ],
  'golden-acorn': [
    [GOLD, 'M11 21c0 13 7 20 13 24 6-4 13-11 13-24zM17 26q1 6 4 9'],
    [WOOD, 'M8 21C8 5 40 5 40 21zM24 9l2-6'],
    [LINE, 'M41 32v6M38 35h6M7 35v6M4 38h6'],
  ],
  'grappling-hook': [
    [LINE, 'M24 39C14 50 9 34 3 43'],
    [STEEL, 'M22 33V14C17 7 9 12 8 23 1 8 14 0 22 8l2-5 2 5c8-8 21 0 14 15-1-11-9-16-14-9v19z'],
    [GOLD, disc(24, 36, 4)],
  ],
  'flash-powder': [
    [GOLD, 'm24 2 4 12 11-6-5 12 12 4-12 4 6 12-12-6-4 12-4-12-11 6 5-12-12-4 12-4L8 8l12 6z'],
    [PAPER, disc(24, 24, 5)],
  ],
  'exploding-tag': [
    [PAPER, 'M14 13h20v32H14zM20 39h8'],
    [RED, disc(24, 27, 6)],
    [GOLD, 'M14 15q-4-6 2-11 1 5 4 4 0-5 6-6-1 7 3 6l4-3q5 7 1 10-10 4-20 0z'],
  ],
  'shadow-clone': [...head(31, 18, STEEL), ...head(17, 30, NIGHT)],
  typhoon: [
    [BLUE, 'M4 10c0-8 40-8 40 0 0 12-20 18-16 34C12 36 22 24 4 10z'],
    [LINE, 'M11 11q14 5 27-1M16 20q9 3 18-1M20 29q4 1 8-1'],
  ],
  'second-wind': [
    [LINE, 'M3 19h22a6 6 0 1 0-6-7M3 26h34a6 6 0 1 0-5-9M8 33h12a5 5 0 1 1-5 6'],
    [GREEN, 'M30 43c-1-9 6-12 15-11 0 9-6 13-15 11l9-6'],
  ],
  'sleeping-dart': [
    [STEEL, 'm44 4-12 16-4-4z'],
    [WOOD, 'm28 16 4 4-15 15-4-4z'],
    [RED, 'm16 27 5 5-8 13-2-8-8-2z'],
    [LINE, 'M6 6h8l-8 9h8M34 32h7l-7 8h7'],
  ],
  sensei: [
    [PAPER, 'M13 20h22c1 12-5 19-11 26-6-7-12-14-11-26zM17 26h4M27 26h4M19 34q5-5 10 0'],
    [GOLD, 'M2 21 24 4l22 17zM24 4l-7 17M24 4l7 17'],
  ],
  decoy: [
    [WOOD, 'M13 10v29c0 6 22 6 22 0V10zM35 28l8-5'],
    [GOLD, 'M13 10c0-7 22-7 22 0 0 6-22 6-22 0z'],
    [RED, 'M13 19q11 4 22 0v5q-11 4-22 0l-9 4v-10z'],
    [LINE, 'M20 32v3M28 32v3'],
  ],
  keyhole: [
    [GOLD, disc(24, 24, 20)],
    [NIGHT, 'M21 24a6.5 6.5 0 1 1 6 0l3 12H18z'],
  ],
  'smoke-bomb': [
    [STEEL, 'M14 27C2 27 2 13 12 13c0-12 18-13 21-3 14-2 16 17 2 17z'],
    [NIGHT, disc(24, 34, 10)],
    [RED, 'M21 20h6v5h-6z'],
  ],
  'nightingale-floor': [
    [WOOD, 'M3 35h42v9H3zM17 35v9M31 35v9'],
    [GREEN, 'm5 13 17 4c0-12 15-12 15-2l6 2-6 2c-1 15-25 13-32-6z'],
    [LINE, 'M23 29v6M28 29v6M31 14v1M16 20q5 5 10 1'],
  ],
  cannon: [
    [NIGHT, 'M10 21 39 9l4 10-27 17C6 40 0 26 10 21z'],
    [WOOD, disc(22, 35, 9) + 'M22 26v18M13 35h18'],
  ],
  'boarding-party': [
    [STEEL, 'M5 4c10 4 22 16 29 27l-3 3C18 26 7 14 5 4zM43 4c-10 4-22 16-29 27l3 3C30 26 41 14 43 4z'],
    [GOLD, 'm27 37 10-10 2 2-3 4 8 8-3 3-8-8-4 3zM21 37 11 27l-2 2 3 4-8 8 3 3 8-8 4 3z'],
  ],
  lookout: [
    [WOOD, 'm4 36 13-9 4 7-14 7z'],
    [GOLD, 'm16 25 13-8 6 10-13 8z'],
    [RED, 'm27 15 11-7 8 14-11 7z'],
  ],
  doubloon: [
    [GOLD, disc(24, 24, 20) + disc(24, 24, 15)],
    [PAPER, 'M19 19h10v10H19z'],
  ],
  lighthouse: [
    [GOLD, 'M24 13 3 7v12zM24 13l21-6v12z'],
    [PAPER, 'M19 9h10v9l4 22H15l4-22z'],
    [RED, 'm17 9 7-6 7 6zM18 23h12l1.5 7h-15z'],
    SEA,
  ],
  flagship: [
    [PAPER, 'M12 11h24q-4 8 0 16H12q-4-8 0-16zM24 3v29'],
    [RED, 'm24 2 10 3-10 3z'],
    [WOOD, 'm4 29 8 3h24l8-3-7 12H11z'],
    SEA,
  ],
  whirlpool: [
    [BLUE, disc(24, 24, 20)],
    [LINE, 'M24 24a3 3 0 0 1 5 2 6 6 0 0 1-11 1 9 9 0 0 1 17-6 14 14 0 0 1-24 13'],
  ],
  'sea-serpent': [
    [
      GREEN,
      'M5 40c0-22 18-22 18 0h-6c0-12-6-12-6 0zM28 40c4-12-7-16-3-28 3-8 14-7 20 3l-2 4-10-2c-1 6 6 12 3 23z',
    ],
    [LINE, 'M35 11v1'],
    SEA,
  ],
};

/** A family crest for a card of someone's own deck, the same wherever that id is seen. */
export function crestOf(id: string): Drawing {
  const hash = Array.from(id).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);
  const colours = [RED, GOLD, GREEN, BLUE, STEEL];
  const petals = 3 + (hash % 4);
  const ring = Array.from({ length: petals }, (_, petal) => {
    const angle = (2 * Math.PI * petal) / petals;
    return disc(24 + 11 * Math.sin(angle), 24 - 11 * Math.cos(angle), 10.5 - petals);
  });
  return [
    [colours[hash % colours.length] ?? RED, disc(24, 24, 21)],
    [PAPER, ring.join('')],
    [NIGHT, disc(24, 24, 2.5)],
  ];
}
