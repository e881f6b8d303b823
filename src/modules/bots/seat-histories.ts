import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { isMatchEvent } from '../../domain/match/events.js';
import { type MatchState, rulesetOf } from '../../domain/match/state.js';
import { MAX_REMEMBERED_EVENTS } from '../../domain/strategy/decisions.js';
import { EventReader } from '../../infra/event-store/event-reader.js';
import { parsedEvent } from '../../infra/event-store/event-row.js';

const CACHE_CHARACTERS = 16 * 1024 * 1024;
/** As with `MAX_REMEMBERED_EVENTS`, only a deck that is built for it gets this far. */
export const MAX_REMEMBERED_BYTES = 1024 * 1024;

interface History {
  readonly version: number;
  readonly head: string;
  /** The items of a JSON list. */
  readonly items: string;
  /** The size of the stored events that it was made from. */
  readonly bytes: number;
}

/** The events of a game as a bot's seat may see them. Each turn reads only those that are new. */
@Injectable()
export class SeatHistories {
  private readonly cache = new LRUCache<string, History>({
    maxSize: CACHE_CHARACTERS,
    sizeCalculation: ({ items }) => items.length + 200,
  });

  constructor(private readonly reader: EventReader) {}

  async json(state: MatchState, seat: number): Promise<string> {
    if (state.version > MAX_REMEMBERED_EVENTS) return '[]';
    const key = `${state.id}/${seat}`;
    let history = this.cache.get(key);
    while (history?.head !== state.head && (history?.bytes ?? 0) <= MAX_REMEMBERED_BYTES) {
      history = await this.extended(history, state, seat);
    }
    this.cache.set(key, history);
    return `[${history?.items ?? ''}]`;
  }

  /** With one more slice of events. Undefined if the stored history is another one, as after a restore. */
  private async extended(
    known: History | undefined,
    state: MatchState,
    seat: number,
  ): Promise<History | undefined> {
    // Reading starts at an event whose hash is known, or else after the first, which holds the decks.
    const after = known ? known.version - 1 : 1;
    const { rows, bytes: read } = await this.reader.slice(
      state.id,
      after,
      Math.max(0, state.version - after),
    );
    if (known && (rows[0]?.hash !== known.head || known.version >= state.version)) return undefined;
    const fresh = known ? rows.slice(1) : rows;
    const last = fresh.at(-1);
    if (!last) throw new Error(`The stored game ${state.id} is not the one that is being played.`);
    const ruleset = rulesetOf(state);
    const seen = fresh
      .map(parsedEvent)
      .filter((event) => !isMatchEvent(event))
      .map(({ type, data }) => JSON.stringify(ruleset.redact({ type, data }, seat)));
    const bytes = (known?.bytes ?? 0) + read;
    const items =
      bytes > MAX_REMEMBERED_BYTES ? '' : (known?.items ? [known.items, ...seen] : seen).join(',');
    return { version: last.seq, head: last.hash, items, bytes };
  }
}
