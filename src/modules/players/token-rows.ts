import { SECOND_MS } from '../../domain/time.js';
import type { Tables } from '../../infra/database/database.js';
import type { Prisma } from '../../infra/database/generated/client.js';
import type { AppScope, Scope } from '../../infra/http/access.js';
import { newId, randomSecret, sha256Hex } from '../../infra/platform/secrets.js';

export interface TokenRow {
  readonly id: string;
  readonly name: string;
  readonly scope: Scope;
  readonly createdAt: string;
  readonly expiresAt: string | null;
}

export interface TokenTerms {
  readonly scope: Scope;
  readonly expiresInSeconds?: number | null;
}

/** A token that an app holds for a player. */
export interface GrantedToken {
  readonly playerId: string;
  readonly consentId: string;
  readonly grantId: string;
  readonly scopes: readonly AppScope[];
  readonly expiresAt: Date;
}

/** The prefix lets secret scanners know a token. */
function newToken(): string {
  return `mk_${randomSecret(32)}`;
}

export function unexpired(now: number): Prisma.TokenWhereInput {
  return { OR: [{ expiresAt: null }, { expiresAt: { gt: new Date(now) } }] };
}

/** Only the token's hash is stored, so this is the one time that it can be read. */
export async function insertToken(
  tables: Tables,
  playerId: string,
  { name, scope, expiresInSeconds }: TokenTerms & { readonly name: string },
  now: number,
): Promise<TokenRow & { token: string }> {
  const [id, token, createdAt] = [newId(now), newToken(), new Date(now)];
  const expiresAt = expiresInSeconds ? new Date(now + expiresInSeconds * SECOND_MS) : null;
  await tables.token.createMany({
    data: { id, playerId, hash: sha256Hex(token), name, scope, createdAt, expiresAt },
  });
  return {
    id,
    name,
    scope,
    createdAt: createdAt.toISOString(),
    expiresAt: expiresAt?.toISOString() ?? null,
    token,
  };
}

/** Of the grant's tokens, the newest `keep` stay, this one included. */
export async function insertGrantedToken(
  tables: Tables,
  { scopes, ...granted }: GrantedToken,
  keep: number,
  now: number,
): Promise<string> {
  const where = { grantId: granted.grantId };
  await deleteTokens(tables, await tables.token.findMany({ where, orderBy: { id: 'desc' }, skip: keep - 1 }));
  const token = newToken();
  const own = { id: newId(now), hash: sha256Hex(token), name: 'App', createdAt: new Date(now) };
  await tables.token.createMany({ data: { ...granted, ...own, scope: scopes.join(' ') } });
  return token;
}

/** Null unless an app holds this token for a player. */
export async function findGrantedToken(
  tables: Tables,
  token: string,
): Promise<{ id: string; grantId: string } | null> {
  const row = await tables.token.findUnique({ where: { hash: sha256Hex(token) } });
  return row?.grantId ? { id: row.id, grantId: row.grantId } : null;
}

/** The player's own that are still good, newest first. */
export async function tokensOf(tables: Tables, playerId: string, now: number): Promise<TokenRow[]> {
  const where = { playerId, grantId: null, ...unexpired(now) };
  const rows = await tables.token.findMany({ where, orderBy: { id: 'desc' } });
  return rows.map(({ id, name, scope, createdAt, expiresAt }) => ({
    id,
    name,
    scope: scope as Scope,
    createdAt: createdAt.toISOString(),
    expiresAt: expiresAt?.toISOString() ?? null,
  }));
}

export async function deleteTokens(tables: Tables, tokens: readonly Pick<TokenRow, 'id'>[]): Promise<void> {
  if (tokens.length > 0) await tables.token.deleteMany({ where: { id: { in: tokens.map(({ id }) => id) } } });
}

export async function deleteExpiredTokens(tables: Tables, now: Date): Promise<void> {
  await tables.token.deleteMany({ where: { expiresAt: { lte: now } } });
}
