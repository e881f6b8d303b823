import { Controller, Get, Ip, Patch, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Speech } from '../../domain/messages/speech.js';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import { Body } from '../../infra/http/request-input.js';
import { CurrentSpeech } from '../../infra/http/speech.js';
import { PushKeys } from '../../infra/push/push-keys.js';
import {
  CreatePlayer,
  type NewPlayer,
  newPlayerSchema,
  type Player,
  playerSchema,
  RenamePlayer,
  type Server,
  serverSchema,
} from './players.dto.js';
import { PlayersService } from './players.service.js';

@ApiTags('Players')
@Controller('v1')
export class PlayersController {
  constructor(
    private readonly players: PlayersService,
    private readonly pushKeys: PushKeys,
  ) {}

  @Get('server')
  @Operation({
    id: 'getServer',
    summary: 'What this server offers',
    description: 'What a client needs to know before it shows a form for signing up or in.',
    access: 'public',
    answers: [{ status: 200, description: 'The operator’s choices.', schema: serverSchema }],
  })
  async server(): Promise<Server> {
    return { ...this.players.server(), pushKey: (await this.pushKeys.pair()).publicKey };
  }

  @Post('players')
  @Operation({
    id: 'createPlayer',
    summary: 'Sign up',
    description: 'Makes a player, with a token and a recovery code. Only their hashes are stored.',
    access: 'public',
    answers: [{ status: 201, description: 'The new player.', schema: newPlayerSchema }],
    problems: ['sign-up-code-required'],
  })
  create(@Body() body: CreatePlayer, @Ip() ip: string, @CurrentSpeech() speech: Speech): Promise<NewPlayer> {
    return this.players.create(body, ip, speech.language);
  }

  @Get('me')
  @Operation({
    id: 'getMe',
    summary: 'Who am I',
    description: 'The player whose token this is.',
    access: 'read',
    answers: [{ status: 200, description: 'The caller.', schema: playerSchema }],
  })
  me(@CurrentCaller() caller: Caller): Promise<Player> {
    return this.players.find(caller.playerId);
  }

  @Patch('me')
  @Operation({
    id: 'renameMe',
    summary: 'Change my name or language',
    description: 'Every game shows the new name, ended ones too.',
    access: 'account',
    answers: [{ status: 200, description: 'The caller.', schema: playerSchema }],
  })
  change(@CurrentCaller() caller: Caller, @Body() body: RenamePlayer): Promise<Player> {
    return this.players.change(caller.playerId, body);
  }
}
