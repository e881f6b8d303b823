import type { Deck } from '../schema.js';

export const nightSchool: Deck = {
  name: 'Night School',
  cards: [
    {
      id: 'sensei',
      name: 'Sensei',
      copies: 2,
      rank: '2',
      points: 2,
      chest: [{ bonus: 2, per: 'your-treasures' }],
    },
    {
      id: 'decoy',
      name: 'Decoy',
      copies: 2,
      rank: '3',
      points: 3,
      action: [
        { do: 'move', cards: 'secret', of: 'you', to: 'opponent' },
        { do: 'steal', cards: 'treasure', of: 'opponent', atMost: 8 },
      ],
    },
    {
      id: 'keyhole',
      name: 'Keyhole',
      copies: 2,
      rank: '4',
      points: 4,
      action: [
        { do: 'peek', cards: 'hand', of: 'opponent' },
        { do: 'discard', cards: 'hand', of: 'opponents', by: 'owner' },
        { do: 'draw' },
      ],
    },
    {
      id: 'smoke-bomb',
      name: 'Smoke Bomb',
      copies: 2,
      rank: '5',
      points: 5,
      action: [{ do: 'hide', of: 'anyone' }, { do: 'play' }],
    },
    {
      id: 'nightingale-floor',
      name: 'Nightingale Floor',
      copies: 2,
      rank: '12',
      trap: [
        { do: 'reveal', of: 'you', count: 'all' },
        { do: 'take', cards: 'hand', of: 'you', to: 'victim', by: 'chance', count: 2 },
      ],
    },
  ],
};
