import { Injectable } from '@nestjs/common';
import { SECOND_MS } from '../../domain/time.js';
import { WakeUps } from '../../infra/database/wake-ups.js';
import { Background } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import { SetsByKey } from '../../infra/platform/sets-by-key.js';
import { ChatLog } from '../chat/chat-log.js';
import { GameIndex } from '../games/game-index.js';
import { Blocks } from '../players/blocks.js';
import { TurnWatchers } from './turn-watchers.js';

const POLL_MS = 5 * SECOND_MS;
/** A message is stamped before it commits, so each look reaches this far behind the last. */
const OVERLAP_MS = 10 * SECOND_MS;

/** Tells players of the chat in all their games, ended ones too. It reads by time, so its cost is that of the chat. */
@Injectable()
export class ChatNews {
  private readonly hinted = new Set<string>();
  /** The times of the messages that have been told and that a look can still find. */
  private readonly told = new Map<string, number>();
  private polledAt = Infinity;
  private isPollDue = false;

  constructor(
    private readonly watchers: TurnWatchers,
    private readonly chat: ChatLog,
    private readonly games: GameIndex,
    private readonly blocks: Blocks,
    private readonly clock: Clock,
    wakeUps: WakeUps,
    background: Background,
  ) {
    background.every('poll streamed chat', POLL_MS, () => {
      this.isPollDue = true;
      job.wake();
      return Promise.resolve();
    });
    const job = background.every('stream chat', POLL_MS, () => this.look());
    wakeUps.on('chat', (gameId) => {
      if (watchers.size === 0) return;
      this.hinted.add(gameId);
      job.wake();
    });
  }

  private async look(): Promise<void> {
    const [now, gameIds] = [this.clock.now(), this.isPollDue ? undefined : [...this.hinted]];
    this.isPollDue = false;
    this.hinted.clear();
    const since = Math.min(this.polledAt, now) - OVERLAP_MS;
    if (this.watchers.size > 0 && gameIds?.length !== 0) await this.tell(since, gameIds);
    if (!gameIds) this.polledAt = now;
    for (const [key, at] of this.told) if (at < since) this.told.delete(key);
  }

  private async tell(since: number, gameIds: readonly string[] | undefined): Promise<void> {
    const found = await this.chat.since(since, gameIds);
    const fresh = found.filter(({ gameId, message }) => !this.told.has(`${gameId} ${message.n}`));
    if (fresh.length === 0) return;
    const seated = new SetsByKey<string>();
    for (const { gameId, playerId, seat } of await this.games.playersOf([
      ...new Set(fresh.map((said) => said.gameId)),
    ])) {
      if (seat !== null) seated.add(gameId, playerId);
    }
    const blocks = await this.blocks.touching([...new Set(fresh.map(({ message }) => message.playerId))]);
    const deaf = new Set(blocks.map(({ playerId, blockedId }) => `${playerId} ${blockedId}`));
    for (const { gameId, message } of fresh) {
      const at = Date.parse(message.at);
      this.told.set(`${gameId} ${message.n}`, at);
      for (const playerId of seated.get(gameId) ?? []) {
        if (deaf.has(`${playerId} ${message.playerId}`)) continue;
        for (const watcher of this.watchers.get(playerId) ?? []) {
          if (at >= watcher.since) watcher.outlet.news({ type: 'chat', gameId, message });
        }
      }
    }
  }
}
