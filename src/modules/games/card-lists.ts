import { Injectable } from '@nestjs/common';
import { cardsOf } from '../../domain/match/names.js';
import type { MatchState } from '../../domain/match/state.js';
import type { Speech } from '../../domain/messages/speech.js';
import { type Tagged, tagged } from '../../infra/http/etag.js';
import { FairCache } from '../../infra/platform/fair-cache.js';
import { hostOf, isLarge } from './game-weight.js';
import { PacedReads } from './paced-reads.js';

const CACHE_BYTES = 8 * 1024 * 1024;

/** The definitions of a game's cards, as JSON. A large list is written once, and all its readers share the bytes. */
@Injectable()
export class CardLists {
  private readonly large = new FairCache<Tagged>(CACHE_BYTES);

  constructor(private readonly reads: PacedReads) {}

  async of(state: MatchState, holder: string, speech: Speech): Promise<Tagged> {
    const write = (): Tagged => tagged({ items: cardsOf(state.terms, speech) });
    if (!isLarge(state.terms)) return write();
    const key = `${state.id}/${state.commitment}/${speech.language}/${speech.showsMessages}`;
    return (
      this.large.get(key) ??
      this.reads.inTurn(holder, (turn) => {
        let list = this.large.get(key);
        if (!list) {
          list = write();
          turn.bytes += list.body.length;
          this.large.set(key, list, hostOf(state), list.body.length);
        }
        return Promise.resolve(list);
      })
    );
  }
}
