import { Controller, Get, HttpCode, Param, Post, Redirect } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiExcludeEndpoint, ApiParam, ApiTags } from '@nestjs/swagger';
import { Operation } from '../../infra/http/operation.js';
import { PublicUrl } from '../../infra/platform/public-url.js';
import { Channels } from './channels.js';
import { unsubscribePage } from './sending/mail-format.js';

const FORM = { maxBytes: 4096, mediaTypes: ['application/x-www-form-urlencoded', 'multipart/form-data'] };

/** The API's way to unsubscribe, and the link that RFC 8058 gives to mail programs. */
@ApiTags('Notices')
@Controller()
export class UnsubscribeController {
  constructor(
    private readonly channels: Channels,
    private readonly publicUrl: PublicUrl,
  ) {}

  @Post('v1/unsubscriptions/:code')
  @ApiParam({ name: 'code', description: 'From the link in a notice.', type: String })
  @Operation({
    id: 'unsubscribe',
    summary: 'Stop notices by mail',
    description: 'It needs no token. Sign-in links still come.',
    access: 'public',
    answers: [{ status: 204, description: 'The mail channel is disabled.' }],
    problems: ['invalid-code'],
  })
  unsubscribe(@Param('code') code: string): Promise<void> {
    return this.channels.unsubscribe(code);
  }

  @Post('unsubscribe/:code')
  @HttpCode(204)
  @RouteConfig({ access: 'public', upload: FORM })
  @ApiExcludeEndpoint()
  oneClick(@Param('code') code: string): Promise<void> {
    return this.channels.unsubscribe(code);
  }

  /** Mail scanners follow links, so this only leads to a page with a button. */
  @Get('unsubscribe/:code')
  @Redirect('', 303)
  @RouteConfig({ access: 'public' })
  @ApiExcludeEndpoint()
  page(@Param('code') code: string): { url: string } {
    return { url: this.publicUrl.of(unsubscribePage(encodeURIComponent(code))) };
  }
}
