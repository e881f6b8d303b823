import type { Deck, DeckCard } from '../schema.js';

function card(rank: string, name: string, fields: Partial<DeckCard>): DeckCard {
  return { id: `cuttle-${rank.toLowerCase()}`, name, copies: 4, rank, ...fields };
}

/** The cards of Cuttle, a traditional game for a standard pack, under Ninjitsu's rules. */
export const cuttle: Deck = {
  name: 'Cuttle',
  guest: true,
  cards: [
    card('A', 'Ace', {
      points: 1,
      action: [{ do: 'discard', cards: 'treasure', of: 'everyone', count: 'all' }],
    }),
    card('2', 'Two', {
      points: 2,
      action: [{ do: 'discard', cards: 'permanent', of: 'opponent' }],
      reaction: { to: ['action', 'reaction'] },
    }),
    card('3', 'Three', { points: 3, action: [{ do: 'take', cards: 'discards' }] }),
    card('4', 'Four', {
      points: 4,
      action: [{ do: 'discard', cards: 'hand', of: 'opponent', count: 2, by: 'owner' }],
    }),
    card('5', 'Five', {
      points: 5,
      action: [
        { do: 'discard', cards: 'hand' },
        { do: 'draw', count: 3 },
      ],
    }),
    card('6', 'Six', {
      points: 6,
      action: [{ do: 'discard', cards: 'permanent', of: 'everyone', count: 'all' }],
    }),
    card('7', 'Seven', { points: 7, action: [{ do: 'play', cards: 'deck', top: 2, open: true }] }),
    card('8', 'Eight', { points: 8, permanent: [{ seesHands: true }] }),
    card('9', 'Nine', {
      points: 9,
      action: [{ do: 'return', cards: 'face-up', of: 'opponent', lock: true }],
    }),
    card('10', 'Ten', { points: 10 }),
    card('J', 'Jack', { attach: { cards: 'treasure', of: 'opponent', steals: true } }),
    card('Q', 'Queen', { permanent: [{ protects: 'treasure' }, { protects: 'permanent', others: true }] }),
    card('K', 'King', { permanent: [{ targetBySet: [-7, -11, -16, -21] }] }),
  ],
};
