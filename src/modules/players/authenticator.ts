import { Injectable } from '@nestjs/common';
import { Database } from '../../infra/database/database.js';
import type { AnyScope, Caller } from '../../infra/http/access.js';
import { Clock } from '../../infra/platform/clock.js';
import { FreshCache } from '../../infra/platform/fresh-cache.js';
import { sha256Hex } from '../../infra/platform/secrets.js';
import { unexpired } from './token-rows.js';

/** A token is valid for as long as its row exists, and its expiry has not come. */
@Injectable()
export class Authenticator {
  private readonly callers = new FreshCache((hashes) => this.find(hashes));

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** A token that was checked a moment ago is answered at once. */
  callerOf(token: string): Caller | Promise<Caller | undefined> {
    return this.callerOfHash(sha256Hex(token));
  }

  callerOfHash(hash: string): Caller | Promise<Caller | undefined> {
    return (
      this.unlessExpired(this.callers.peek(hash)) ??
      this.callers.get(hash).then((found) => this.unlessExpired(found))
    );
  }

  /** Those of the tokens that are neither revoked nor expired. */
  async stillValid(tokenIds: readonly string[]): Promise<Set<string>> {
    const rows = await this.database.prisma.token.findMany({
      select: { id: true },
      where: { id: { in: [...tokenIds] }, ...unexpired(this.clock.now()) },
    });
    return new Set(rows.map((row) => row.id));
  }

  private unlessExpired(caller: Caller | undefined): Caller | undefined {
    return caller?.expiresAt && caller.expiresAt <= this.clock.now() ? undefined : caller;
  }

  private async find(hashes: string[]): Promise<Map<string, Caller>> {
    const rows = await this.database.prisma.token.findMany({
      select: { hash: true, id: true, playerId: true, scope: true, consentId: true, expiresAt: true },
      where: { hash: { in: hashes } },
    });
    return new Map(
      rows.map(({ hash, id: tokenId, playerId, scope, consentId, expiresAt }) => {
        const scopes = scope.split(' ') as AnyScope[];
        return [hash, { tokenId, playerId, scopes, consentId, expiresAt: expiresAt?.getTime() ?? null }];
      }),
    );
  }
}
