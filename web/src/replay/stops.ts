import type { Replay } from '../api/types.js';
import type { GameKind } from '../table/kind.js';
import { isTold } from '../table/news.js';

/** The events that stepping lands on. Bookkeeping is passed over, unless it puts a question or answers one. */
export function stopsOf({ frames, version }: Replay, kind: GameKind): number[] {
  const dealt = frames.findLast(({ event }) => event.type === 'CardsDealt')?.seq ?? version;
  return frames
    .filter(({ event, waitingFor }) => isTold(kind, event) || event.cause || waitingFor.length > 0)
    .map(({ seq }) => seq)
    .filter((seq) => seq >= dealt);
}
