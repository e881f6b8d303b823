import { Injectable } from '@nestjs/common';
import { type Message, say } from '../../domain/messages/message.js';
import type { Speech } from '../../domain/messages/speech.js';
import { Database } from '../../infra/database/database.js';
import { isPassing } from '../../infra/database/failures.js';
import { ProjectionBacklog } from '../../infra/event-store/projection-backlog.js';
import type { Caller } from '../../infra/http/access.js';
import type { Page } from '../../infra/http/page.js';
import { invalidRequest, Problem } from '../../infra/http/problem.js';
import { Mailer } from '../../infra/mail/mailer.js';
import { Clock } from '../../infra/platform/clock.js';
import { findConsents, lockConsent } from '../apps/consent-rows.js';
import { GameIndex } from '../games/game-index.js';
import { Reservations } from '../games/reservations/reservations.js';
import { withCaller } from '../players/player-lock.js';
import { requireAppRoom, requireRoom } from './channel-room.js';
import { type ChannelRow, findChannels, insertChannel, OWN_CHANNELS } from './channel-rows.js';
import type { ChangeChannel, Channel, CreateChannel, NewChannel } from './channels.dto.js';
import { NoticesProjection } from './notices-projection.js';
import { placeOf } from './same-place.js';
import { Targets } from './sending/targets.js';
import { retold } from './stored-text.js';
import { choicesOf, topicsOf } from './topics.js';

type Listening = Pick<ChannelRow, 'playerId' | 'groupGame'> &
  Partial<Pick<ChannelRow, 'appId' | 'consentId'>>;

export const CHANNEL_NOT_FOUND = say('channel.noSuch');

export function shownChannel(row: ChannelRow, speech?: Speech): Channel {
  const { id, kind, url, groupGame: gameId, appId: clientId, notices, quietSeconds, disabledReason } = row;
  const [enabled, createdAt] = [disabledReason === null, row.createdAt.toISOString()];
  const advice = disabledReason === 'gone' ? row.disabledAdvice : null;
  const { text: disabledAdvice = null, ...message } = retold(advice, speech);
  return {
    id,
    kind,
    url,
    gameId,
    tournamentId: row.tournamentId,
    clientId,
    notices,
    topics: topicsOf(row),
    quietSeconds,
    enabled,
    disabledReason,
    disabledAdvice,
    ...message,
    createdAt,
  };
}

export function shownWithSecret(row: ChannelRow): NewChannel {
  return { ...shownChannel(row), secret: row.kind === 'webhook' ? row.secret : null };
}

/** A channel's URL is a secret, so an app reaches only those that it made. */
function reachOf({ playerId, consentId }: Caller): { playerId: string; consentId?: string } {
  return consentId === null ? { playerId } : { playerId, consentId };
}

/** Where a new channel is to post. Null for mail. */
function urlOf({ kind, url, subscription }: CreateChannel): string | null {
  const fault = (pointer: string, detail: Message): Problem => invalidRequest([{ pointer, detail }]);
  if (kind !== 'push' && subscription) throw fault('/subscription', say('input.onlyPush'));
  if (kind === 'push' && !subscription)
    throw fault('/subscription', say('field.required', { field: 'subscription' }));
  if (kind === 'push' && url) throw fault('/url', say('input.pushTakesNoUrl'));
  if (kind === 'email' && url) throw fault('/url', say('input.mailTakesNoUrl'));
  if (kind !== 'email' && !url && !subscription) throw fault('/url', say('field.required', { field: 'url' }));
  return subscription?.endpoint ?? (url || null);
}

