import { Injectable } from '@nestjs/common';
import type { Caller } from '../http/access.js';
import { parsed } from '../http/validation.js';
import { orderSchema } from '../match/game-shapes.js';
import { sameMove } from '../match/same-move.js';
import { decisionNumber, type MatchState, rulesetOf, waitingFor } from '../match/state.js';
import type { View } from '../match/view-schema.js';
import { canonicalJson } from '../record/canonical.js';
import type { Move } from '../rules/ruleset.js';
import { EventReader } from '../store/event-reader.js';
import { moveRequestSchema } from './play.dto.js';
import { PlayerCommands } from './player-commands.js';

@Injectable()
export class PlayService {
  constructor(
    private readonly asPlayer: PlayerCommands,
    private readonly reader: EventReader,
  ) {}

  /** Resolves with the view as JSON. */
  move(id: string, caller: Caller, body: unknown): Promise<string> {
    const { n, label: _ignored, ...move } = parsed(moveRequestSchema, body);
    return this.asPlayer.submitForText(id, caller, async (seat, state) => {
      if (n !== undefined && (await this.isRetry(state, seat, n, move))) return null;
      return { type: 'move', seat, n: n ?? decisionNumber(state, seat), move };
    });
  }

  /** Before the start there is nothing to lose, so resigning just gives up the seat. */
  resign(id: string, caller: Caller): Promise<View> {
    return this.asPlayer.submit(id, caller, (seat, { status }) => ({
      type: status === 'open' ? 'free-seat' : 'resign',
      seat,
    }));
  }

  setOrder(id: string, caller: Caller, body: unknown): Promise<View> {
    return this.asPlayer.submit(id, caller, (seat, state) => {
      const order = parsed(rulesetOf(state).orders?.schema ?? orderSchema, body);
      const standing = state.seats[seat]?.order;
      return standing && canonicalJson(standing) === canonicalJson(order)
        ? null
        : { type: 'set-order', seat, order };
    });
  }

  withdrawOrder(id: string, caller: Caller): Promise<View> {
    return this.asPlayer.submit(id, caller, (seat, state) =>
      state.seats[seat]?.order ? { type: 'set-order', seat, order: null } : null,
    );
  }

  private async isRetry(state: MatchState, seat: number, n: number, move: Move): Promise<boolean> {
    const latest = decisionNumber(state, seat);
    if (n > latest || (n === latest && waitingFor(state).includes(seat))) return false;
    const made = await this.reader.moveMade(state.id, seat, n);
    return made !== undefined && sameMove(made, move);
  }
}
