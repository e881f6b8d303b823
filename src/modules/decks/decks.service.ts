import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { cardDefinitions, type Deck, deckName } from '../../domain/decks/language.js';
import { ENGLISH } from '../../domain/messages/english.js';
import { say } from '../../domain/messages/message.js';
import type { Speech } from '../../domain/messages/speech.js';
import type { Caller } from '../../infra/http/access.js';
import { type Page, pageOf } from '../../infra/http/page.js';
import { invalidRequest, Problem } from '../../infra/http/problem.js';
import { PublicUrl } from '../../infra/platform/public-url.js';
import { withImages } from './card-images.js';
import { DeckReader } from './deck-reader.js';
import { DeckStore, type KnownDeck, SHIPPED } from './deck-store.js';
import type { DeckAnswer, DecksQuery, DeckSummary } from './decks.dto.js';
import type { Upload } from './read-worker.js';

function named<Summary extends DeckSummary>(summary: Summary, speech: Speech): Summary {
  return { ...summary, name: speech.text(deckName(summary)) };
}

function answerOf({ summary, deck }: KnownDeck, speech: Speech): DeckAnswer {
  return { ...named(summary, speech), cards: cardDefinitions(deck, speech) };
}

/** The shipped decks that are still to come after this cursor. */
function shippedAfter(after: string | undefined): DeckSummary[] {
  const index = SHIPPED.findIndex(({ summary }) => summary.id === after);
  if (after !== undefined && index < 0) {
    throw invalidRequest([{ pointer: '/after', detail: say('input.cursor') }]);
  }
  return SHIPPED.slice(index + 1).map(({ summary }) => summary);
}

@Injectable()
export class DecksService {
  constructor(
    private readonly store: DeckStore,
    private readonly reader: DeckReader,
    private readonly publicUrl: PublicUrl,
  ) {}

  async upload(id: string, caller: Caller, file: Upload): Promise<DeckAnswer> {
    return answerOf(await this.store.add(id, caller.playerId, await this.reader.read(file)), ENGLISH);
  }

  /** An upload's answer is kept for its retries in plain English, and each of them may ask for another language. */
  reworded(answer: DeckAnswer, speech: Speech): DeckAnswer {
    return this.pictured(
      speech === ENGLISH ? answer : answerOf({ summary: answer, deck: answer }, speech),
      speech,
    );
  }

  async list(
    caller: Caller | null,
    { after, limit }: DecksQuery,
    speech: Speech,
  ): Promise<Page<DeckSummary>> {
    const before = isUUID(after, 'loose') ? after : undefined;
    const shipped = before === undefined ? shippedAfter(after) : [];
    const uploaded = caller ? await this.store.uploadedBy(caller.playerId, before, limit + 1) : [];
    return pageOf(
      [...shipped, ...uploaded].map((summary) => named(summary, speech)),
      limit,
      (deck) => deck.id,
    );
  }

  async read(id: string, speech: Speech): Promise<DeckAnswer> {
    return this.pictured(answerOf(await this.require(id), speech), speech);
  }

  async file(id: string): Promise<Deck> {
    return (await this.require(id)).deck;
  }

  async remove(id: string, caller: Caller): Promise<void> {
    if (await this.store.remove(id, caller.playerId)) return;
    await this.require(id);
    throw new Problem('not-allowed', say('denied.othersDeck'));
  }

  private pictured(answer: DeckAnswer, speech: Speech): DeckAnswer {
    return {
      ...answer,
      cards: withImages(answer.cards, this.publicUrl.of(`/v1/decks/${answer.id}`), speech),
    };
  }

  private async require(id: string): Promise<KnownDeck> {
    const found = await this.store.find(id);
    if (!found) throw new Problem('deck-not-found', say('lookup.deck'));
    return found;
  }
}
