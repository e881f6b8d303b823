import { randomBytes } from 'node:crypto';
import type { Tables } from '../../infra/database/database.js';
import type { Prisma } from '../../infra/database/generated/client.js';
import { newId, randomSecret } from '../../infra/platform/secrets.js';
import { GAME_NOTICES, type GameNotice, type Topic } from './notice.js';

export const URL_KINDS = ['webhook', 'discord', 'slack'] as const;
export const CHANNEL_KINDS = [...URL_KINDS, 'email', 'push'] as const;
export const DISABLED_REASONS = ['owner', 'unsubscribed', 'gone'] as const;

export type UrlKind = (typeof URL_KINDS)[number];
export type ChannelKind = (typeof CHANNEL_KINDS)[number];

export interface ChannelRow {
  readonly id: string;
  readonly playerId: string;
  readonly groupGame: string | null;
  /** With `consentId`, the app that made it. Alone, the app whose webhook it is. */
  readonly appId: string | null;
  readonly consentId: string | null;
  readonly kind: ChannelKind;
  readonly url: string | null;
  readonly secret: string | null;
  readonly notices: GameNotice[];
  readonly topics: Partial<Record<Topic, boolean>> | null;
  readonly pushKeys: { readonly p256dh: string; readonly auth: string } | null;
  readonly quietSeconds: number;
  readonly disabledReason: (typeof DISABLED_REASONS)[number] | null;
  readonly disabledAdvice: string | null;
  /** Nothing is sent before this: the lease of a sender, or a pause that the receiver asked for. */
  readonly freeAt: Date;
  readonly createdAt: Date;
}

export interface ChannelDraft extends Pick<ChannelRow, 'id' | 'playerId' | 'kind'> {
  readonly groupGame?: string;
  readonly appId?: string;
  readonly consentId?: string;
  readonly url?: string | null;
  readonly notices?: GameNotice[] | null;
  readonly topics?: ChannelRow['topics'];
  readonly quietSeconds?: number | null;
  /** For a push channel, which ends with the token of its browser. */
  readonly push?: { readonly pushKeys: NonNullable<ChannelRow['pushKeys']>; readonly tokenId: string };
}

/** Those that tell a player of their own games: neither a group's channel nor an app's webhook. */
export const OWN_CHANNELS: Prisma.ChannelWhereInput = {
  groupGame: null,
  OR: [{ appId: null }, { consentId: { not: null } }],
};

function newSecret(kind: ChannelKind): string | null {
  if (kind === 'webhook') return `whsec_${randomBytes(32).toString('base64')}`;
  return kind === 'email' ? randomSecret(18) : null;
}

/** Newest first. */
export async function findChannels(tables: Tables, where: Prisma.ChannelWhereInput): Promise<ChannelRow[]> {
  return (await tables.channel.findMany({ where, orderBy: { id: 'desc' } })) as unknown as ChannelRow[];
}

export async function insertChannel(tables: Tables, draft: ChannelDraft, now: number): Promise<ChannelRow> {
  const { id, playerId, kind, appId, consentId, groupGame = null, url = null } = draft;
  const notices = draft.notices ?? [...GAME_NOTICES];
  const quietSeconds = draft.quietSeconds ?? (kind === 'webhook' ? 60 : 300);
  const times = { freeAt: new Date(now), createdAt: new Date(now) };
  const data = {
    id,
    playerId,
    groupGame,
    appId,
    consentId,
    kind,
    url,
    secret: newSecret(kind),
    notices,
    topics: draft.topics ?? undefined,
    quietSeconds,
    ...draft.push,
    ...times,
  };
  return (await tables.channel.create({ data })) as unknown as ChannelRow;
}

/** For an address that was just confirmed. Links in mail to the one before no longer unsubscribe. */
export async function openMailChannel(tables: Tables, playerId: string, now: number): Promise<void> {
  const data = { disabledReason: null, secret: newSecret('email') };
  const { count } = await tables.channel.updateMany({ where: { playerId, kind: 'email' }, data });
  if (count === 0) await insertChannel(tables, { id: newId(now), playerId, kind: 'email' }, now);
}

export async function removeMailChannel(tables: Tables, playerId: string): Promise<void> {
  await tables.channel.deleteMany({ where: { playerId, kind: 'email' } });
}
