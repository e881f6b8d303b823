import { Injectable } from '@nestjs/common';
import { type MatchState, seatOfPlayer } from '../../domain/match/state.js';
import { expiresAt } from '../../domain/match/time-banks.js';
import { say, sentences } from '../../domain/messages/message.js';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import { EventReader } from '../../infra/event-store/event-reader.js';
import { Clock } from '../../infra/platform/clock.js';
import { GameCommands } from '../games/game-commands.js';
import { declinesOf } from '../games/reservations/declines.js';
import { type Allowance, Allowances } from '../players/allowances.js';
import { PlayersService } from '../players/players.service.js';
import { audienceOf } from './audiences.js';
import type { ChannelRow } from './channel-rows.js';
import { Composer } from './composer.js';
import { DeliveryQueue, type DueDelivery, type LeasedChannel } from './delivery-queue.js';
import { deadlineOf, type Occasion, occasionsFor } from './occasions.js';
import { OwnerMail } from './owner-mail.js';
import { NoticeTransport } from './sending/notice-transport.js';
import { type Outcome, retryDelay } from './sending/outcomes.js';

const MAILS: Allowance = { of: say('counted.mailNotices'), limit: 100, windowMs: DAY_MS };
const POSTS: Allowance = { of: say('counted.webhookNotices'), limit: 1000, windowMs: HOUR_MS };
const APP_POSTS: Allowance = { of: say('counted.appNotices'), limit: 20_000, windowMs: HOUR_MS };
const SLACK_PAUSE_MS = SECOND_MS;
const AFTER_A_FAULT_MS = 5 * MINUTE_MS;
const DEAD_FOR_DAYS = say('delivery.dead');

/** Judges a delivery against its game as it is now, and then drops, postpones or sends it. */
@Injectable()
export class Sender {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly queue: DeliveryQueue,
    private readonly commands: GameCommands,
    private readonly reader: EventReader,
    private readonly players: PlayersService,
    private readonly allowances: Allowances,
    private readonly composer: Composer,
    private readonly transport: NoticeTransport,
    private readonly owners: OwnerMail,
  ) {}

  /** Deals with the channel's first due delivery. The answer is how long the channel is to rest. */
  async sendNext(channel: LeasedChannel): Promise<number> {
    const delivery = await this.queue.next(channel.id);
    if (!delivery) return 0;
    try {
      return await this.handle(channel, delivery);
    } catch (error) {
      // Or a game that cannot be read would stay first in line for ever.
      await this.queue.postpone(delivery, this.clock.now() + AFTER_A_FAULT_MS);
      throw error;
    }
  }

  private async handle(channel: LeasedChannel, delivery: DueDelivery): Promise<number> {
    const audience = await audienceOf(this.database.prisma, channel, delivery.consentId);
    if (!audience) return this.queue.drop(delivery).then(() => 0);
    // An empty command credits any outage that the game is owed, so that the deadline told is the true one.
    const game = await this.commands.submit(delivery.gameId, () => null);
    const { state } = game;
    const occasions = occasionsFor(state, audience, await declinesOf(this.database.prisma, state));
    const occasion = occasions.find(({ key }) => key === delivery.occasion);
    const isWanted = occasion && !(await this.players.standing(channel.playerId))?.bannedAt;
    const dueAt = isWanted ? await this.dueAt(state, channel, occasion, delivery) : null;
    if (!occasion || dueAt === null) return this.queue.drop(delivery).then(() => 0);
    if (dueAt > this.clock.now()) return this.queue.postpone(delivery, dueAt).then(() => 0);

    const allowance = audience.forConsent ? APP_POSTS : channel.kind === 'email' ? MAILS : POSTS;
    const waitMs = delivery.attempts === 0 ? await this.allowances.take(allowance, channel.playerId) : 0;
    if (waitMs > 0) return waitMs;
    const notice = await this.composer.aboutGame(game, audience, occasion, delivery);
    const outcome = await this.transport.send(channel, delivery.id, notice);
    await this.record(channel, delivery, outcome);
    return Math.max(outcome.pauseMs, channel.kind === 'slack' ? SLACK_PAUSE_MS : 0);
  }

  /** Null if it is too late. */
  private async dueAt(
    state: MatchState,
    channel: ChannelRow,
    { type, seats, about }: Occasion,
    { leadMs }: DueDelivery,
  ): Promise<number | null> {
    if (type === 'game.turn') {
      return Math.min(...(await Promise.all(seats.map((seat) => this.awayUntil(state, seat, channel)))));
    }
    if (type === 'game.nudge') return deadlineOf(state, seatOfPlayer(state, about));
    if (type === 'game.expiry') return (expiresAt(state) ?? 0) - leadMs;
    if (type !== 'game.deadline') return 0;
    const deadline = deadlineOf(state, seats[0]) ?? 0;
    return deadline > this.clock.now() ? deadline - leadMs : null;
  }

  /** A player who has just moved is still at the table, and one on holiday is left in peace. */
  private async awayUntil(state: MatchState, index: number, { quietSeconds }: ChannelRow): Promise<number> {
    const { lastMoveSeq = 0, holidayUntil = 0 } = state.seats[index] ?? {};
    const [move] = lastMoveSeq > 0 ? await this.reader.events(state.id, lastMoveSeq - 1, 1) : [];
    return Math.max(holidayUntil, move ? Date.parse(move.at) + quietSeconds * SECOND_MS : 0);
  }

  private async record(channel: ChannelRow, delivery: DueDelivery, outcome: Outcome): Promise<void> {
    const { id, attempts, createdAt } = delivery;
    const { verdict, text, pauseMs } = outcome;
    if (verdict === 'delivered') return this.queue.attempted(id, text, verdict);
    if (verdict === 'ended') return this.queue.remove(channel.id);
    const delayMs = verdict === 'retry' ? retryDelay(attempts, Math.random()) : null;
    if (delayMs !== null) {
      return this.queue.attempted(id, text, new Date(this.clock.now() + Math.max(delayMs, pauseMs)));
    }
    // A mail server that is away is the operator's fault, and no reason to end a player's mail.
    const isDead =
      verdict === 'retry' &&
      channel.kind !== 'email' &&
      !(await this.queue.hasDeliveredSince(channel.id, createdAt));
    const advice = isDead ? sentences(text, DEAD_FOR_DAYS) : verdict === 'gone' ? text : null;
    if (advice) await this.queue.disable(channel.id, advice);
    await this.queue.attempted(id, text, 'failed');
    if (advice) await this.owners.tellOfDisabling(channel, id, advice);
  }
}
