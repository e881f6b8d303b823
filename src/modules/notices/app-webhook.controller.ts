import { Controller, Delete, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import { Body } from '../../infra/http/request-input.js';
import { DOCUMENTED_CLIENT_ID, OwnAppId } from '../apps/apps.dto.js';
import { AppWebhooks } from './app-webhooks.js';
import {
  type Channel,
  channelSchema,
  type NewChannel,
  newChannelSchema,
  SetAppWebhook,
} from './channels.dto.js';

@ApiTags('Apps')
@Controller('v1/apps/:clientId/webhook')
export class AppWebhookController {
  constructor(private readonly webhooks: AppWebhooks) {}

  @Get()
  @DOCUMENTED_CLIENT_ID
  @Operation({
    id: 'getAppWebhook',
    summary: 'See an app’s webhook',
    description:
      'For the owner. Its id works under `/v1/me/channels`, to change it, test it and see deliveries.',
    access: 'account',
    answers: [{ status: 200, description: 'The channel.', schema: channelSchema }],
    problems: ['app-not-found', 'channel-not-found'],
  })
  find(@OwnAppId() id: string, @CurrentCaller() caller: Caller): Promise<Channel> {
    return this.webhooks.find(id, caller);
  }

  @Put()
  @DOCUMENTED_CLIENT_ID
  @Operation({
    id: 'setAppWebhook',
    summary: 'Give an app a webhook',
    description:
      'For the owner. It is posted the notices of every player who consents, each for one player, and replaces the one before.',
    access: 'account',
    answers: [{ status: 200, description: 'The new channel.', schema: newChannelSchema }],
    problems: ['app-not-found', 'target-refused'],
  })
  set(
    @OwnAppId() id: string,
    @CurrentCaller() caller: Caller,
    @Body() body: SetAppWebhook,
  ): Promise<NewChannel> {
    return this.webhooks.set(id, caller, body);
  }

  @Delete()
  @DOCUMENTED_CLIENT_ID
  @Operation({
    id: 'deleteAppWebhook',
    summary: 'Delete an app’s webhook',
    description: 'For the owner. Its deliveries go with it, sent or not.',
    access: 'account',
    answers: [{ status: 204, description: 'The app has no webhook.' }],
    problems: ['app-not-found', 'channel-not-found'],
  })
  remove(@OwnAppId() id: string, @CurrentCaller() caller: Caller): Promise<void> {
    return this.webhooks.remove(id, caller);
  }
}
