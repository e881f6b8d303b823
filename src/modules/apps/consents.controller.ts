import { Controller, Delete, Get, Ip, Param, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import type { Page } from '../../infra/http/page.js';
import { Body } from '../../infra/http/request-input.js';
import { idPipe } from '../../infra/http/validation.js';
import { DOCUMENTED_CLIENT_ID } from './apps.dto.js';
import { ConsentRequests } from './consent-requests.js';
import {
  AppRequest,
  type Consent,
  consentPageSchema,
  type ConsentPreview,
  consentPreviewSchema,
  type ConsentRefusal,
  consentRefusalSchema,
  type NewConsent,
  newConsentSchema,
} from './consents.dto.js';
import { CONSENT_NOT_FOUND, Consents } from './consents.js';
import { Issuer } from './oauth/issuer.js';

@ApiTags('Apps')
@Controller('v1/me')
export class ConsentsController {
  constructor(
    private readonly consents: Consents,
    private readonly requests: ConsentRequests,
    private readonly issuer: Issuer,
  ) {}

  @Post('consent-previews')
  @Operation({
    id: 'previewConsent',
    summary: 'See what an app asks',
    description: 'It gives no answer to the app. It is a POST so that the code is in no URL.',
    access: 'account',
    answers: [{ status: 200, description: 'Who asks, and for what.', schema: consentPreviewSchema }],
    problems: ['invalid-code'],
  })
  async preview(
    @CurrentCaller() { playerId }: Caller,
    @Body() body: AppRequest,
    @Ip() ip: string,
  ): Promise<ConsentPreview> {
    return this.consents.preview(await this.requests.find(body, { playerId, ip }));
  }

  @Post('consents')
  @Operation({
    id: 'giveConsent',
    summary: 'Let an app in',
    description:
      'It gets tokens with the scopes that it asked for. Those add to any that you allowed it before.',
    access: 'account',
    answers: [{ status: 201, description: 'The consent.', schema: newConsentSchema }],
    problems: ['invalid-code', 'too-many-consents'],
  })
  async give(
    @CurrentCaller() { playerId }: Caller,
    @Body() body: AppRequest,
    @Req() request: FastifyRequest,
  ): Promise<NewConsent> {
    const asked = await this.requests.find(body, { playerId, ip: request.ip });
    return this.consents.give(playerId, asked, this.issuer.of(request));
  }

  @Post('consent-refusals')
  @Operation({
    id: 'refuseConsent',
    summary: 'Turn an app away',
    description: 'The app is told `access_denied`. An earlier consent to it stays.',
    access: 'account',
    answers: [{ status: 200, description: 'The request is refused.', schema: consentRefusalSchema }],
    problems: ['invalid-code'],
  })
  async refuse(
    @CurrentCaller() { playerId }: Caller,
    @Body() body: AppRequest,
    @Req() request: FastifyRequest,
  ): Promise<ConsentRefusal> {
    const asked = await this.requests.find(body, { playerId, ip: request.ip });
    return this.consents.refuse(asked, this.issuer.of(request));
  }

  @Get('consents')
  @Operation({
    id: 'listConsents',
    summary: 'List the apps that I have let in',
    description: 'All of them, newest first.',
    access: 'account',
    answers: [{ status: 200, description: 'The consents.', schema: consentPageSchema }],
  })
  list(@CurrentCaller() { playerId }: Caller): Promise<Page<Consent>> {
    return this.consents.list(playerId);
  }

  @Delete('consents/:clientId')
  @DOCUMENTED_CLIENT_ID
  @Operation({
    id: 'endConsent',
    summary: 'Disconnect an app',
    description:
      'Its tokens for you end, with their streams, and the channels that it made for you are deleted.',
    access: 'account',
    answers: [{ status: 204, description: 'No instance takes its tokens any more.' }],
    problems: ['consent-not-found'],
  })
  end(
    @CurrentCaller() { playerId }: Caller,
    @Param('clientId', idPipe('consent-not-found', CONSENT_NOT_FOUND)) appId: string,
  ): Promise<void> {
    return this.consents.end(playerId, appId);
  }
}
