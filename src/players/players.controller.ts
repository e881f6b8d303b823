import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, CurrentCaller } from '../http/access.js';
import { Operation } from '../http/operation.js';
import { CreatePlayer, type NewPlayer, newPlayerSchema, type Player, playerSchema } from './players.dto.js';
import { PlayersService } from './players.service.js';

@ApiTags('Players')
@Controller('v1')
export class PlayersController {
  constructor(private readonly players: PlayersService) {}

  @Post('players')
  @Operation({
    id: 'createPlayer',
    summary: 'Sign up',
    description: 'Makes a player and its first token. Only the token’s hash is stored.',
    access: 'public',
    answers: [{ status: 201, description: 'The new player.', schema: newPlayerSchema }],
  })
  create(@Body() body: CreatePlayer): Promise<NewPlayer> {
    return this.players.create(body);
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
}
