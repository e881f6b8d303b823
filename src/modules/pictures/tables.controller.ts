import { Controller, Get, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Query } from '../../infra/http/request-input.js';
import { GameId } from '../games/game-access.js';
import { GameScenes, type SeenScene } from '../games/game-scenes.js';
import { MomentQuery } from '../games/play.dto.js';
import { sendTableText } from '../games/table-text.js';
import { Painter } from './painter.js';
import { PictureOperation } from './picture-operation.js';

const AS_THE_VIEW = {
  description: 'Made from the caller’s view alone, and takes `at` and `as` as the view does.',
  access: 'optional',
  problems: ['game-not-found', 'game-not-over', 'event-not-found', 'seat-not-found'],
} as const;

@ApiTags('Pictures')
@Controller('v1/games/:id')
export class TablesController {
  constructor(
    private readonly scenes: GameScenes,
    private readonly painter: Painter,
  ) {}

  @Get('picture.png')
  @PictureOperation('png', { id: 'getTablePng', summary: 'See the table as a PNG', ...AS_THE_VIEW })
  async png(@GameId() id: string, @Query() query: MomentQuery, @Res() reply: FastifyReply): Promise<void> {
    const { scene, isForAnyone } = await this.seen(id, query, reply);
    await this.painter.send(reply, { format: 'png', subject: scene }, isForAnyone);
  }

  @Get('picture.svg')
  @PictureOperation('svg', { id: 'getTableSvg', summary: 'See the table as an SVG', ...AS_THE_VIEW })
  async svg(@GameId() id: string, @Query() query: MomentQuery, @Res() reply: FastifyReply): Promise<void> {
    const { scene, isForAnyone } = await this.seen(id, query, reply);
    await this.painter.send(reply, { format: 'svg', subject: scene }, isForAnyone);
  }

  @Get('picture.txt')
  @PictureOperation('txt', { id: 'getTableText', summary: 'Read the table in a few lines', ...AS_THE_VIEW })
  async text(@GameId() id: string, @Query() query: MomentQuery, @Res() reply: FastifyReply): Promise<void> {
    await sendTableText(reply, await this.seen(id, query, reply));
  }

  private seen(id: string, query: MomentQuery, { request }: FastifyReply): Promise<SeenScene> {
    return this.scenes.of(id, request.caller, query, request.holder(), request.speech);
  }
}
