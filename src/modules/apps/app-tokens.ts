import { Injectable } from '@nestjs/common';
import { MINUTE_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import { WakeUps } from '../../infra/database/wake-ups.js';
import { APP_TOKEN_PREFIX, type CallingApp } from '../../infra/http/access.js';
import { Background } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import { newId, randomSecret, sha256Hex } from '../../infra/platform/secrets.js';
import { type AppRow, lockApp } from './app-rows.js';
import { ACCESS_TOKEN_MS } from './lifetimes.js';

const MAX_APP_TOKENS = 20;

/** The tokens that stand for an app as itself. They open streams and little else, so none is cached. */
@Injectable()
export class AppTokens {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly wakeUps: WakeUps,
    background: Background,
  ) {
    background.every('prune app tokens', 10 * MINUTE_MS, async () => {
      await database.prisma.appToken.deleteMany({ where: { expiresAt: { lte: clock.date() } } });
    });
  }

  /** The oldest make room. Null if the app has meanwhile been deleted, or its secret replaced. */
  issue(app: AppRow): Promise<string | null> {
    const [appId, now, token] = [app.id, this.clock.now(), APP_TOKEN_PREFIX + randomSecret(32)];
    return this.database.transaction(async (tables) => {
      if (!(await lockApp(tables, app, app.secretHash))) return null;
      const old = await tables.appToken.findMany({
        where: { appId },
        orderBy: { id: 'desc' },
        skip: MAX_APP_TOKENS - 1,
      });
      await tables.appToken.deleteMany({ where: { id: { in: old.map(({ id }) => id) } } });
      const expiresAt = new Date(now + ACCESS_TOKEN_MS);
      await tables.appToken.createMany({
        data: { id: newId(now), appId, hash: sha256Hex(token), expiresAt },
      });
      return token;
    });
  }

  async appOf(token: string): Promise<CallingApp | undefined> {
    const where = { hash: sha256Hex(token), expiresAt: { gt: this.clock.date() } };
    const row = await this.database.prisma.appToken.findUnique({ where });
    return row ? { appId: row.appId, tokenId: row.id } : undefined;
  }

  /** Those of the tokens that are neither revoked nor expired. */
  async stillValid(tokenIds: readonly string[]): Promise<Set<string>> {
    const where = { id: { in: [...tokenIds] }, expiresAt: { gt: this.clock.date() } };
    return new Set((await this.database.prisma.appToken.findMany({ where })).map(({ id }) => id));
  }

  async revoke({ appId, tokenId }: CallingApp): Promise<void> {
    await this.database.prisma.appToken.deleteMany({ where: { id: tokenId } });
    this.wakeUps.tellAll('app', appId);
  }
}
