import type { Deck } from '../schema.js';

export const harbour: Deck = {
  name: 'Harbour',
  guest: true,
  cards: [
    {
      id: 'cannon',
      name: 'Cannon',
      copies: 2,
      rank: '3',
      points: 3,
      action: [{ do: 'discard', cards: 'collection', of: 'opponent' }],
    },
    {
      id: 'boarding-party',
      name: 'Boarding Party',
      copies: 2,
      rank: '5',
      points: 5,
      action: [{ do: 'steal', cards: 'treasure', of: 'opponent' }],
    },
    { id: 'lookout', name: 'Lookout', copies: 1, rank: '6', points: 6, permanent: [{ extraDraw: 1 }] },
    { id: 'doubloon', name: 'Doubloon', copies: 3, rank: '8', points: 8 },
    { id: 'lighthouse', name: 'Lighthouse', copies: 2, rank: '12', permanent: [{ protects: 'treasure' }] },
    { id: 'flagship', name: 'Flagship', copies: 2, rank: '13', permanent: [{ target: -4 }] },
    {
      id: 'whirlpool',
      name: 'Whirlpool',
      copies: 1,
      rank: '14',
      action: [{ do: 'discard', cards: 'treasure', of: 'everyone', count: 'all' }],
    },
    {
      id: 'sea-serpent',
      name: 'Sea Serpent',
      copies: 1,
      rank: 'wild',
      action: [{ do: 'discard', cards: 'permanent', of: 'everyone', count: 'all' }],
    },
  ],
};
