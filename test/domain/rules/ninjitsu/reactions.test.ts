import { cardFaults } from '../../../support/deck-files.js';
import { position } from '../../../support/ninjitsu.js';

const cards = {
  no: { copies: 3, reaction: { to: ['action', 'reaction'] } },
  feast: { action: [{ do: 'draw', count: 3 }] },
};
const feast = (hands, rest = {}) =>
  position({ cards, ...rest, seats: [{ hand: ['feast'] }, ...hands.map((hand) => ({ hand }))] }).play(
    'feast',
  );

it('asks all who have a card at once, whatever they hold', () => {
  expect(feast([['no'], [], ['p1']]).waiting).toEqual([1, 3]);
});

it('asks nobody once every copy is in plain sight, or for a move that no card answers', () => {
  expect(feast([['p1']], { discards: ['no', 'no', 'no'] }).hand(0)).toHaveLength(3);
  expect(
    position({ cards, seats: [{ hand: ['p4'] }, { hand: ['no'] }] })
      .play('p4', 'treasure')
      .seat(0).score,
  ).toBe(4);
});

it('plays the nearest reaction, and nobody learns of the others', () => {
  const [eager, idle] = [
    feast([['no'], ['no']])
      .react('no')
      .react('no'),
    feast([['no'], ['no']])
      .react('no')
      .pass(),
  ];
  const seenBy = (game, viewer) => [game.view(viewer), game.all('ReactionGiven', viewer), game.waiting];

  expect([eager.hand(1), eager.hand(2)]).toEqual([[], ['no']]);
  for (const viewer of [0, 1, 'spectator']) expect(seenBy(eager, viewer)).toEqual(seenBy(idle, viewer));
});

it('lets the move stand when the seat that reacted leaves', () => {
  const game = feast([['no'], ['p1']])
    .react('no')
    .leave(1)
    .pass();

  expect([game.hand(0).length, game.discards]).toEqual([3, ['no', 'feast']]);
});

it.each([
  [[{ do: 'discard', cards: 'secret', of: 'opponent', atLeast: 5 }], 'To select among secrets'],
  [[{ do: 'take', cards: 'hand', of: 'opponent', only: 'highest' }], 'To select among hidden cards'],
  [[{ do: 'draw' }, { do: 'draw', if: { it: { atLeast: 5 } } }], 'That card may be hidden'],
  [[{ do: 'draw', per: 'your-hand', perTag: 'ship' }], 'Only cards that lie face up'],
])('refuses a card that would betray hidden ones: %j', (action, reason) => {
  expect(cardFaults({ action }).map(({ detail }) => detail)).toEqual([expect.stringContaining(reason)]);
});
