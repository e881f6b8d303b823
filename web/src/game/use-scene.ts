import { client, hasEnded } from '../api/client.js';
import type { Card, GameEvent, GameView, Table } from '../api/types.js';
import { ONCE, useFetched } from '../api/use-fetched.js';
import type { Scene } from '../table/kind.js';
import { lastMoveOf } from '../table/last-move.js';
import { lastCommand } from './last-turn.js';

interface Moment {
  view: GameView;
  /** The present, or an earlier moment that is being played back. */
  shown: GameView;
  table: Table;
  past: readonly GameEvent[];
  cards: readonly Card[];
}

export function useScene({ view, shown, table, past, cards }: Moment): Scene {
  const { id, you } = view;
  // At the end all cards are turned up, so that everyone sees what won.
  const laidOpen = useFetched(
    hasEnded(view) ? ['laid-open', id] : null,
    () => client.getGame(id, { as: 'all' }),
    ONCE,
  );
  return {
    table: (hasEnded(shown) ? laidOpen.data?.table : undefined) ?? shown.table ?? table,
    seats: view.seats.map((seat, index) => ({ ...seat, left: shown.seats[index]?.left ?? false })),
    you,
    waitingFor: shown.waitingFor,
    winners: shown.result?.winners ?? [],
    cards,
    past,
    recent:
      you === null || hasEnded(shown) ? lastCommand(past) : past.slice(Math.max(0, lastMoveOf(you, past))),
  };
}
