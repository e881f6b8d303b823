import { Injectable } from '@nestjs/common';
import { Database } from '../../infra/database/database.js';
import { isPassing } from '../../infra/database/failures.js';
import { ProjectionBacklog } from '../../infra/event-store/projection-backlog.js';
import type { Caller } from '../../infra/http/access.js';
import type { Page } from '../../infra/http/page.js';
import { invalidRequest, Problem } from '../../infra/http/problem.js';
import { Mailer } from '../../infra/mail/mailer.js';
import { Clock } from '../../infra/platform/clock.js';
import { GameIndex } from '../games/game-index.js';
import { type LockedPlayer, withCaller } from '../players/player-lock.js';
import { type ChannelKind, type ChannelRow, findChannels, insertChannel } from './channel-rows.js';
import type { ChangeChannel, Channel, CreateChannel, NewChannel } from './channels.dto.js';
import { NoticesProjection } from './notices-projection.js';
import { Targets } from './sending/targets.js';

const MAX_URL_CHANNELS = 5;

export const CHANNEL_NOT_FOUND = 'You have no channel with this id.';

export function shownChannel(row: ChannelRow): Channel {
  const { id, kind, url, groupGame: gameId, notices, quietSeconds, disabledReason } = row;
  const [enabled, createdAt] = [disabledReason === null, row.createdAt.toISOString()];
  const disabledAdvice = disabledReason === 'gone' ? row.disabledAdvice : null;
  return { id, kind, url, gameId, notices, quietSeconds, enabled, disabledReason, disabledAdvice, createdAt };
}

export function shownWithSecret(row: ChannelRow): NewChannel {
  return { ...shownChannel(row), secret: row.kind === 'webhook' ? row.secret : null };
}

function requireRoom(kind: ChannelKind, held: readonly ChannelRow[], { email }: LockedPlayer): void {
  const mail = held.filter((channel) => channel.kind === 'email').length;
  if (kind !== 'email') {
    if (held.length - mail < MAX_URL_CHANNELS) return;
    throw new Problem(
      'too-many-channels',
      `The limit is ${MAX_URL_CHANNELS}, besides mail. Delete one first.`,
    );
  }
  if (!email) throw new Problem('address-not-confirmed', 'Give one with PUT /v1/me/email, and confirm it.');
  if (mail > 0) throw new Problem('too-many-channels', 'You have a mail channel. Change that one.');
}

/** A player's channels. Those that they made for a group can be reached by id too. */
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

  async list({ playerId }: Caller): Promise<Page<Channel>> {
    return {
      items: (await findChannels(this.database.prisma, { playerId, groupGame: null })).map(shownChannel),
      next: null,
    };
  }

  async find({ playerId }: Caller, id: string): Promise<ChannelRow> {
    const [channel] = await findChannels(this.database.prisma, { playerId, id });
    if (!channel) throw new Problem('channel-not-found', CHANNEL_NOT_FOUND);
    return channel;
  }

  /** If a channel has this id already, that channel is the answer. */
  async create({ playerId }: Caller, id: string, request: CreateChannel): Promise<NewChannel> {
    const { kind, url, notices, quietSeconds } = request;
    if ((kind === 'email') !== !url) {
      const detail = url ? 'Mail goes to your confirmed address, and takes no url.' : 'url is required.';
      throw invalidRequest([{ pointer: '/url', detail }]);
    }
    if (url) await this.targets.requireAllowed(url);
    else this.mailer.requireConfigured();
    const channel = await withCaller(this.database, playerId, async (tables, player) => {
      const held = await findChannels(tables, { playerId, groupGame: null });
      const known = held.find((candidate) => candidate.id === id);
      if (known) return known;
      requireRoom(kind, held, player);
      return insertChannel(tables, { id, playerId, kind, url, notices, quietSeconds }, this.clock.now());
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
    await this.database.prisma.channel.updateMany({ where: { playerId: caller.playerId, id }, data });
    const channel = await this.find(caller, id);
    await this.catchUp(channel);
    return shownChannel(channel);
  }

  async remove({ playerId }: Caller, id: string): Promise<void> {
    const { count } = await this.database.prisma.channel.deleteMany({ where: { id, playerId } });
    if (count === 0) throw new Problem('channel-not-found', CHANNEL_NOT_FOUND);
  }

  async unsubscribe(code: string): Promise<void> {
    const where = { kind: 'email', secret: code };
    const data = { disabledReason: 'unsubscribed' };
    if (/^[\w-]+$/.test(code) && (await this.database.prisma.channel.updateMany({ where, data })).count > 0)
      return;
    throw new Problem('invalid-code', 'The link is cut short, or its notices have been removed already.');
  }

  /** Turns that are open already, and their deadlines, are told to a channel that is new or changed. */
  async catchUp({ playerId, groupGame }: Pick<ChannelRow, 'playerId' | 'groupGame'>): Promise<void> {
    try {
      await this.backlog.add(
        this.projection,
        groupGame ? [groupGame] : await this.games.activeGameIds(playerId),
      );
    } catch (error) {
      // The channel is stored, so this must not be answered as a refusal. The next move brings its notices.
      if (!isPassing(error)) throw error;
    }
  }
}
