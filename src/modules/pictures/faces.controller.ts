import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Query } from '../../infra/http/request-input.js';
import { DECK_ID } from '../decks/decks.controller.js';
import { GameId } from '../games/game-access.js';
import { InviteQuery } from '../games/play.dto.js';
import { Faces } from './faces.js';
import { PictureOperation } from './picture-operation.js';

const CARD_ID = ApiParam({ name: 'card', description: 'The card’s id.', type: String, example: 'shuriken' });
const description =
  'A card’s `image` is the address of the SVG. With `.png` for `.svg`, it is that of the PNG.';
const OF_GAME = { description, access: 'optional', problems: ['game-not-found', 'card-not-found'] } as const;
const OF_DECK = { description, access: 'public', problems: ['deck-not-found', 'card-not-found'] } as const;

@ApiTags('Pictures')
@Controller('v1')
export class FacesController {
  constructor(private readonly faces: Faces) {}

  @Get('games/:id/cards/:card/face.svg')
  @CARD_ID
  @PictureOperation('svg', { id: 'getGameCardSvg', summary: 'See a card of a game as an SVG', ...OF_GAME })
  gameCardSvg(
    @GameId() id: string,
    @Param('card') card: string,
    @Query() { invite }: InviteQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.faces.sendOfGame(reply, 'svg', id, card, invite);
  }

  @Get('decks/:id/cards/:card/face.svg')
  @DECK_ID
  @CARD_ID
  @PictureOperation('svg', { id: 'getDeckCardSvg', summary: 'See a card of a deck as an SVG', ...OF_DECK })
  deckCardSvg(
    @Param('id') id: string,
    @Param('card') card: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.faces.sendOfDeck(reply, 'svg', id, card);
  }

  @Get('games/:id/cards/:card/face.png')
  @CARD_ID
  @PictureOperation('png', { id: 'getGameCardPng', summary: 'See a card of a game as a PNG', ...OF_GAME })
  gameCardPng(
    @GameId() id: string,
    @Param('card') card: string,
    @Query() { invite }: InviteQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.faces.sendOfGame(reply, 'png', id, card, invite);
  }

  @Get('decks/:id/cards/:card/face.png')
  @DECK_ID
  @CARD_ID
  @PictureOperation('png', { id: 'getDeckCardPng', summary: 'See a card of a deck as a PNG', ...OF_DECK })
  deckCardPng(
    @Param('id') id: string,
    @Param('card') card: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.faces.sendOfDeck(reply, 'png', id, card);
  }
}
