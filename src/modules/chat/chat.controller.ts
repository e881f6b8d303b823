import { Controller, Get, Post, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Idempotency } from '../../infra/http/idempotency.js';
import { Operation } from '../../infra/http/operation.js';
import type { Page } from '../../infra/http/page.js';
import { Body, Query } from '../../infra/http/request-input.js';
import { GameId } from '../games/game-access.js';
import {
  type ChatMessage,
  messagePageSchema,
  messageSchema,
  MessagesQuery,
  SendMessage,
} from './chat.dto.js';
import { ChatService } from './chat.service.js';

@ApiTags('Live')
@Controller('v1/games/:id/messages')
export class ChatController {
  constructor(
    private readonly chat: ChatService,
    private readonly idempotency: Idempotency,
  ) {}

  @Get()
  @Operation({
    id: 'listMessages',
    summary: 'Read the table chat',
    description:
      'For those who have a seat. New messages come with `wait`, or on the game’s stream with `chatAfter`.',
    access: 'read',
    answers: [{ status: 200, description: 'A page of messages, oldest first.', schema: messagePageSchema }],
    problems: ['game-not-found', 'not-seated', 'too-many-streams'],
  })
  list(
    @GameId() id: string,
    @CurrentCaller() caller: Caller,
    @Query() query: MessagesQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Page<ChatMessage, number>> {
    return this.chat.list(id, caller, query, reply);
  }

  @Post()
  @Operation({
    id: 'sendMessage',
    summary: 'Say something at the table',
    description: 'For those who have a seat, before, during and after the game.',
    access: 'play',
    answers: [{ status: 201, description: 'The message.', schema: messageSchema }],
    problems: ['game-not-found', 'not-seated', 'too-many-messages'],
    idempotent: true,
  })
  send(
    @Req() request: FastifyRequest,
    @GameId() id: string,
    @CurrentCaller() caller: Caller,
    @Body() body: SendMessage,
  ): Promise<ChatMessage> {
    return this.idempotency.once(request, (messageId) => this.chat.send(id, messageId, caller, body.text));
  }
}
