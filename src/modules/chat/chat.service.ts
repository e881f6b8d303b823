import { Injectable } from '@nestjs/common';
import { requireSeatOf } from '../../domain/match/decide/guards.js';
import { MINUTE_MS } from '../../domain/time.js';
import type { Caller } from '../../infra/http/access.js';
import { type Page, pageOf } from '../../infra/http/page.js';
import { GameViews } from '../games/game-views.js';
import { type Allowance, Allowances } from '../players/allowances.js';
import { ChatLog } from './chat-log.js';
import type { ChatMessage, MessagesQuery } from './chat.dto.js';

const MESSAGES: Allowance = { of: 'chat messages', limit: 60, windowMs: MINUTE_MS };

/** Chat is for the seats alone: the link to a replay is passed round more freely than friends' talk. */
@Injectable()
export class ChatService {
  constructor(
    private readonly views: GameViews,
    private readonly log: ChatLog,
    private readonly allowances: Allowances,
  ) {}

  async list(
    gameId: string,
    caller: Caller,
    { after, limit }: MessagesQuery,
  ): Promise<Page<ChatMessage, number>> {
    await this.requireSeated(gameId, caller);
    return pageOf(await this.log.read(gameId, after, limit + 1), limit, (message) => message.n);
  }

  async send(gameId: string, id: string, caller: Caller, text: string): Promise<ChatMessage> {
    await this.requireSeated(gameId, caller);
    await this.allowances.spend(MESSAGES, caller.playerId);
    return this.log.append(gameId, id, caller.playerId, text);
  }

  private async requireSeated(gameId: string, caller: Caller): Promise<void> {
    requireSeatOf((await this.views.visible(gameId, caller)).state, caller.playerId);
  }
}
