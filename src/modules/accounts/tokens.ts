import { Injectable } from '@nestjs/common';
import { isoTime } from '../../domain/time.js';
import { Database, type Sql } from '../../infra/database/database.js';
import type { Caller, Scope } from '../../infra/http/access.js';
import type { Page } from '../../infra/http/page.js';
import { Problem } from '../../infra/http/problem.js';
import { Clock } from '../../infra/platform/clock.js';
import { newId, sha256Hex } from '../../infra/platform/secrets.js';
import { withdrawCodes } from '../players/codes.js';
import { newToken } from '../players/new-token.js';
import { withCaller } from '../players/player-lock.js';
import { PlayersService } from '../players/players.service.js';
import type { CreateToken, NewToken, Token } from './accounts.dto.js';

const MAX_CLIENT_TOKENS = 50;

export const TOKEN_NOT_FOUND = 'You have no token with this id.';

export async function insertToken(
  sql: Sql,
  playerId: string,
  { name, scope }: { name: string; scope: Scope },
  now: number,
): Promise<NewToken> {
  const [id, createdAt, token] = [newId(now), isoTime(now), newToken()];
  await sql.query(
    'INSERT INTO tokens (id, player_id, hash, name, scope, created_at) VALUES ($1, $2, $3, $4, $5, $6)',
    [id, playerId, sha256Hex(token), name, scope, createdAt],
  );
  return { id, name, scope, createdAt, current: false, token };
}

@Injectable()
export class Tokens {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly players: PlayersService,
  ) {}

  async list({ playerId, tokenId }: Caller): Promise<Page<Token>> {
    const rows = await this.database.prisma.token.findMany({ where: { playerId }, orderBy: { id: 'desc' } });
    const items = rows.map(({ id, name, scope, createdAt }) => ({
      id,
      name,
      scope: scope as Scope,
      createdAt: createdAt.toISOString(),
      current: id === tokenId,
    }));
    return { items, next: null };
  }

  async create({ playerId }: Caller, request: CreateToken): Promise<NewToken> {
    const created = await withCaller(this.database, playerId, async (sql) => {
      const held = await sql.query("SELECT 1 FROM tokens WHERE player_id = $1 AND scope <> 'account'", [
        playerId,
      ]);
      return held.length < MAX_CLIENT_TOKENS && insertToken(sql, playerId, request, this.clock.now());
    });
    if (!created)
      throw new Problem('too-many-tokens', `The limit is ${MAX_CLIENT_TOKENS}. Revoke one first.`);
    return created;
  }

  async revoke({ playerId }: Caller, id: string): Promise<void> {
    const revoked = await withCaller(this.database, playerId, async (sql) => {
      const [token] = await sql.query<{ scope: Scope }>(
        'DELETE FROM tokens WHERE id = $1 AND player_id = $2 RETURNING scope',
        [id, playerId],
      );
      // Or a device could get back in with a code that it had made beforehand.
      if (token?.scope === 'account') await withdrawCodes(sql, playerId, 'pairing');
      return token;
    });
    if (!revoked) throw new Problem('token-not-found', TOKEN_NOT_FOUND);
    await this.players.announceChange(playerId);
  }
}