/** A player's channels. Those that they made for a group or for their app can be reached by id too. */
@Injectable()
export class Channels {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly mailer: Mailer,
    private readonly targets: Targets,
    private readonly games: GameIndex,
    private readonly backlog: ProjectionBacklog,
    private readonly projection: NoticesProjection,
    reservations: Reservations,
  ) {
    reservations.onDecline((gameId) => backlog.add(projection, [gameId]));
  }

  async list(caller: Caller): Promise<Page<Channel>> {
    const rows = await findChannels(this.database.prisma, { ...OWN_CHANNELS, ...reachOf(caller) });
    return { items: rows.map((row) => shownChannel(row, caller.speech)), next: null };
  }

  async find(caller: Caller, id: string): Promise<ChannelRow> {
    const [channel] = await findChannels(this.database.prisma, { ...reachOf(caller), id });
    if (!channel) throw new Problem('channel-not-found', CHANNEL_NOT_FOUND);
    return channel;
  }

  /** If a channel has this id already, or posts to the same room, that channel is the answer. */
  async create(caller: Caller, id: string, request: CreateChannel): Promise<NewChannel> {
    const { playerId, consentId, tokenId } = caller;
    const { kind, subscription, notices, quietSeconds } = request;
    const url = urlOf(request);
    if (consentId && (!url || subscription)) {
      throw new Problem('not-allowed', say(url ? 'channel.pushByPlayer' : 'channel.mailByPlayer'));
    }
    if (url) await this.targets.requireAllowed(url);
    else this.mailer.requireConfigured();
    const push = subscription
      ? { pushKeys: { p256dh: subscription.keys.p256dh, auth: subscription.keys.auth }, tokenId }
      : undefined;
    const channel = await withCaller(this.database, playerId, async (tables, player) => {
      const consent = consentId === null ? undefined : await lockConsent(tables, playerId, consentId);
      // A browser has one subscription, whoever was signed in there before.
      if (push) await tables.channel.deleteMany({ where: { kind, url, id: { not: id } } });
      const held = await findChannels(tables, { ...OWN_CHANNELS, playerId, consentId });
      const place = placeOf({ kind, url });
      const known = held.find((candidate) => candidate.id === id || (place && placeOf(candidate) === place));
      if (known) return known;
      if (consent) requireAppRoom(held);
      else requireRoom(kind, held, player);
      const choices = { notices, topics: choicesOf(request.topics), quietSeconds };
      const maker = { appId: consent?.appId, consentId: consent?.id };
      return insertChannel(tables, { id, playerId, kind, url, push, ...choices, ...maker }, this.clock.now());
    });
    if (channel.id !== id) {
      const again = { notices, topics: request.topics, quietSeconds, enabled: true };
      return { ...(await this.change(caller, channel.id, again)), secret: null };
    }
    await this.catchUp(channel);
    return shownWithSecret(channel);
  }

  async change(
    caller: Caller,
    id: string,
    request: Pick<ChangeChannel, keyof ChangeChannel>,
  ): Promise<Channel> {
    const { enabled, notices, quietSeconds } = request;
    const data = {
      notices: notices ?? undefined,
      topics: choicesOf(request.topics),
      quietSeconds: quietSeconds ?? undefined,
      ...(typeof enabled === 'boolean' && { disabledReason: enabled ? null : 'owner' }),
    };
    await this.database.prisma.channel.updateMany({ where: { ...reachOf(caller), id }, data });
    const channel = await this.find(caller, id);
    await this.catchUp(channel);
    return shownChannel(channel, caller.speech);
  }

  async remove(caller: Caller, id: string): Promise<void> {
    const { count } = await this.database.prisma.channel.deleteMany({ where: { ...reachOf(caller), id } });
    if (count === 0) throw new Problem('channel-not-found', CHANNEL_NOT_FOUND);
  }

  async unsubscribe(code: string): Promise<void> {
    const where = { kind: 'email', secret: code };
    const data = { disabledReason: 'unsubscribed' };
    if (/^[\w-]+$/.test(code) && (await this.database.prisma.channel.updateMany({ where, data })).count > 0)
      return;
    throw new Problem('invalid-code', say('channel.deadLink'));
  }

  /** Turns that are open already, and their deadlines, are told to a channel that is new or changed. */
  async catchUp(channel: Listening): Promise<void> {
    try {
      await this.backlog.add(this.projection, await this.gamesHeardBy(channel));
    } catch (error) {
      // The channel is stored, so this must not be answered as a refusal. The next move brings its notices.
      if (!isPassing(error)) throw error;
    }
  }

  private async gamesHeardBy({ playerId, groupGame, appId, consentId }: Listening): Promise<string[]> {
    if (groupGame) return [groupGame];
    if (!appId || consentId) return this.games.activeGameIds(playerId);
    const consents = await findConsents(this.database.prisma, { appId });
    const seats = await this.games.openSeats(consents.map((consent) => consent.playerId));
    return [...new Set(seats.map(({ gameId }) => gameId))];
  }
}
