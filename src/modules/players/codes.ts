import { randomInt } from 'node:crypto';
import { withPlainDigits } from '../../domain/digits.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../domain/time.js';
import type { Tables } from '../../infra/database/database.js';
import type { Scope } from '../../infra/http/access.js';
import { sha256Hex } from '../../infra/platform/secrets.js';
import type { TokenTerms } from './token-rows.js';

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
  return withPlainDigits(code)
    .slice(code.lastIndexOf('#') + 1)
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
}

function hashOfCode(code: string): string {
  return sha256Hex(plain(code));
}

/** Only these are short enough to guess. */
export function isPairingCode(code: string): boolean {
  return plain(code).length === CODE_KINDS.pairing.groups * GROUP_LENGTH;
}

function newCode(kind: CodeKind): string {
  const group = (): string =>
    Array.from({ length: GROUP_LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
  return Array.from({ length: CODE_KINDS[kind].groups }, group).join('-');
}

export async function issueCode(
  tables: Tables,
  playerId: string,
  kind: CodeKind,
  now: number,
  gives?: TokenTerms,
): Promise<string> {
  const code = newCode(kind);
  const { lifeMs } = CODE_KINDS[kind];
  const expiresAt = lifeMs === null ? null : new Date(now + lifeMs);
  const terms = { tokenScope: gives?.scope, tokenSeconds: gives?.expiresInSeconds };
  await tables.code.createMany({ data: { hash: hashOfCode(code), playerId, kind, expiresAt, ...terms } });
  return code;
}

export async function withdrawCodes(tables: Tables, playerId: string, ...kinds: CodeKind[]): Promise<void> {
  await tables.code.deleteMany({ where: { playerId, kind: { in: kinds } } });
}

/** Whose code this is, if it is of one of these kinds and still good. */
export async function holderOfCode(
  tables: Tables,
  code: string,
  kinds: readonly CodeKind[],
  now: number,
): Promise<{ playerId: string; kind: CodeKind; gives: TokenTerms } | undefined> {
  const row = await tables.code.findUnique({ where: { hash: hashOfCode(code) } });
  const kind = kinds.find((wanted) => wanted === row?.kind);
  if (!row || !kind || (row.expiresAt?.getTime() ?? Infinity) <= now) return undefined;
  const gives = { scope: (row.tokenScope ?? 'account') as Scope, expiresInSeconds: row.tokenSeconds };
  return { playerId: row.playerId, kind, gives };
}

/** False if another request was quicker. */
export async function useUpCode(tables: Tables, code: string): Promise<boolean> {
  return (await tables.code.deleteMany({ where: { hash: hashOfCode(code) } })).count > 0;
}

export async function deleteExpiredCodes(tables: Tables, now: Date): Promise<void> {
  await tables.code.deleteMany({ where: { expiresAt: { lte: now } } });
}
