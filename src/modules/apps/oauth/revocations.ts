import { Injectable } from '@nestjs/common';
import { Database } from '../../../infra/database/database.js';
import { Clock } from '../../../infra/platform/clock.js';
import { PlayersService } from '../../players/players.service.js';
import { deleteTokens, findGrantedToken } from '../../players/token-rows.js';
import { AppTokens } from '../app-tokens.js';
import { type Client, requireSecret } from './clients.js';
import { OAuthProblem } from './errors.js';
import { findGrant } from './grant-rows.js';
import { Grants } from './grants.js';

interface Revocable {
  readonly appId: string;
  readonly withSecret: boolean;
  revoke(): Promise<void>;
}

/** RFC 7009. */
@Injectable()
export class Revocations {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly players: PlayersService,
    private readonly grants: Grants,
    private readonly appTokens: AppTokens,
  ) {}

  /** A token that is unknown is as good as revoked, and no error. */
  async revoke(client: Client, token: string): Promise<void> {
    const found =
      (await this.asRefreshToken(token)) ??
      (await this.asAccessToken(token)) ??
      (await this.asAppToken(token));
    if (!found) return;
    if (found.appId !== client.app.id)
      throw new OAuthProblem('invalid_grant', 'The token was issued to another app.');
    if (found.withSecret) requireSecret(client, 'this token was issued with it');
    await found.revoke();
  }

  private async asRefreshToken(token: string): Promise<Revocable | null> {
    const grant = await this.grants.byRefreshToken(token);
    return (
      grant && {
        appId: grant.consent.appId,
        withSecret: grant.withSecret,
        revoke: () => this.grants.end(grant),
      }
    );
  }

  private async asAccessToken(token: string): Promise<Revocable | null> {
    const { prisma } = this.database;
    const row = await findGrantedToken(prisma, token);
    const grant = row && (await findGrant(prisma, { id: row.grantId }, this.clock.date()));
    if (!grant) return null;
    const { consent, withSecret } = grant;
    const revoke = (): Promise<void> =>
      deleteTokens(prisma, [row]).then(() => this.players.announceChange(consent.playerId));
    return { appId: consent.appId, withSecret, revoke };
  }

  private async asAppToken(token: string): Promise<Revocable | undefined> {
    const app = await this.appTokens.appOf(token);
    return app && { appId: app.appId, withSecret: true, revoke: () => this.appTokens.revoke(app) };
  }
}
