import { Controller, Header, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { SECOND_MS } from '../../../domain/time.js';
import { Database } from '../../../infra/database/database.js';
import { USER_CODE_MS } from '../lifetimes.js';
import { type Client, identifyClient } from './clients.js';
import { DeviceRequests, POLL_SECONDS } from './device-requests.js';
import { Issuer } from './issuer.js';
import { OAUTH_PATHS } from './metadata.js';
import { OAuthOperation } from './oauth-operation.js';
import {
  type DeviceCode,
  deviceCodeSchema,
  deviceRequestSchema,
  type OAuthTokens,
  revocationSchema,
  tokenRequestSchema,
  tokensSchema,
} from './oauth.dto.js';
import { askedScopes, formOf, type Parameters, required } from './parameters.js';
import { Revocations } from './revocations.js';
import { TokenEndpoint } from './token-endpoint.js';

/** The endpoints that an app calls itself. */
@ApiTags('OAuth')
@Controller()
export class OAuthController {
  constructor(
    private readonly database: Database,
    private readonly issuer: Issuer,
    private readonly tokens: TokenEndpoint,
    private readonly devices: DeviceRequests,
    private readonly revocations: Revocations,
  ) {}

  @Post(OAUTH_PATHS.token)
  @Header('pragma', 'no-cache')
  @OAuthOperation({
    id: 'getOAuthTokens',
    summary: 'Get tokens',
    description:
      'For a code, a device code, a refresh token or the app’s secret. A code or refresh token that is used twice ends all the tokens that came of it.',
    form: tokenRequestSchema,
    answer: { status: 200, description: 'The tokens.', schema: tokensSchema },
  })
  async token(@Req() request: FastifyRequest): Promise<OAuthTokens> {
    const { client, form } = await this.read(request);
    return this.tokens.answer(client, form);
  }

  @Post(OAUTH_PATHS.device)
  @OAuthOperation({
    id: 'getOAuthDeviceCode',
    summary: 'Begin the device grant',
    description: 'For a chat bot or a terminal: show the player the code, and poll for the tokens.',
    form: deviceRequestSchema,
    answer: { status: 200, description: 'The codes.', schema: deviceCodeSchema },
  })
  async device(@Req() request: FastifyRequest): Promise<DeviceCode> {
    const { client, form } = await this.read(request);
    const { deviceCode, userCode } = await this.devices.open(client, askedScopes(form), request.ip);
    const page = `${this.issuer.of(request)}/device`;
    return {
      device_code: deviceCode,
      user_code: userCode,
      verification_uri: page,
      verification_uri_complete: `${page}#${userCode}`,
      expires_in: USER_CODE_MS / SECOND_MS,
      interval: POLL_SECONDS,
    };
  }

  @Post(OAUTH_PATHS.revoke)
  @OAuthOperation({
    id: 'revokeOAuthToken',
    summary: 'Revoke an app’s token',
    description: 'A refresh token takes its access tokens with it. The player’s consent stays.',
    form: revocationSchema,
    answer: { status: 200, description: 'No instance takes the token any more, if any ever did.' },
  })
  async revoke(@Req() request: FastifyRequest): Promise<void> {
    const { client, form } = await this.read(request);
    await this.revocations.revoke(client, required(form, 'token'));
  }

  private async read(request: FastifyRequest): Promise<{ client: Client; form: Parameters }> {
    const form = formOf(request);
    return { client: await identifyClient(this.database.prisma, form, request.headers.authorization), form };
  }
}
