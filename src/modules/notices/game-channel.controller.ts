import { Controller, Delete, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import { Body } from '../../infra/http/request-input.js';
import { GameId } from '../games/game-access.js';
import {
  type Channel,
  channelSchema,
  type NewChannel,
  newChannelSchema,
  SetGameChannel,
} from './channels.dto.js';
import { GameChannels } from './game-channels.js';

@ApiTags('Notices')
@Controller('v1/games/:id/channel')
export class GameChannelController {
  constructor(private readonly channels: GameChannels) {}

  @Get()
  @Operation({
    id: 'getGameChannel',
    summary: 'See a game’s channel',
    description:
      'For the host. Its id works under `/v1/me/channels`, to change it, test it and see deliveries.',
    access: 'account',
    answers: [{ status: 200, description: 'The channel.', schema: channelSchema }],
    problems: ['game-not-found', 'not-seated', 'not-host', 'channel-not-found'],
  })
  find(@GameId() id: string, @CurrentCaller() caller: Caller): Promise<Channel> {
    return this.channels.find(id, caller);
  }

  @Put()
  @Operation({
    id: 'setGameChannel',
    summary: 'Give a game a channel',
    description: 'For the host. It gets the notices of every seat, and replaces the one before.',
    access: 'account',
    answers: [{ status: 200, description: 'The new channel.', schema: newChannelSchema }],
    problems: ['game-not-found', 'not-seated', 'not-host', 'game-over', 'target-refused'],
  })
  set(
    @GameId() id: string,
    @CurrentCaller() caller: Caller,
    @Body() body: SetGameChannel,
  ): Promise<NewChannel> {
    return this.channels.set(id, caller, body);
  }

  @Delete()
  @Operation({
    id: 'deleteGameChannel',
    summary: 'Delete a game’s channel',
    description: 'For the host. The players’ own channels stay.',
    access: 'account',
    answers: [{ status: 204, description: 'The game has no channel.' }],
    problems: ['game-not-found', 'not-seated', 'not-host', 'channel-not-found'],
  })
  remove(@GameId() id: string, @CurrentCaller() caller: Caller): Promise<void> {
    return this.channels.remove(id, caller);
  }
}
