import { Injectable } from '@nestjs/common';
import type { Caller } from '../http/access.js';
import type { Command } from '../match/commands.js';
import { requireSeatOf } from '../match/decide/guards.js';
import type { MatchState } from '../match/state.js';
import type { View } from '../match/view-schema.js';
import { requireVisible } from './game-access.js';
import { GameCommands } from './game-commands.js';
import { GameViews } from './game-views.js';

type Choice = Command | null;

/** The command path as a seated player's request takes it: in their name, answered with their view. */
@Injectable()
export class PlayerCommands {
  constructor(
    private readonly commands: GameCommands,
    private readonly views: GameViews,
  ) {}

  async submit(
    id: string,
    caller: Caller,
    choose: (seat: number, state: MatchState) => Choice | Promise<Choice>,
  ): Promise<View> {
    const { playerId } = caller;
    const after = await this.commands.submit(id, async (game) => {
      const { state } = requireVisible(game, caller);
      const command = await choose(requireSeatOf(state, playerId), state);
      return command && { by: 'player', playerId, command };
    });
    return this.views.afterCommand(after, caller);
  }
}
