import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { isMatchEvent } from '../../domain/match/events.js';
import { type MatchState, rulesetOf } from '../../domain/match/state.js';
import { EventReader } from '../../infra/event-store/event-reader.js';

const CACHE_CHARACTERS = 16 * 1024 * 1024;
/** Only a deck that is built to loop gets this far. Its bots then go by the table alone. */
const MAX_EVENTS = 3000;

interface History {
  readonly version: number;
  readonly head: string;
  /** The items of a JSON list. */
  readonly items: string;
}

/** The events of a game as a bot's seat may see them. Each turn reads only those that are new. */
@Injectable()
export class SeatHistories {
  private readonly cache = new LRUCache<string, History>({
    maxSize: CACHE_CHARACTERS,
    sizeCalculation: ({ items }) => items.length + 1,
  });

  constructor(private readonly reader: EventReader) {}

  async json(state: MatchState, seat: number): Promise<string> {
    if (state.version > MAX_EVENTS) return '[]';
    const key = `${state.id}/${seat}`;
    const known = this.cache.get(key);
    const after = (known?.version ?? 1) - 1;
    const [first, ...events] = await this.reader.events(state.id, after, state.version - after);
    if (known && first?.hash !== known.head) {
      // The stored history is another one, as after a restore.
      this.cache.delete(key);
      return this.json(state, seat);
    }
    const ruleset = rulesetOf(state);
    const seen = events
      .filter((event) => !isMatchEvent(event))
      .map(({ type, data }) => JSON.stringify(ruleset.redact({ type, data }, seat)));
    const items = (known ? [known.items, ...seen] : seen).join(',');
    this.cache.set(key, { version: state.version, head: state.head, items });
    return `[${items}]`;
  }
}
