import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { requireSeatOf } from '../../domain/match/decide/guards.js';
import { say } from '../../domain/messages/message.js';
import { MINUTE_MS } from '../../domain/time.js';
import { WakeUps } from '../../infra/database/wake-ups.js';
import type { Caller } from '../../infra/http/access.js';
import { type Page, pageOf } from '../../infra/http/page.js';
import { GameViews } from '../games/game-views.js';
import type { ChangeWatch } from '../games/waiting/change-watch.js';
import { WaitingRequests } from '../games/waiting/waiting-requests.js';
import { type Allowance, Allowances } from '../players/allowances.js';
import { ChatLog } from './chat-log.js';
import type { ChatMessage, MessagesQuery } from './chat.dto.js';

const MESSAGES: Allowance = { of: say('counted.chat'), limit: 60, windowMs: MINUTE_MS };

/** Chat is for the seats alone: the link to a replay is passed round more freely than friends' talk. */
@Injectable()
export class ChatService {
  private readonly changes: ChangeWatch;

  constructor(
    private readonly views: GameViews,
    private readonly log: ChatLog,
    private readonly allowances: Allowances,
    private readonly requests: WaitingRequests,
    wakeUps: WakeUps,
  ) {
    this.changes = requests.watch('chat', (gameIds) => log.lastNumbers(gameIds));
    wakeUps.on('chat', (gameId) => this.changes.look(gameId));
  }

  async list(
    gameId: string,
    caller: Caller,
    { after, limit, wait }: MessagesQuery,
    reply: FastifyReply,
  ): Promise<Page<ChatMessage, number>> {
    await this.requests.hold(reply, wait, this.changes, gameId, async () => {
      await this.requireSeated(gameId, caller);
      return (await this.log.read(gameId, caller.playerId, after, 1)).length > 0;
    });
    await this.requireSeated(gameId, caller);
    return pageOf(
      await this.log.read(gameId, caller.playerId, after, limit + 1),
      limit,
      (message) => message.n,
    );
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
