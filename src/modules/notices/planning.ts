import type { ChainEvent } from '../../domain/match/events.js';
import type { MatchState } from '../../domain/match/state.js';
import { DAY_MS, MINUTE_MS } from '../../domain/time.js';
import type { Audience } from './audiences.js';
import type { QueuedNotice } from './notice.js';
import type { Occasion } from './occasions.js';

/** With less time than this, the player is at the table or a warning is too late. */
const SHORTEST_WARNED_MS = 10 * MINUTE_MS;
const EXPIRY_LEAD_MS = 3 * DAY_MS;

/** These stay true for long, and are news only beside the event that brought them about. */
const NEWS_WITH: Partial<Record<QueuedNotice, readonly string[]>> = {
  'game.started': ['GameStarted'],
  'game.timeout': ['TimeRanOut', 'SeatNudged'],
  'game.left': ['SeatLeft'],
  'game.removed': ['SeatFreed'],
};

export interface PlannedNotice extends Pick<Occasion, 'key' | 'type'> {
  readonly leadMs: number;
}

function planned(state: MatchState, { key, type, seats: [seat = 0] }: Occasion): PlannedNotice[] {
  if (type !== 'game.deadline') return [{ key, type, leadMs: type === 'game.expiry' ? EXPIRY_LEAD_MS : 0 }];
  const bankMs = state.seats[seat]?.bankMs ?? 0;
  return bankMs < SHORTEST_WARNED_MS ? [] : [{ key, type, leadMs: Math.min(DAY_MS, Math.round(bankMs / 4)) }];
}

/** The notices to queue for a channel's occasions. `events` are those that are being announced. */
export function noticesToQueue(
  state: MatchState,
  { kind }: Audience,
  occasions: readonly Occasion[],
  events: readonly ChainEvent[],
): PlannedNotice[] {
  const isNews = ({ type }: Occasion): boolean =>
    NEWS_WITH[type]?.some((cause) => events.some((event) => event.type === cause)) ?? true;
  const notices = occasions.filter(isNews).flatMap((occasion) => planned(state, occasion));
  const [start, turn, ...rest] = notices;
  // A program gets both. A person gets one message that says both.
  const merged = kind !== 'webhook' && start?.type === 'game.started' && turn?.type === 'game.turn';
  return merged ? [{ ...turn, type: start.type }, ...rest] : notices;
}

/** What a player was told before a holiday is told again when their clock runs once more. */
export function toRetell(occasions: readonly Occasion[], events: readonly ChainEvent[]): string[] {
  const away = events.flatMap(({ type, data }) =>
    type === 'HolidayStarted' && 'seat' in data ? [data.seat] : [],
  );
  return occasions
    .filter(
      ({ type, seats }) =>
        (type === 'game.turn' || type === 'game.deadline') && seats.every((seat) => away.includes(seat)),
    )
    .map(({ key }) => key);
}
