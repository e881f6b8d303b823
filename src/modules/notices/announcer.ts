import { Inject, Injectable } from '@nestjs/common';
import { hasEnded } from '../../domain/match/state.js';
import { DAY_MS, SECOND_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import { isDatabaseAway } from '../../infra/database/failures.js';
import { Background } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import { LOG, type Log } from '../../infra/platform/log.js';
import { GameLoader } from '../games/game-loader.js';
import { type ChannelRow, findChannels } from './channel-rows.js';
import { DeliveryQueue } from './delivery-queue.js';
import { Dispatcher } from './dispatcher.js';
import { noticesToQueue } from './occasions.js';
import { Outbox, type OutboxLease } from './outbox.js';

const KEEP_GAME_CHANNEL_MS = 30 * DAY_MS;

/** Drains the outbox into deliveries. A game is loaded only if some channel listens to it. */
@Injectable()
export class Announcer {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
    private readonly loader: GameLoader,
    private readonly queue: DeliveryQueue,
    private readonly dispatcher: Dispatcher,
    private readonly background: Background,
    @Inject(LOG) private readonly log: Log,
  ) {
    background.every('drain outbox', SECOND_MS, () => this.drain());
  }

  async drain(): Promise<void> {
    for await (const entries of this.outbox.settled()) {
      const listeners = await this.listenersOf(entries.map((entry) => entry.gameId));
      await this.outbox.discard(entries.filter((entry) => !listeners.has(entry.gameId)));
      for (const entry of entries) {
        const channels = listeners.get(entry.gameId);
        const lease = channels && this.background.serving && (await this.outbox.lease(entry));
        if (lease) await this.announce(lease, channels).catch((error: unknown) => this.skip(lease, error));
      }
    }
  }

  /** The channels of those games that have any. */
  private async listenersOf(gameIds: string[]): Promise<Map<string, ChannelRow[]>> {
    const players = await this.database.query<{ game_id: string; player_id: string }>(
      'SELECT game_id, player_id FROM game_players WHERE game_id = ANY($1::uuid[])',
      [gameIds],
    );
    const channels = await findChannels(
      this.database,
      `group_game = ANY($1::uuid[]) OR (player_id = ANY($2::uuid[]) AND group_game IS NULL AND disabled_reason IS NULL)`,
      [gameIds, players.map((row) => row.player_id)],
    );
    const listeners = new Map<string, ChannelRow[]>();
    for (const channel of channels) {
      const heard = channel.groupGame
        ? [channel.groupGame]
        : players.filter((row) => row.player_id === channel.playerId).map((row) => row.game_id);
      for (const gameId of heard) listeners.set(gameId, [...(listeners.get(gameId) ?? []), channel]);
    }
    return listeners;
  }

  /** It can be repeated after a crash at any point, since a channel takes each occasion once. */
  private async announce(lease: OutboxLease, channels: readonly ChannelRow[]): Promise<void> {
    const { gameId, firstSeq } = lease;
    const game = await this.loader.current(gameId);
    if (!game) throw new Error('The outbox names a game that is not stored.');
    const { state } = game;
    const starts = await this.database.query(
      "SELECT 1 FROM events WHERE game_id = $1 AND seq >= $2 AND type = 'GameStarted'",
      [gameId, firstSeq],
    );
    const plans = channels.map(
      (channel) => [channel.id, noticesToQueue(state, channel, starts.length > 0)] as const,
    );
    await this.queue.add(gameId, new Map(plans));
    if (hasEnded(state)) {
      const data = { expiresAt: new Date(this.clock.now() + KEEP_GAME_CHANNEL_MS) };
      await this.database.prisma.channel.updateMany({ where: { groupGame: gameId }, data });
    }
    await this.outbox.finish(lease);
    this.dispatcher.wake();
  }

  /** One game's fault holds up no other. It is tried again when its lease runs out. */
  private skip({ gameId }: OutboxLease, error: unknown): void {
    if (isDatabaseAway(error)) throw error;
    this.log.error({ gameId, error }, 'game not announced');
  }
}
