import type OAuth2Server from '@node-oauth/oauth2-server';
import { SECOND_MS } from '../../../domain/time.js';
import type { AppTokens } from '../app-tokens.js';
import { appScopesIn } from '../consent-rows.js';
import { ACCESS_TOKEN_MS } from '../lifetimes.js';
import { type Client, requireSecret } from './clients.js';
import type { DeviceRequests } from './device-requests.js';
import { OAuthProblem } from './errors.js';
import type { Claim, Grants } from './grants.js';
import { askedScopes, type Parameters, required } from './parameters.js';

export const DEVICE_GRANT = 'urn:ietf:params:oauth:grant-type:device_code';
export const GRANT_TYPES = ['authorization_code', DEVICE_GRANT, 'refresh_token', 'client_credentials'];

/** The library would judge expiry by the machine's date. What it is given has passed the service's clock. */
const UNEXPIRED = new Date('9999-01-01');

/** The library's "user", which it hands from the look-up on to `saveToken`. An app as itself has no claim. */
interface Subject {
  readonly claim?: Claim;
}

export interface TokenStores {
  readonly grants: Grants;
  readonly devices: DeviceRequests;
  readonly appTokens: AppTokens;
}

/** What the OAuth library asks of storage, for one request to the token endpoint. */
export class TokenModel {
  private readonly libraryClient: OAuth2Server.Client;

  constructor(
    private readonly stores: TokenStores,
    private readonly client: Client,
    private readonly form: Parameters,
  ) {
    this.libraryClient = { id: client.app.id, grants: GRANT_TYPES };
  }

  getClient(): Promise<OAuth2Server.Client> {
    return Promise.resolve(this.libraryClient);
  }

  async getAuthorizationCode(authorizationCode: string): Promise<OAuth2Server.AuthorizationCode> {
    const claim = await this.stores.grants.claimByCode(this.client, authorizationCode, 'browser');
    const redirectUri = required(this.form, 'redirect_uri');
    // The library would call this `invalid_request`, where RFC 6749 has `invalid_grant`.
    if (redirectUri !== claim.grant.redirectUri)
      throw new OAuthProblem('invalid_grant', 'redirect_uri is not the one that the code was sent to.');
    const pkce = { codeChallenge: claim.grant.codeChallenge ?? undefined, codeChallengeMethod: 'S256' };
    return { ...this.found(claim), ...pkce, authorizationCode, redirectUri, expiresAt: UNEXPIRED };
  }

  async getRefreshToken(refreshToken: string): Promise<OAuth2Server.RefreshToken> {
    return {
      ...this.found(await this.stores.grants.claimByRefreshToken(this.client, refreshToken)),
      refreshToken,
    };
  }

  getUserFromClient(): Promise<Subject> {
    requireSecret(this.client, 'client credentials need it');
    askedScopes(this.form);
    return Promise.resolve({});
  }

  async redeemDeviceCode(): Promise<OAuth2Server.Token> {
    const code = required(this.form, 'device_code');
    // In this order, a request that is agreed to in between is found by one of the two.
    await this.stores.devices.poll(this.client, code);
    const { scope, client, user } = this.found(
      await this.stores.grants.claimByCode(this.client, code, 'device'),
    );
    return this.saveToken({ scope }, client, user);
  }

  /**
   * The library spends first and saves afterwards, so a crash in between would sign the player out, and
   * a stolen code could be spoilt without its verifier. Here `saveToken` does both, in one commit.
   */
  revokeAuthorizationCode(): Promise<boolean> {
    return Promise.resolve(true);
  }

  revokeToken(): Promise<boolean> {
    return this.revokeAuthorizationCode();
  }

  async saveToken(
    { scope = [] }: { scope?: string[] },
    client: OAuth2Server.Client,
    user: Subject,
  ): Promise<OAuth2Server.Token> {
    const common = { client, user, expires_in: ACCESS_TOKEN_MS / SECOND_MS };
    if (user.claim) {
      const scopes = appScopesIn(scope);
      const tokens = await this.stores.grants.redeem(this.client, user.claim, scopes);
      return { ...common, ...tokens, scope: scopes, player_id: user.claim.grant.consent.playerId };
    }
    const accessToken = await this.stores.appTokens.issue(this.client.app);
    if (!accessToken)
      throw new OAuthProblem('invalid_client', 'The app has been deleted, or its secret replaced.');
    return { ...common, accessToken, scope: ['app'] };
  }

  private found(claim: Claim): { client: OAuth2Server.Client; user: Subject; scope: string[] } {
    return { client: this.libraryClient, user: { claim }, scope: claim.grant.scopes };
  }
}
