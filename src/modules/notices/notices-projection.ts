import { Injectable } from '@nestjs/common';
import { hasEnded, playerIdsOf } from '../../domain/match/state.js';
import { DAY_MS, SECOND_MS } from '../../domain/time.js';
import { Database, type Tables } from '../../infra/database/database.js';
import type { GameProjection, GameChange } from '../../infra/event-store/projection.js';
import { Clock } from '../../infra/platform/clock.js';
import { GameIndex } from '../games/game-index.js';
import { declinesOf } from '../games/reservations/declines.js';
import { type Audience, audiencesOf } from './audiences.js';
import { DeliveryQueue } from './delivery-queue.js';
import { Dispatcher } from './dispatcher.js';
import { occasionsFor } from './occasions.js';
import { noticesToQueue, type PlannedNotice, toRetell } from './planning.js';
import { withoutEchoes } from './same-place.js';

const KEEP_GAME_CHANNEL_MS = 30 * DAY_MS;

/** Turns what has happened in a game into deliveries. A notice cannot be taken back, so this has no `reset`. */
@Injectable()
export class NoticesProjection implements GameProjection {
  readonly kind = 'background';
  readonly name = 'notices';
  readonly wants = 'all';
  readonly settleMs = 2 * SECOND_MS;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly games: GameIndex,
    private readonly queue: DeliveryQueue,
    private readonly dispatcher: Dispatcher,
  ) {}

  /** The games that some channel listens to. */
  async select(gameIds: readonly string[]): Promise<Set<string>> {
    const players = [...(await this.games.playersOf(gameIds)), ...(await this.games.removedFrom(gameIds))];
    const channels = await audiencesOf(
      this.database.prisma,
      gameIds,
      players.map(({ playerId }) => playerId),
    );
    const listening = new Set(channels.flatMap(({ groupGame, playerId }) => (groupGame ? [] : playerId)));
    return new Set([
      ...channels.flatMap(({ groupGame }) => groupGame ?? []),
      ...players.flatMap(({ gameId, playerId }) => (listening.has(playerId) ? gameId : [])),
    ]);
  }

  async apply(tables: Tables, { state, events }: GameChange): Promise<void> {
    // A game that is only looked at again has nothing new to tell of its end.
    if (hasEnded(state) && events.length === 0) return;
    const concerned = [...playerIdsOf(state), ...state.terms.reserved, ...state.removedPlayers];
    const declines = await declinesOf(tables, state);
    const plans = new Map<Audience, PlannedNotice[]>();
    for (const channel of await audiencesOf(tables, [state.id], concerned)) {
      const occasions = occasionsFor(state, channel, declines);
      await this.queue.forget(tables, channel, state, toRetell(occasions, events));
      plans.set(channel, noticesToQueue(state, channel, occasions, events));
    }
    await this.queue.add(tables, state.id, withoutEchoes(plans));
    if (!hasEnded(state)) return;
    const expiresAt = new Date(this.clock.now() + KEEP_GAME_CHANNEL_MS);
    await tables.channel.updateMany({ where: { groupGame: state.id }, data: { expiresAt } });
  }

  applied(): void {
    this.dispatcher.wake();
  }
}
