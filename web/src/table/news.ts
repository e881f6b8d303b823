import type { GameEvent } from '../api/types.js';
import { t } from '../platform/words.js';
import type { GameKind } from './kind.js';

const OF_SEATS: readonly GameEvent['type'][] = ['SeatLeft', 'TimeRanOut', 'SeatNudged'];

/** Whether the story has it. */
export function isTold(kind: GameKind, event: GameEvent): boolean {
  return !kind.minor.includes(event.type) || kind.cameToNothing?.(event) === true;
}

/** Whether a player who looked away has missed something. */
export function isNews(kind: GameKind, event: GameEvent): boolean {
  return event.type in kind.dwell || OF_SEATS.includes(event.type) || kind.cameToNothing?.(event) === true;
}

/** Why it happened, where its own sentence does not say. */
export function reasonFor(kind: GameKind, event: GameEvent): string | undefined {
  if (event.type === 'TimeRanOut' && event.data.penalty === 'autoplay')
    return t('web.table.inARow', { count: event.data.inARow });
  const reason = kind.reasonFor?.(event);
  if (event.cause?.by !== 'standing-order') return reason;
  return [reason, t('web.table.byOrder')].join(' ').trim();
}
