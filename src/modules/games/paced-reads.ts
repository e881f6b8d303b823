import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { SECOND_MS } from '../../domain/time.js';
import { EventReader, type Slice } from '../../infra/event-store/event-reader.js';
import { FairQueue } from '../../infra/platform/fair-queue.js';

const LIMITS = { running: 8, runningEach: 1, held: 8192, heldEach: 512 };
/** After a turn of this many bytes, its holder rests. */
const HEAVY_BYTES = 64 * 1024;
/** So does a holder whose turns, however light, have taken this long in one second. */
const BUSY_MS = 30;
const MAX_HOLDERS = 10_000;
/** Rests grow with the number who are resting, so that heavy turns together take a fifth of the time. */
const REST_FACTOR = 4;
const MAX_REST_MS = 250;
/** A game's decks are one event, which cannot be read in parts. Large ones are read seldom instead. */
const DECK_BYTES_PER_MS = 512;

/** A few milliseconds of work on a game's history. */
export class ReadingTurn {
  bytes = 0;

  constructor(private readonly reader: EventReader) {}

  async slice(...range: Parameters<EventReader['slice']>): Promise<Slice> {
    const slice = await this.reader.slice(...range);
    this.bytes += slice.bytes;
    return slice;
  }
}

type Work<Output> = (turn: ReadingTurn) => Promise<Output>;

/** Histories are read in short turns, which are shared out among those who ask. */
@Injectable()
export class PacedReads {
  private readonly queue = new FairQueue(LIMITS);
  private readonly deckQueue = new FairQueue(LIMITS);
  private readonly spent = new LRUCache<string, { ms: number }>({ max: MAX_HOLDERS, ttl: SECOND_MS });
  private tickets = 0;
  private resting = 0;

  constructor(private readonly reader: EventReader) {}

  /** `work` adds what it writes to the turn's `bytes`. It must not wait for another turn. */
  inTurn<Output>(holder: string, work: Work<Output>): Promise<Output> {
    return this.turnsOf(holder)(work);
  }

  /** For an answer that takes several turns. They go before the holder's later ones, so few answers lie half made. */
  turnsOf(holder: string): <Output>(work: Work<Output>) => Promise<Output> {
    const rank = ++this.tickets;
    return (work) => {
      const turn = new ReadingTurn(this.reader);
      const restMs = (tookMs: number): number => this.restAfter(turn, holder, tookMs);
      return this.queue.run(holder, () => work(turn), { rank, restMs });
    };
  }

  /** For loading a game that is known to have large decks. Its long rest holds up only the host's other such games. */
  withLargeDecks<Output>(host: string, work: Work<Output>): Promise<Output> {
    const turn = new ReadingTurn(this.reader);
    return this.deckQueue.run(host, () => work(turn), { restMs: () => turn.bytes / DECK_BYTES_PER_MS });
  }

  /** For work that is known to be short, which a holder's long work is not to hold up. */
  atOnce<Output>(work: Work<Output>): Promise<Output> {
    return work(new ReadingTurn(this.reader));
  }

  /** The events after `after` and up to `version`, in a turn for each slice. */
  async *slices(
    holder: string,
    { id, version }: { readonly id: string; readonly version: number },
    after = 0,
  ): AsyncGenerator<Slice> {
    while (after < version) {
      const slice = await this.inTurn(holder, (turn) => turn.slice(id, after, version - after));
      const last = slice.rows.at(-1);
      if (!last) throw new Error(`Game ${id} has lost its events after ${after}.`);
      after = last.seq;
      yield slice;
    }
  }

  /** The time that the holder's turns have taken in this second. */
  private charge(holder: string, tookMs: number): number {
    let spent = this.spent.get(holder);
    if (!spent) this.spent.set(holder, (spent = { ms: 0 }));
    return (spent.ms += tookMs);
  }

  private restAfter(turn: ReadingTurn, holder: string, tookMs: number): number {
    if (this.charge(holder, tookMs) < BUSY_MS && turn.bytes < HEAVY_BYTES) return 0;
    const restMs = Math.min(REST_FACTOR * tookMs * ++this.resting, MAX_REST_MS);
    setTimeout(() => this.resting--, restMs).unref();
    return restMs;
  }
}
