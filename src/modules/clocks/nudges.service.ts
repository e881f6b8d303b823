import { Injectable } from '@nestjs/common';
import { requireSeatOf } from '../../domain/match/decide/guards.js';
import { decisionNumber, waitingFor } from '../../domain/match/state.js';
import type { View } from '../../domain/match/view-schema.js';
import type { Caller } from '../../infra/http/access.js';
import { GameViews } from '../games/game-views.js';
import { PlayerCommands } from '../games/player-commands.js';
import { penaltyMove } from './autoplay.js';
import { GameHolidays } from './game-holidays.js';
import type { Nudge } from './nudges.dto.js';

@Injectable()
export class NudgesService {
  constructor(
    private readonly asPlayer: PlayerCommands,
    private readonly views: GameViews,
    private readonly holidays: GameHolidays,
  ) {}

  async nudge(id: string, caller: Caller, { seat, penalty }: Nudge): Promise<View> {
    requireSeatOf((await this.views.visible(id, caller)).state, caller.playerId);
    // A crash may have kept a holiday from this game, and nobody is to lose by that.
    await this.holidays.tell(id);
    return this.asPlayer.submit(id, caller, (_own, state) =>
      waitingFor(state).includes(seat)
        ? {
            type: 'nudge',
            seat,
            n: decisionNumber(state, seat),
            penalty,
            move: penaltyMove(state, seat, penalty),
          }
        : // The rules refuse this, and name the reason.
          { type: 'nudge', seat, n: 0, penalty, move: null },
    );
  }
}
