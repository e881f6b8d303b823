import { Injectable } from '@nestjs/common';
import type { MatchState } from '../../domain/match/state.js';
import { type EventRow, parsedEvent } from '../../infra/event-store/event-row.js';
import { GameHistory } from '../games/game-history.js';
import { PacedReads } from '../games/paced-reads.js';
import { MAX_REPLAY_BYTES, type PageRequest, ReplayPage } from './replay-page.js';

const PIECE_CHARACTERS = 128 * 1024;

/** Replays of this server's own games. A page starts from a checkpoint, and is made only as fast as it is read. */
@Injectable()
export class StoredReplays {
  constructor(
    private readonly history: GameHistory,
    private readonly reads: PacedReads,
  ) {}

  async *page(ended: MatchState, request: PageRequest, holder: string): AsyncGenerator<string> {
    const { id, version } = ended;
    const { after } = request;
    const start = after > 0 && after < version ? await this.history.at(id, after, holder) : undefined;
    const inTurn = this.reads.turnsOf(holder);
    let begun: ReplayPage | undefined;
    let rows: EventRow[] = [];
    do {
      yield await inTurn(async (turn) => {
        const page = (begun ??= new ReplayPage(ended, request, MAX_REPLAY_BYTES, start?.state));
        if (rows.length === 0 && !page.isComplete) {
          rows = [...(await turn.slice(id, page.version, version - page.version)).rows];
        }
        while (!page.isComplete) {
          const row = rows.shift();
          if (row?.seq !== page.version + 1)
            throw new Error(`Game ${id} has lost event ${page.version + 1}.`);
          page.add(parsedEvent(row));
          if (rows.length === 0 || page.ready >= PIECE_CHARACTERS) break;
        }
        turn.bytes += page.ready;
        return page.take();
      });
    } while (!begun?.isComplete);
  }
}
