import { Controller, Delete, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import { Body } from '../../infra/http/request-input.js';
import { TournamentId } from '../tournaments/tournament-access.js';
import {
  type Channel,
  channelSchema,
  type NewChannel,
  newChannelSchema,
  SetGameChannel,
} from './channels.dto.js';
import { TournamentChannels } from './tournament-channels.js';

const PROBLEMS = ['tournament-not-found', 'not-organiser'] as const;

@ApiTags('Notices')
@Controller('v1/tournaments/:id/channel')
export class TournamentChannelController {
  constructor(private readonly channels: TournamentChannels) {}

  @Get()
  @Operation({
    id: 'getTournamentChannel',
    summary: 'See a tournament’s channel',
    description: 'For the organiser. Its id works under `/v1/me/channels`.',
    access: 'account',
    answers: [{ status: 200, description: 'The channel.', schema: channelSchema }],
    problems: [...PROBLEMS, 'channel-not-found'],
  })
  find(@TournamentId() id: string, @CurrentCaller() caller: Caller): Promise<Channel> {
    return this.channels.find(id, caller);
  }

  @Put()
  @Operation({
    id: 'setTournamentChannel',
    summary: 'Give a tournament a channel',
    description:
      'For the organiser. Unless `notices` and `topics` say otherwise, it is told of each round, each game’s end and the final standings.',
    access: 'account',
    answers: [{ status: 200, description: 'The new channel.', schema: newChannelSchema }],
    problems: [...PROBLEMS, 'tournament-over', 'target-refused'],
  })
  set(
    @TournamentId() id: string,
    @CurrentCaller() caller: Caller,
    @Body() body: SetGameChannel,
  ): Promise<NewChannel> {
    return this.channels.set(id, caller, body);
  }

  @Delete()
  @Operation({
    id: 'deleteTournamentChannel',
    summary: 'Delete a tournament’s channel',
    description: 'For the organiser. The players’ own channels stay.',
    access: 'account',
    answers: [{ status: 204, description: 'The tournament has no channel.' }],
    problems: [...PROBLEMS, 'channel-not-found'],
  })
  remove(@TournamentId() id: string, @CurrentCaller() caller: Caller): Promise<void> {
    return this.channels.remove(id, caller);
  }
}
