import { Injectable } from '@nestjs/common';
import { MINUTE_MS } from '../../../domain/time.js';
import { Database } from '../../../infra/database/database.js';
import type { Prisma } from '../../../infra/database/generated/client.js';
import type { AppScope } from '../../../infra/http/access.js';
import { Background } from '../../../infra/platform/background.js';
import { Clock } from '../../../infra/platform/clock.js';
import { randomSecret, sha256Hex } from '../../../infra/platform/secrets.js';
import { withPlayer } from '../../players/player-lock.js';
import { PlayersService } from '../../players/players.service.js';
import { insertGrantedToken } from '../../players/token-rows.js';
import { ACCESS_TOKEN_MS, REFRESH_TOKEN_MS } from '../lifetimes.js';
import { type Client, requireSecret } from './clients.js';
import { OAuthProblem } from './errors.js';
import { findGrant, type GrantRow } from './grant-rows.js';

/** A refresh leaves the tokens before it good, so that it cuts no request or stream. */
const MAX_ACCESS_TOKENS = 5;

/** A grant, and what its app has shown for it. */
export interface Claim {
  readonly grant: GrantRow;
  /** Null if that was the code. */
  readonly refreshToken: string | null;
}

/** All refresh tokens of a grant begin alike, so a spent one is known however old, with no row kept for it. */
function familyOf(refreshToken: string): string {
  return refreshToken.replace(/\..*/s, '');
}

/** Exchanges codes and refresh tokens, each once. */
@Injectable()
export class Grants {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly players: PlayersService,
    background: Background,
  ) {
    background.every('prune grants', 10 * MINUTE_MS, async () => {
      await database.prisma.grant.deleteMany({ where: { expiresAt: { lte: clock.date() } } });
    });
  }

  async claimByCode(client: Client, code: string, kind: 'browser' | 'device'): Promise<Claim> {
    const where = { codeHash: sha256Hex(code), codeChallenge: kind === 'device' ? null : { not: null } };
    return { grant: await this.heldBy(client, where, 'code'), refreshToken: null };
  }

  async claimByRefreshToken(client: Client, refreshToken: string): Promise<Claim> {
    const where = { familyHash: sha256Hex(familyOf(refreshToken)) };
    return { grant: await this.heldBy(client, where, 'refresh token'), refreshToken };
  }

  byRefreshToken(refreshToken: string): Promise<GrantRow | null> {
    return findGrant(
      this.database.prisma,
      { familyHash: sha256Hex(familyOf(refreshToken)) },
      this.clock.date(),
    );
  }

  /** Spends what was shown and makes the next tokens, in one commit. If it was spent before, the family ends. */
  async redeem(
    client: Client,
    claim: Claim,
    scopes: AppScope[],
  ): Promise<{ accessToken: string; refreshToken: string }> {
    const {
      id: grantId,
      consentId,
      consent: { playerId },
    } = claim.grant;
    const shown = claim.refreshToken;
    const family = shown === null ? `mkr_${randomSecret(24)}` : familyOf(shown);
    const [refreshToken, now] = [`${family}.${randomSecret(32)}`, this.clock.now()];
    const done = await withPlayer(this.database, playerId, async (tables) => {
      const { count } = await tables.grant.updateMany({
        where: { id: grantId, refreshHash: shown === null ? null : sha256Hex(shown) },
        data: {
          familyHash: sha256Hex(family),
          refreshHash: sha256Hex(refreshToken),
          withSecret: client.withSecret,
          expiresAt: new Date(now + REFRESH_TOKEN_MS),
        },
      });
      const token = { playerId, consentId, grantId, scopes, expiresAt: new Date(now + ACCESS_TOKEN_MS) };
      return count > 0 ? insertGrantedToken(tables, token, MAX_ACCESS_TOKENS, now) : null;
    });
    if (done?.output) return { accessToken: done.output, refreshToken };
    await this.end(claim.grant);
    const what = shown === null ? 'code' : 'refresh token';
    throw new OAuthProblem(
      'invalid_grant',
      `The ${what} was used before, so all its tokens have ended. Sign the player in again.`,
    );
  }

  /** When it resolves, no instance takes a token of the family. */
  async end({ id, consent }: GrantRow): Promise<void> {
    await this.database.prisma.grant.deleteMany({ where: { id } });
    await this.players.announceChange(consent.playerId);
  }

  private async heldBy(client: Client, where: Prisma.GrantWhereInput, what: string): Promise<GrantRow> {
    const grant = await findGrant(this.database.prisma, where, this.clock.date());
    if (grant?.consent.appId !== client.app.id)
      throw new OAuthProblem('invalid_grant', `The ${what} is unknown, expired, revoked or another app’s.`);
    if (grant.withSecret) requireSecret(client, `this ${what} was issued with it`);
    return grant;
  }
}
