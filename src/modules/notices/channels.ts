import { Injectable } from '@nestjs/common';
import { say } from '../../domain/messages/message.js';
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
import { type LockedPlayer, withCaller } from '../players/player-lock.js';
import {
  type ChannelKind,
  type ChannelRow,
  findChannels,
  insertChannel,
  OWN_CHANNELS,
} from './channel-rows.js';
import type { ChangeChannel, Channel, CreateChannel, NewChannel } from './channels.dto.js';
import { NoticesProjection } from './notices-projection.js';
import { Targets } from './sending/targets.js';
import { retold } from './stored-text.js';

const MAX_URL_CHANNELS = 5;
/** Counted apart, so that no app takes the player's room. */
const MAX_CHANNELS_OF_CONSENT = 2;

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
    clientId,
    notices,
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

function requireAppRoom(held: readonly ChannelRow[]): void {
  if (held.length < MAX_CHANNELS_OF_CONSENT) return;
  throw new Problem('too-many-channels', say('limit.channelsOfApp', { max: MAX_CHANNELS_OF_CONSENT }));
}

function requireRoom(kind: ChannelKind, held: readonly ChannelRow[], { email }: LockedPlayer): void {
  const mail = held.filter((channel) => channel.kind === 'email').length;
  if (kind !== 'email') {
    if (held.length - mail < MAX_URL_CHANNELS) return;
    throw new Problem('too-many-channels', say('limit.channels', { max: MAX_URL_CHANNELS }));
  }
  if (!email) throw new Problem('address-not-confirmed', say('channel.noAddress'));
  if (mail > 0) throw new Problem('too-many-channels', say('limit.mailChannel'));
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
  ) {}

  async list(caller: Caller): Promise<Page<Channel>> {
    const rows = await findChannels(this.database.prisma, { ...OWN_CHANNELS, ...reachOf(caller) });
    return { items: rows.map((row) => shownChannel(row, caller.speech)), next: null };
  }

  async find(caller: Caller, id: string): Promise<ChannelRow> {
    const [channel] = await findChannels(this.database.prisma, { ...reachOf(caller), id });
    if (!channel) throw new Problem('channel-not-found', CHANNEL_NOT_FOUND);
    return channel;
  }

  /** If a channel has this id already, that channel is the answer. */
  async create({ playerId, consentId }: Caller, id: string, request: CreateChannel): Promise<NewChannel> {
    const { kind, url, notices, quietSeconds } = request;
    if ((kind === 'email') !== !url) {
      const detail = url ? say('input.mailTakesNoUrl') : say('field.required', { field: 'url' });
      throw invalidRequest([{ pointer: '/url', detail }]);
    }
    if (!url && consentId) throw new Problem('not-allowed', say('channel.mailByPlayer'));
    if (url) await this.targets.requireAllowed(url);
    else this.mailer.requireConfigured();
    const channel = await withCaller(this.database, playerId, async (tables, player) => {
      const consent = consentId === null ? undefined : await lockConsent(tables, playerId, consentId);
      const held = await findChannels(tables, { ...OWN_CHANNELS, playerId, consentId });
      const known = held.find((candidate) => candidate.id === id);
      if (known) return known;
      if (consent) requireAppRoom(held);
      else requireRoom(kind, held, player);
      const maker = { appId: consent?.appId, consentId: consent?.id };
      return insertChannel(
        tables,
        { id, playerId, kind, url, notices, quietSeconds, ...maker },
        this.clock.now(),
      );
    });
    await this.catchUp(channel);
    return shownWithSecret(channel);
  }

  async change(caller: Caller, id: string, request: ChangeChannel): Promise<Channel> {
    const { enabled, notices, quietSeconds } = request;
    const data = {
      notices: notices ?? undefined,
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
