import {
  MAX_CARDS,
  MAX_DECKS_PER_GAME,
  MAX_EVENTS,
  MAX_ID_LENGTH,
  MAX_NAME_LENGTH,
} from '../dist/domain/rules/ninjitsu/limits.js';

const times = (count, ...steps) => Array(count).fill(steps).flat();
const look = { do: 'peek', cards: 'hand' };
const again = { do: 'play' };
const collect = { do: 'take', cards: 'hand', of: 'opponents', count: 'all' };
const skip = { do: 'skip', of: 'opponents' };

const ACTIONS = {
  /** Brings the whole deck into one hand. */
  hoard: [...times(4, { do: 'draw', of: 'everyone', count: 10 }), collect, skip, ...times(3, look), again],
  /** Gets last turn's cards back. */
  fetch: [{ do: 'take', cards: 'discards', count: 'all' }, skip, ...times(7, look), again],
  /** The most bytes for an event. */
  look: [...times(9, look), again],
  /** The most events for a step. */
  flood: [...times(4, { do: 'take', cards: 'hand', to: 'opponent', count: 'all' }, collect), look, again],
};

const idOf = (kind, index) => `${kind}-${index}-`.padEnd(MAX_ID_LENGTH, 'x');

const cards = Object.entries({ hoard: 1, fetch: 2, flood: 10, look: MAX_CARDS - 13 }).flatMap(
  ([kind, count]) =>
    Array.from({ length: count }, (_, index) => ({
      id: idOf(kind, index),
      name: `${kind} ${index} `.padEnd(MAX_NAME_LENGTH, 'я'),
      action: ACTIONS[kind],
    })),
);

const decks = Array.from({ length: MAX_DECKS_PER_GAME }, (_, deck) => ({
  name: `Largest ${deck}`,
  cards: cards.filter((_, index) => index % MAX_DECKS_PER_GAME === deck),
}));

/**
 * A Ninjitsu game built for the largest record: five seats, 20 decks and 200 cards with the longest ids, nearly all
 * in one hand, which is looked at 100 steps a turn until the limit on events. The last turn floods.
 */
export const largestGame = {
  seats: 5,
  decks,
  deal: [idOf('hoard', 0)],
  options: { firstSeat: 0 },

  /** Seat 0 makes every move. `version` is the number of events so far. */
  choose(table, moves, version) {
    const onTurn = table.question.kind === 'turn';
    const flooding = onTurn
      ? false
      : table.effects.at(-1).card.startsWith('flood') ||
        (table.effects.length === 1 && version > MAX_EVENTS - 200);
    const wanted = onTurn ? (table.turn === 1 ? 'hoard' : 'fetch') : flooding ? 'flood' : 'look';
    return moves.find((move) => move.as === 'action' && move.card.startsWith(wanted)) ?? moves[0];
  },
};
