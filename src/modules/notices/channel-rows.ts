import { randomBytes } from 'node:crypto';
import { isoTime } from '../../domain/time.js';
import type { Sql } from '../../infra/database/database.js';
import { newId, randomSecret } from '../../infra/platform/secrets.js';
import { GAME_NOTICES, type GameNotice } from './notice.js';

export const URL_KINDS = ['webhook', 'discord', 'slack'] as const;
export const CHANNEL_KINDS = [...URL_KINDS, 'email'] as const;
export const DISABLED_REASONS = ['owner', 'unsubscribed', 'gone'] as const;

export type UrlKind = (typeof URL_KINDS)[number];
export type ChannelKind = (typeof CHANNEL_KINDS)[number];

export interface ChannelRow {
  readonly id: string;
  readonly playerId: string;
  readonly groupGame: string | null;
  readonly kind: ChannelKind;
  readonly url: string | null;
  readonly secret: string | null;
  readonly notices: GameNotice[];
  readonly quietSeconds: number;
  readonly disabledReason: (typeof DISABLED_REASONS)[number] | null;
  readonly createdAt: Date;
}

export const CHANNEL_COLUMNS = `id, player_id AS "playerId", group_game AS "groupGame", kind, url, secret, notices,
  quiet_seconds AS "quietSeconds", disabled_reason AS "disabledReason", created_at AS "createdAt"`;

export interface ChannelDraft extends Pick<ChannelRow, 'id' | 'playerId' | 'kind'> {
  readonly groupGame?: string;
  readonly url?: string | null;
  readonly notices?: GameNotice[] | null;
  readonly quietSeconds?: number | null;
}

function newSecret(kind: ChannelKind): string | null {
  if (kind === 'webhook') return `whsec_${randomBytes(32).toString('base64')}`;
  return kind === 'email' ? randomSecret(18) : null;
}

export function findChannels(sql: Sql, condition: string, parameters: unknown[]): Promise<ChannelRow[]> {
  return sql.query(`SELECT ${CHANNEL_COLUMNS} FROM channels WHERE ${condition} ORDER BY id DESC`, parameters);
}

export async function insertChannel(sql: Sql, draft: ChannelDraft, now: number): Promise<ChannelRow> {
  const { id, playerId, kind, groupGame = null, url = null } = draft;
  const secret = newSecret(kind);
  const notices = draft.notices ?? [...GAME_NOTICES];
  const quietSeconds = draft.quietSeconds ?? (kind === 'webhook' ? 60 : 300);
  await sql.query(
    `INSERT INTO channels (id, player_id, group_game, kind, url, secret, notices, quiet_seconds, free_at, created_at)
     VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $9)`,
    [id, playerId, groupGame, kind, url, secret, notices, quietSeconds, isoTime(now)],
  );
  const createdAt = new Date(now);
  return {
    id,
    playerId,
    groupGame,
    kind,
    url,
    secret,
    notices,
    quietSeconds,
    disabledReason: null,
    createdAt,
  };
}

/** For an address that was just confirmed. Links in mail to the one before no longer unsubscribe. */
export async function openMailChannel(sql: Sql, playerId: string, now: number): Promise<void> {
  const reopened = await sql.query(
    "UPDATE channels SET disabled_reason = NULL, secret = $2 WHERE player_id = $1 AND kind = 'email' RETURNING 1",
    [playerId, newSecret('email')],
  );
  if (reopened.length === 0) await insertChannel(sql, { id: newId(now), playerId, kind: 'email' }, now);
}

export async function removeMailChannel(sql: Sql, playerId: string): Promise<void> {
  await sql.query("DELETE FROM channels WHERE player_id = $1 AND kind = 'email'", [playerId]);
}
