import { Injectable } from '@nestjs/common';
import { requireSeatOf } from '../../domain/match/decide/guards.js';
import { Database } from '../../infra/database/database.js';
import type { Caller } from '../../infra/http/access.js';
import { GameViews } from '../games/game-views.js';
import type { GameNotes } from './notes.dto.js';

/** Each player's own notes on their games. */
@Injectable()
export class Notes {
  constructor(
    private readonly database: Database,
    private readonly views: GameViews,
  ) {}

  async read(gameId: string, caller: Caller): Promise<GameNotes> {
    const row = await this.database.prisma.note.findFirst({ where: await this.keyOf(gameId, caller) });
    return { text: row?.text ?? '' };
  }

  async write(gameId: string, caller: Caller, text: string): Promise<GameNotes> {
    const [key, notes] = [await this.keyOf(gameId, caller), this.database.prisma.note];
    if (text === '') await notes.deleteMany({ where: key });
    else await notes.upsert({ where: { gameId_playerId: key }, create: { ...key, text }, update: { text } });
    return { text };
  }

  async eraseAllOf(playerId: string): Promise<void> {
    await this.database.prisma.note.deleteMany({ where: { playerId } });
  }

  private async keyOf(gameId: string, caller: Caller): Promise<{ gameId: string; playerId: string }> {
    requireSeatOf((await this.views.visible(gameId, caller)).state, caller.playerId);
    return { gameId, playerId: caller.playerId };
  }
}
