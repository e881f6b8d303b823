import { Injectable } from '@nestjs/common';
import OAuth2Server from '@node-oauth/oauth2-server';
import { AppTokens } from '../app-tokens.js';
import type { Client } from './clients.js';
import { DeviceRequests } from './device-requests.js';
import { OAuthProblem } from './errors.js';
import { Grants } from './grants.js';
import type { OAuthTokens } from './oauth.dto.js';
import { FORM_TYPE, type Parameters, required } from './parameters.js';
import { DEVICE_GRANT, TokenModel, type TokenStores } from './token-model.js';

/** The library has no device grant, and takes this as an extension. */
class DeviceGrantType extends OAuth2Server.AbstractGrantType {
  declare readonly model: TokenModel;

  handle(): Promise<OAuth2Server.Token> {
    return this.model.redeemDeviceCode();
  }
}

/** The library wraps whatever its model throws. */
function ownError(error: unknown): unknown {
  if (error instanceof OAuth2Server.ServerError) return error.inner ?? error;
  return error instanceof OAuth2Server.OAuthError ? new OAuthProblem(error.name, error.message) : error;
}

/** `POST /oauth/token`, on the library: it picks the grant, and checks its parameters, PKCE and scope. */
@Injectable()
export class TokenEndpoint {
  private readonly stores: TokenStores;

  constructor(grants: Grants, devices: DeviceRequests, appTokens: AppTokens) {
    this.stores = { grants, devices, appTokens };
  }

  /** The client has been identified already, as at the endpoints that the library lacks. */
  async answer(client: Client, form: Parameters): Promise<OAuthTokens> {
    const server = new OAuth2Server({
      // Its type also demands what only the library's other handlers call.
      model: new TokenModel(this.stores, client, form) as unknown as OAuth2Server.ExtensionModel,
      extendedGrantTypes: { [DEVICE_GRANT]: DeviceGrantType },
      requireClientAuthentication: { [required(form, 'grant_type')]: false },
      requirePKCE: true,
      allowExtendedTokenAttributes: true,
    });
    const headers = { 'content-type': FORM_TYPE, 'transfer-encoding': 'chunked' };
    const body = { ...form, client_id: client.app.id };
    const response = new OAuth2Server.Response();
    try {
      await server.token(new OAuth2Server.Request({ method: 'POST', headers, query: {}, body }), response);
    } catch (error) {
      throw ownError(error);
    }
    return response.body as OAuthTokens;
  }
}
