import { Controller, Get, Param } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { say } from '../../domain/messages/message.js';
import { type Caller, CurrentCaller } from '../../infra/http/access.js';
import { Operation } from '../../infra/http/operation.js';
import type { Page } from '../../infra/http/page.js';
import { Problem } from '../../infra/http/problem.js';
import { Query } from '../../infra/http/request-input.js';
import { RULESET_IDS } from '../games/lobby.dto.js';
import { PlayerId } from '../players/player-id.js';
import { Leaderboards } from './leaderboards.js';
import { Opponents } from './opponents.js';
import { Profiles } from './profiles.js';
import {
  historyPageSchema,
  HistoryQuery,
  LeaderboardQuery,
  leaderboardSchema,
  type Opponent,
  opponentPageSchema,
  OpponentsQuery,
  type Place,
  type Profile,
  profileSchema,
  type ShownStep,
} from './ratings.dto.js';

const DOCUMENTED_RULESET = ApiParam({ name: 'ruleset', description: 'Which game.', enum: RULESET_IDS });

function RulesetId(): ParameterDecorator {
  return Param('ruleset', {
    transform(id: string): string {
      if (RULESET_IDS.includes(id)) return id;
      throw new Problem('ruleset-not-found', say('terms.ruleset', { ids: RULESET_IDS.join(', ') }));
    },
  });
}

@ApiTags('Club')
@Controller('v1')
export class RatingsController {
  constructor(
    private readonly profiles: Profiles,
    private readonly leaderboards: Leaderboards,
    private readonly opponents: Opponents,
  ) {}

  @Get('players/:id')
  @Operation({
    id: 'getPlayer',
    summary: 'See a player’s ratings and results',
    description:
      'The statistics are of public games, unless the caller is that player. They follow a game’s end within seconds.',
    access: 'optional',
    answers: [{ status: 200, description: 'The player.', schema: profileSchema }],
    problems: ['player-not-found'],
  })
  profile(@PlayerId('id') id: string, @CurrentCaller() caller: Caller | null): Promise<Profile> {
    return this.profiles.of(id, caller);
  }

  @Get('players/:id/ratings/:ruleset')
  @DOCUMENTED_RULESET
  @Operation({
    id: 'listRatingSteps',
    summary: 'See how a rating has changed',
    description: 'One step for each rated game, the latest first.',
    access: 'optional',
    answers: [{ status: 200, description: 'A page of steps.', schema: historyPageSchema }],
    problems: ['player-not-found', 'ruleset-not-found'],
  })
  history(
    @PlayerId('id') id: string,
    @RulesetId() ruleset: string,
    @CurrentCaller() caller: Caller | null,
    @Query() query: HistoryQuery,
  ): Promise<Page<ShownStep, number>> {
    return this.profiles.history(id, ruleset, caller, query);
  }

  @Get('leaderboards/:ruleset')
  @DOCUMENTED_RULESET
  @Operation({
    id: 'getLeaderboard',
    summary: 'See the best rated players',
    description: 'All who have played a rated game, by falling `rating`.',
    access: 'optional',
    answers: [{ status: 200, description: 'A page of places.', schema: leaderboardSchema }],
    problems: ['ruleset-not-found'],
  })
  leaderboard(@RulesetId() ruleset: string, @Query() query: LeaderboardQuery): Promise<Page<Place>> {
    return this.leaderboards.page(ruleset, query);
  }

  @Get('me/opponents')
  @Operation({
    id: 'listOpponents',
    summary: 'See whom I have played',
    description:
      'The people in my finished games, the most recent first. Their ids are what a challenge takes.',
    access: 'read',
    answers: [{ status: 200, description: 'A page of opponents.', schema: opponentPageSchema }],
  })
  recent(@CurrentCaller() { playerId }: Caller, @Query() query: OpponentsQuery): Promise<Page<Opponent>> {
    return this.opponents.recent(playerId, query);
  }
}
