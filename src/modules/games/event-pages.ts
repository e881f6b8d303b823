import { Injectable } from '@nestjs/common';
import { movementsOf } from '../../domain/match/movements.js';
import { seenEvent } from '../../domain/match/redact.js';
import type { Speech } from '../../domain/messages/speech.js';
import { parsedEvent } from '../../infra/event-store/event-row.js';
import type { Caller } from '../../infra/http/access.js';
import { GameViews } from './game-views.js';
import { PacedReads } from './paced-reads.js';
import type { EventsQuery } from './play.dto.js';

/** A page ends with the event that takes it past this. An ordinary game's 1,000 events fit. */
export const MAX_PAGE_BYTES = 512 * 1024;
/** An event's sentence can be many times as long as its data. */
const BYTES_IN_TURN = 128 * 1024;

/** A game's events as one caller may see them, in pages that are bounded in number and in bytes. */
@Injectable()
export class EventPages {
  constructor(
    private readonly views: GameViews,
    private readonly reads: PacedReads,
  ) {}

  /** The page as JSON. Only what the caller sees decides where it ends, or `next` would tell of hidden cards. */
  async page(
    id: string,
    caller: Caller | null,
    query: EventsQuery,
    holder: string,
    speech: Speech,
  ): Promise<Buffer> {
    const { state } = await this.views.visible(id, caller, query.invite);
    const viewer = this.views.viewer(state, caller, query.as);
    const end = Math.min(query.after + query.limit, state.version);
    const inTurn = this.reads.turnsOf(holder);
    const pieces = [Buffer.from('{"items":[')];
    let [last, bytes] = [query.after, 0];
    while (last < end && bytes < MAX_PAGE_BYTES) {
      await inTurn(async (turn) => {
        const events = (await turn.slice(id, last, end - last)).rows.map(parsedEvent);
        if (events.length === 0) throw new Error(`Game ${id} has lost its events after ${last}.`);
        const names = await this.views.names(state, speech, events);
        const full = Math.min(MAX_PAGE_BYTES, bytes + BYTES_IN_TURN);
        for (const event of events) {
          if (bytes >= full) break;
          const movements = query.movements ? movementsOf(state, event, viewer) : undefined;
          const json = JSON.stringify({ ...seenEvent(state, event, viewer, names), movements });
          const item = Buffer.from(bytes === 0 ? json : `,${json}`);
          pieces.push(item);
          last = event.seq;
          bytes += item.length;
          turn.bytes += item.length;
        }
      });
    }
    return Buffer.concat([...pieces, Buffer.from(`],"next":${last < state.version ? last : null}}`)]);
  }
}
