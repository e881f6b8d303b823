import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { cardDefinitions, ruleset } from '../../domain/decks/language.js';
import { say } from '../../domain/messages/message.js';
import { speechOf } from '../../domain/messages/speeches.js';
import type { CardInfo } from '../../domain/rules/ruleset.js';
import { Problem } from '../../infra/http/problem.js';
import { DecksService } from '../decks/decks.service.js';
import { CardLists } from '../games/card-lists.js';
import { GameViews } from '../games/game-views.js';
import type { Format } from './paint-worker.js';
import { Painter } from './painter.js';

function found(card: CardInfo | undefined): CardInfo {
  if (!card) throw new Problem('card-not-found', say('lookup.card'));
  return card;
}

/** A card's face is shown to whoever may read its definition. */
@Injectable()
export class Faces {
  constructor(
    private readonly views: GameViews,
    private readonly cardLists: CardLists,
    private readonly decks: DecksService,
    private readonly painter: Painter,
  ) {}

  async sendOfGame(
    reply: FastifyReply,
    format: Format,
    id: string,
    cardId: string,
    invite?: string,
  ): Promise<void> {
    const { request } = reply;
    const { language } = request.speech;
    const { state } = await this.views.visible(id, request.caller, invite);
    const cards = await this.cardLists.definitions(state, request.holder(), speechOf(language));
    const subject = {
      ruleset: state.terms.ruleset,
      language,
      card: found(cards.find((card) => card.id === cardId)),
    };
    await this.painter.send(reply, { format, subject }, state.terms.visibility !== 'private');
  }

  async sendOfDeck(reply: FastifyReply, format: Format, id: string, cardId: string): Promise<void> {
    const { language } = reply.request.speech;
    const deck = await this.decks.file(id);
    const [card] = cardDefinitions(
      { ...deck, cards: deck.cards.filter((each) => each.id === cardId) },
      speechOf(language),
    );
    await this.painter.send(
      reply,
      { format, subject: { ruleset: ruleset.id, language, card: found(card) } },
      true,
    );
  }
}
