import { Injectable } from '@nestjs/common';
import { cardsOf } from '../../domain/match/names.js';
import type { MatchState } from '../../domain/match/state.js';
import type { Speech } from '../../domain/messages/speech.js';
import type { CardInfo } from '../../domain/rules/ruleset.js';
import { type Tagged, tagged } from '../../infra/http/etag.js';
import { FairCache } from '../../infra/platform/fair-cache.js';
import { PublicUrl } from '../../infra/platform/public-url.js';
import { withImages } from '../decks/card-images.js';
import { hostOf, isLarge } from './game-weight.js';
import { PacedReads } from './paced-reads.js';

const CACHE_BYTES = 12 * 1024 * 1024;
/** What a list takes as JSON and as objects together, for each byte of the first. */
const WEIGHT = 3;

interface CardList {
  readonly cards: readonly CardInfo[];
  readonly json: Tagged;
}

/** The definitions of a game's cards. A large list is written once, and all its readers share it. */
@Injectable()
export class CardLists {
  private readonly large = new FairCache<CardList>(CACHE_BYTES);

  constructor(
    private readonly reads: PacedReads,
    private readonly publicUrl: PublicUrl,
  ) {}

  async of(state: MatchState, holder: string, speech: Speech): Promise<Tagged> {
    return (isLarge(state.terms) ? await this.shared(state, holder, speech) : this.write(state, speech)).json;
  }

  async definitions(state: MatchState, holder: string, speech: Speech): Promise<readonly CardInfo[]> {
    return isLarge(state.terms)
      ? (await this.shared(state, holder, speech)).cards
      : cardsOf(state.terms, speech);
  }

  private write({ id, terms }: MatchState, speech: Speech): CardList {
    const cards = cardsOf(terms, speech);
    return {
      cards,
      json: tagged({ items: withImages(cards, this.publicUrl.of(`/v1/games/${id}`), speech) }),
    };
  }

  private async shared(state: MatchState, holder: string, speech: Speech): Promise<CardList> {
    const key = `${state.id}/${state.commitment}/${speech.language}/${speech.showsMessages}`;
    return (
      this.large.get(key) ??
      this.reads.inTurn(holder, (turn) => {
        let list = this.large.get(key);
        if (!list) {
          list = this.write(state, speech);
          turn.bytes += list.json.body.length;
          this.large.set(key, list, hostOf(state), WEIGHT * list.json.body.length);
        }
        return Promise.resolve(list);
      })
    );
  }
}
