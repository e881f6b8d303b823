import { Controller, Delete, Get, Param, Patch, Post, Req } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Idempotency } from '../../infra/http/idempotency.js';
import { Operation } from '../../infra/http/operation.js';
import type { Page } from '../../infra/http/page.js';
import { Body, Query } from '../../infra/http/request-input.js';
import { idPipe } from '../../infra/http/validation.js';
import {
  ChangeChannel,
  type Channel,
  channelPageSchema,
  channelSchema,
  CreateChannel,
  DeliveriesQuery,
  type Delivery,
  deliveryPageSchema,
  deliverySchema,
  type NewChannel,
  newChannelSchema,
} from './channels.dto.js';
import { CHANNEL_NOT_FOUND, Channels } from './channels.js';
import { DeliveryHistory } from './delivery-history.js';
import { TestNotices } from './test-notices.js';

const DOCUMENTED_ID = ApiParam({ name: 'channelId', description: 'The channel’s id.', format: 'uuid' });

function ChannelId(): ParameterDecorator {
  return Param('channelId', idPipe('channel-not-found', CHANNEL_NOT_FOUND));
}

@ApiTags('Notices')
@Controller('v1/me/channels')
export class ChannelsController {
  constructor(
    private readonly channels: Channels,
    private readonly history: DeliveryHistory,
    private readonly tests: TestNotices,
    private readonly idempotency: Idempotency,
  ) {}

  @Get()
  @Operation({
    id: 'listChannels',
    summary: 'List my channels',
    description:
      'All of them, newest first, bar those of groups and the webhooks of apps. An app sees, here and in the other routes, only those that it made.',
    access: 'notices',
    answers: [{ status: 200, description: 'The channels.', schema: channelPageSchema }],
  })
  list(@CurrentCaller() caller: Caller): Promise<Page<Channel>> {
    return this.channels.list(caller);
  }

  @Post()
  @Operation({
    id: 'createChannel',
    summary: 'Add a channel',
    description:
      'It gets the notices of all your games. A `webhook` is posted a `Notice` for each. One that an app makes ends with your consent.',
    access: 'notices',
    answers: [{ status: 201, description: 'The new channel.', schema: newChannelSchema }],
    problems: [
      'too-many-channels',
      'target-refused',
      'mail-not-configured',
      'address-not-confirmed',
      'not-allowed',
    ],
    idempotent: true,
  })
  create(
    @Req() request: FastifyRequest,
    @CurrentCaller() caller: Caller,
    @Body() body: CreateChannel,
  ): Promise<NewChannel> {
    return this.idempotency.once(request, (id) => this.channels.create(caller, id, body));
  }

  @Patch(':channelId')
  @DOCUMENTED_ID
  @Operation({
    id: 'changeChannel',
    summary: 'Change a channel',
    description: 'What is left out stays as it is.',
    access: 'notices',
    answers: [{ status: 200, description: 'The channel.', schema: channelSchema }],
    problems: ['channel-not-found'],
  })
  change(
    @CurrentCaller() caller: Caller,
    @ChannelId() id: string,
    @Body() body: ChangeChannel,
  ): Promise<Channel> {
    return this.channels.change(caller, id, body);
  }

  @Delete(':channelId')
  @DOCUMENTED_ID
  @Operation({
    id: 'deleteChannel',
    summary: 'Delete a channel',
    description: 'Its deliveries go with it, sent or not.',
    access: 'notices',
    answers: [{ status: 204, description: 'The channel is gone.' }],
    problems: ['channel-not-found'],
  })
  remove(@CurrentCaller() caller: Caller, @ChannelId() id: string): Promise<void> {
    return this.channels.remove(caller, id);
  }

  @Post(':channelId/tests')
  @DOCUMENTED_ID
  @Operation({
    id: 'testChannel',
    summary: 'Send a test notice',
    description: 'It is tried once, even if the channel is disabled, and the answer waits for the outcome.',
    access: 'notices',
    answers: [{ status: 201, description: 'Whether it arrived, and if not, why.', schema: deliverySchema }],
    problems: ['channel-not-found', 'mail-not-configured'],
  })
  async test(@CurrentCaller() caller: Caller, @ChannelId() id: string): Promise<Delivery> {
    return this.tests.send(await this.channels.find(caller, id), caller.speech);
  }

  @Get(':channelId/deliveries')
  @DOCUMENTED_ID
  @Operation({
    id: 'listDeliveries',
    summary: 'See recent deliveries',
    description: 'Those that wait, and those of the last 30 days, newest first.',
    access: 'notices',
    answers: [{ status: 200, description: 'A page of deliveries.', schema: deliveryPageSchema }],
    problems: ['channel-not-found'],
  })
  async deliveries(
    @CurrentCaller() caller: Caller,
    @ChannelId() id: string,
    @Query() query: DeliveriesQuery,
  ): Promise<Page<Delivery>> {
    return this.history.list(await this.channels.find(caller, id), query, caller.speech);
  }
}
