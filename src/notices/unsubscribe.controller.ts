import { Controller, Get, Param, Post, Redirect } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { Operation } from '../http/operation.js';
import { PublicUrl } from '../platform/public-url.js';
import { Channels } from './channels.js';
import { unsubscribePage } from './sending/mail-format.js';

const DOCUMENTED_CODE = ApiParam({ name: 'code', description: 'From the link in a notice.', type: String });
const FORMS = ['application/x-www-form-urlencoded', 'multipart/form-data', 'application/json'];

/** One-click unsubscribing, as RFC 8058 lays it down. */
@ApiTags('Notices')
@Controller('v1/unsubscriptions/:code')
export class UnsubscribeController {
  constructor(
    private readonly channels: Channels,
    private readonly publicUrl: PublicUrl,
  ) {}

  @Post()
  @DOCUMENTED_CODE
  @Operation({
    id: 'unsubscribe',
    summary: 'Stop notices by mail',
    description:
      'It needs no body, and passes over the form that a mail client sends. Sign-in links still come.',
    access: 'public',
    answers: [{ status: 204, description: 'The mail channel is disabled.' }],
    problems: ['invalid-code'],
    upload: { maxBytes: 4096, mediaTypes: FORMS },
  })
  unsubscribe(@Param('code') code: string): Promise<void> {
    return this.channels.unsubscribe(code);
  }

  @Get()
  @Redirect('', 303)
  @DOCUMENTED_CODE
  @Operation({
    id: 'openUnsubscribePage',
    summary: 'Open the page that unsubscribes',
    description: 'Mail scanners follow links, so this changes nothing.',
    access: 'public',
    answers: [{ status: 303, description: '`Location` is a page with a button.' }],
  })
  page(@Param('code') code: string): { url: string } {
    return { url: this.publicUrl.of(unsubscribePage(encodeURIComponent(code))) };
  }
}
