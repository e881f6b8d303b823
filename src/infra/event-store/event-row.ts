import type { Cause } from '../../domain/match/commands.js';
import type { ChainEvent } from '../../domain/match/events.js';

/** An event with its JSON unparsed, for those who only hand it on. */
export interface EventRow {
  readonly seq: number;
  readonly at: Date;
  readonly type: string;
  readonly data: string;
  readonly cause: string | null;
  readonly hash: string;
}

export function parsedEvent(row: EventRow): ChainEvent {
  const { seq, type, hash } = row;
  const [at, data] = [row.at.toISOString(), JSON.parse(row.data) as object];
  return row.cause === null
    ? { seq, at, type, data, hash }
    : { seq, at, type, data, cause: JSON.parse(row.cause) as Cause, hash };
}
