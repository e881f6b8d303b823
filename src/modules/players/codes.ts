import { randomInt } from 'node:crypto';
import { DAY_MS, HOUR_MS, isoTime, MINUTE_MS } from '../../domain/time.js';
import type { Sql } from '../../infra/database/database.js';
import { sha256Hex } from '../../infra/platform/secrets.js';

/** Crockford's base 32, which has no letter that can be taken for a digit. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const GROUP_LENGTH = 5;

export const CODE_KINDS = {
  recovery: { groups: 5, lifeMs: null },
  pairing: { groups: 2, lifeMs: 10 * MINUTE_MS },
  'mail-link': { groups: 5, lifeMs: HOUR_MS },
  'operator-link': { groups: 5, lifeMs: DAY_MS },
  confirmation: { groups: 5, lifeMs: DAY_MS },
} as const;

export type CodeKind = keyof typeof CODE_KINDS;

/** Reads a code as people copy it: in any case and spacing, or as the whole link. */
function plain(code: string): string {
  return code
    .slice(code.lastIndexOf('#') + 1)
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
}

export function hashOfCode(code: string): string {
  return sha256Hex(plain(code));
}

/** Only these are short enough to guess. */
export function isPairingCode(code: string): boolean {
  return plain(code).length === CODE_KINDS.pairing.groups * GROUP_LENGTH;
}

export function newCode(kind: CodeKind): string {
  const group = (): string =>
    Array.from({ length: GROUP_LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
  return Array.from({ length: CODE_KINDS[kind].groups }, group).join('-');
}

export async function issueCode(sql: Sql, playerId: string, kind: CodeKind, now: number): Promise<string> {
  const code = newCode(kind);
  const { lifeMs } = CODE_KINDS[kind];
  await sql.query('INSERT INTO codes (hash, player_id, kind, expires_at) VALUES ($1, $2, $3, $4)', [
    hashOfCode(code),
    playerId,
    kind,
    lifeMs && isoTime(now + lifeMs),
  ]);
  return code;
}

export async function withdrawCodes(sql: Sql, playerId: string, ...kinds: CodeKind[]): Promise<void> {
  await sql.query('DELETE FROM codes WHERE player_id = $1 AND kind = ANY($2::text[])', [playerId, kinds]);
}

/** Whose code this is, if it is of one of these kinds and still good. */
export async function holderOfCode(
  sql: Sql,
  code: string,
  kinds: readonly CodeKind[],
  now: number,
): Promise<{ playerId: string; kind: CodeKind } | undefined> {
  const rows = await sql.query<{ playerId: string; kind: CodeKind }>(
    `SELECT player_id AS "playerId", kind FROM codes
     WHERE hash = $1 AND kind = ANY($2::text[]) AND (expires_at IS NULL OR expires_at > $3)`,
    [hashOfCode(code), kinds, isoTime(now)],
  );
  return rows[0];
}

/** False if another request was quicker. */
export async function useUpCode(sql: Sql, code: string): Promise<boolean> {
  return (await sql.query('DELETE FROM codes WHERE hash = $1 RETURNING 1', [hashOfCode(code)])).length > 0;
}
