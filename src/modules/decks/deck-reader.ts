import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import { describeFault } from '../../domain/decks/describe-fault.js';
import type { Deck, DeckReading } from '../../domain/decks/language.js';
import { say, sentences } from '../../domain/messages/message.js';
import { Problem } from '../../infra/http/problem.js';
import { Overloaded } from '../../infra/platform/overloaded.js';
import type { Upload } from './read-worker.js';

const MAX_WAITING = 32;
const IDLE_MS = 60_000;

/** Reads uploads on a thread of its own: a large file takes long enough to hold up every game. */
@Injectable()
export class DeckReader implements OnApplicationShutdown {
  private pool: Piscina<Upload, DeckReading> | undefined;

  async read(file: Upload): Promise<Deck> {
    this.pool ??= new Piscina({
      filename: new URL('./read-worker.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
    });
    if (this.pool.queueSize >= MAX_WAITING) throw new Overloaded();
    const { deck, faults } = await this.pool.run(file);
    if (deck !== null) return deck;
    const [first = say('schema.invalid')] = faults.map((fault) =>
      say('deck.fault', { line: fault.line, detail: describeFault(fault) }),
    );
    const more = faults.length > 1 ? say('deck.seeErrors') : undefined;
    throw new Problem('invalid-deck', sentences(first, more), { errors: faults });
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pool?.destroy();
  }
}
