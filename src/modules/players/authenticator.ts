import { Injectable } from '@nestjs/common';
import { Database } from '../../infra/database/database.js';
import type { Caller } from '../../infra/http/access.js';
import { FreshCache } from '../../infra/platform/fresh-cache.js';
import { sha256Hex } from '../../infra/platform/secrets.js';

/** A token is valid for as long as its row exists. */
@Injectable()
export class Authenticator {
  private readonly callers = new FreshCache((hashes) => this.find(hashes));

  constructor(private readonly database: Database) {}

  /** A token that was checked a moment ago is answered at once. */
  callerOf(token: string): Caller | Promise<Caller | undefined> {
    const hash = sha256Hex(token);
    return this.callers.peek(hash) ?? this.callers.get(hash);
  }

  /** Those of the tokens that have not been revoked. */
  async stillValid(tokenIds: readonly string[]): Promise<Set<string>> {
    const sql = 'SELECT id FROM tokens WHERE id = ANY($1::uuid[])';
    return new Set((await this.database.query<{ id: string }>(sql, [tokenIds])).map((row) => row.id));
  }

  private async find(hashes: string[]): Promise<Map<string, Caller>> {
    const rows = await this.database.query<Caller & { hash: string }>(
      'SELECT hash, id AS "tokenId", player_id AS "playerId", scope FROM tokens WHERE hash = ANY($1::text[])',
      [hashes],
    );
    return new Map(rows.map(({ hash, ...caller }) => [hash, caller]));
  }
}
