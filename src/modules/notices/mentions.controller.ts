import { Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import { Body } from '../../infra/http/request-input.js';
import { PlayerContacts } from '../players/player-contacts.js';
import { type Mentions, mentionsSchema, SetMentions } from './mentions.dto.js';

@ApiTags('Notices')
@Controller('v1/me/mentions')
export class MentionsController {
  constructor(private readonly contacts: PlayerContacts) {}

  @Get()
  @Operation({
    id: 'getMentions',
    summary: 'My Discord and Slack ids',
    description: 'Notices that are meant for you mention them, in a group’s channel too.',
    access: 'account',
    answers: [{ status: 200, description: 'The ids.', schema: mentionsSchema }],
  })
  find(@CurrentCaller() caller: Caller): Promise<Mentions> {
    return this.contacts.chatIdsOf(caller.playerId);
  }

  @Put()
  @Operation({
    id: 'setMentions',
    summary: 'Give my Discord and Slack ids',
    description: 'One that is left out, or null, is removed.',
    access: 'account',
    answers: [{ status: 200, description: 'The ids.', schema: mentionsSchema }],
  })
  set(@CurrentCaller() caller: Caller, @Body() body: SetMentions): Promise<Mentions> {
    return this.contacts.setChatIds(caller.playerId, body);
  }
}
