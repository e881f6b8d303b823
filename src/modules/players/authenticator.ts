import { Injectable } from '@nestjs/common';
import { Database } from '../../infra/database/database.js';
import type { Caller, Scope } from '../../infra/http/access.js';
import { FreshCache } from '../../infra/platform/fresh-cache.js';
import { sha256Hex } from '../../infra/platform/secrets.js';

/** A token is valid for as long as its row exists. */
@Injectable()
export class Authenticator {
  private readonly callers = new FreshCache((hashes) => this.find(hashes));

  constructor(private readonly database: Database) {}

  /** A token that was checked a moment ago is answered at once. */
  callerOf(token: string): Caller | Promise<Caller | undefined> {
    return this.callerOfHash(sha256Hex(token));
  }

  callerOfHash(hash: string): Caller | Promise<Caller | undefined> {
    return this.callers.peek(hash) ?? this.callers.get(hash);
  }

  /** Those of the tokens that have not been revoked. */
  async stillValid(tokenIds: readonly string[]): Promise<Set<string>> {
    const rows = await this.database.prisma.token.findMany({
      select: { id: true },
      where: { id: { in: [...tokenIds] } },
    });
    return new Set(rows.map((row) => row.id));
  }

  private async find(hashes: string[]): Promise<Map<string, Caller>> {
    const rows = await this.database.prisma.token.findMany({
      select: { hash: true, id: true, playerId: true, scope: true },
      where: { hash: { in: hashes } },
    });
    return new Map(
      rows.map(({ hash, id, playerId, scope }) => [hash, { tokenId: id, playerId, scope: scope as Scope }]),
    );
  }
}
