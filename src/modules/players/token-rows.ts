import type { Tables } from '../../infra/database/database.js';
import type { Scope } from '../../infra/http/access.js';
import { newId, randomSecret, sha256Hex } from '../../infra/platform/secrets.js';

export interface TokenRow {
  readonly id: string;
  readonly name: string;
  readonly scope: Scope;
  readonly createdAt: string;
}

/** Only the token's hash is stored, so this is the one time that it can be read. */
export async function insertToken(
  tables: Tables,
  playerId: string,
  { name, scope }: Pick<TokenRow, 'name' | 'scope'>,
  now: number,
): Promise<TokenRow & { token: string }> {
  // The prefix lets secret scanners know a token.
  const [id, token, createdAt] = [newId(now), `mk_${randomSecret(32)}`, new Date(now)];
  await tables.token.createMany({ data: { id, playerId, hash: sha256Hex(token), name, scope, createdAt } });
  return { id, name, scope, createdAt: createdAt.toISOString(), token };
}

/** Newest first. */
export async function tokensOf(tables: Tables, playerId: string): Promise<TokenRow[]> {
  const rows = await tables.token.findMany({ where: { playerId }, orderBy: { id: 'desc' } });
  return rows.map(({ id, name, scope, createdAt }) => ({
    id,
    name,
    scope: scope as Scope,
    createdAt: createdAt.toISOString(),
  }));
}

export async function deleteTokens(tables: Tables, tokens: readonly TokenRow[]): Promise<void> {
  if (tokens.length > 0) await tables.token.deleteMany({ where: { id: { in: tokens.map(({ id }) => id) } } });
}
