import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { cardDefinitions, type Deck } from '../../domain/decks/language.js';
import type { Caller } from '../../infra/http/access.js';
import { type Page, pageOf } from '../../infra/http/page.js';
import { invalidRequest, Problem } from '../../infra/http/problem.js';
import { DeckReader } from './deck-reader.js';
import { DeckStore, type KnownDeck, SHIPPED } from './deck-store.js';
import type { DeckAnswer, DecksQuery, DeckSummary } from './decks.dto.js';

function answerOf({ summary, deck }: KnownDeck): DeckAnswer {
  return { ...summary, cards: cardDefinitions(deck) };
}

/** The shipped decks that are still to come after this cursor. */
function shippedAfter(after: string | undefined): DeckSummary[] {
  const index = SHIPPED.findIndex(({ summary }) => summary.id === after);
  if (after !== undefined && index < 0) {
    throw invalidRequest([{ pointer: '/after', detail: 'It must be the `next` of the page before.' }]);
  }
  return SHIPPED.slice(index + 1).map(({ summary }) => summary);
}

@Injectable()
export class DecksService {
  constructor(
    private readonly store: DeckStore,
    private readonly reader: DeckReader,
  ) {}

  async upload(id: string, caller: Caller, file: Uint8Array = new Uint8Array()): Promise<DeckAnswer> {
    return answerOf(await this.store.add(id, caller.playerId, await this.reader.read(file)));
  }

  async list(caller: Caller | null, { after, limit }: DecksQuery): Promise<Page<DeckSummary>> {
    const before = isUUID(after, 'loose') ? after : undefined;
    const shipped = before === undefined ? shippedAfter(after) : [];
    const uploaded = caller ? await this.store.uploadedBy(caller.playerId, before, limit + 1) : [];
    return pageOf([...shipped, ...uploaded], limit, (deck) => deck.id);
  }

  async read(id: string): Promise<DeckAnswer> {
    return answerOf(await this.require(id));
  }

  async file(id: string): Promise<Deck> {
    return (await this.require(id)).deck;
  }

  async remove(id: string, caller: Caller): Promise<void> {
    if (await this.store.remove(id, caller.playerId)) return;
    await this.require(id);
    throw new Problem('not-allowed', 'You can delete only the decks that you uploaded.');
  }

  private async require(id: string): Promise<KnownDeck> {
    const found = await this.store.find(id);
    if (!found) throw new Problem('deck-not-found', 'Check the id. The deck may have been deleted.');
    return found;
  }
}
