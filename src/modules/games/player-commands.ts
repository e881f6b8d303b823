import { Injectable } from '@nestjs/common';
import type { Command } from '../../domain/match/commands.js';
import { requireSeatOf } from '../../domain/match/decide/guards.js';
import type { MatchState } from '../../domain/match/state.js';
import type { View } from '../../domain/match/view-schema.js';
import type { Caller } from '../../infra/http/access.js';
import { requireVisible } from './game-access.js';
import { GameCommands } from './game-commands.js';
import { GameViews } from './game-views.js';
import type { Game } from './game.js';

type Choose = (seat: number, state: MatchState) => Command | null | Promise<Command | null>;

/** The command path as a seated player's request takes it: in their name, answered with their view. */
@Injectable()
export class PlayerCommands {
  constructor(
    private readonly commands: GameCommands,
    private readonly views: GameViews,
  ) {}

  async submit(id: string, caller: Caller, choose: Choose): Promise<View> {
    return this.views.afterCommand(await this.run(id, caller, choose), caller);
  }

  /** For a caller who may want no view. */
  run(id: string, caller: Caller, choose: Choose): Promise<Game> {
    const { playerId } = caller;
    return this.commands.submit(id, async (game) => {
      const { state } = requireVisible(game, caller);
      const command = await choose(requireSeatOf(state, playerId), state);
      return command && { by: 'player', playerId, command };
    });
  }
}
