import { Injectable } from '@nestjs/common';
import type { CommandOf } from '../../domain/match/commands.js';
import { orderSchema } from '../../domain/match/game-shapes.js';
import { sameMove } from '../../domain/match/same-move.js';
import { decisionNumber, rulesetOf, waitingFor } from '../../domain/match/state.js';
import type { View } from '../../domain/match/view-schema.js';
import { canonicalJson } from '../../domain/record/canonical.js';
import { EventReader } from '../../infra/event-store/event-reader.js';
import type { Caller } from '../../infra/http/access.js';
import { Problem } from '../../infra/http/problem.js';
import { parsed } from '../../infra/http/validation.js';
import type { Game } from './game.js';
import { PlayerCommands } from './player-commands.js';
import { readMove, requireSomeMove } from './read-move.js';

@Injectable()
export class PlayService {
  constructor(
    private readonly asPlayer: PlayerCommands,
    private readonly reader: EventReader,
  ) {}

  /** Resolves with the game once the move is committed. */
  async move(id: string, caller: Caller, body: unknown): Promise<Game> {
    try {
      return await this.asPlayer.run(id, caller, (seat, state) => {
        const { n, label: _label, message: _message, ...move } = readMove(rulesetOf(state), body);
        const latest = decisionNumber(state, seat);
        const command = { type: 'move', seat, n: n ?? latest, move } as const;
        const isAnswered =
          n !== undefined && (n < latest || (n === latest && !waitingFor(state).includes(seat)));
        return isAnswered ? this.unlessRetry(state.id, command) : command;
      });
    } catch (error) {
      // As on every route, a malformed body is the fault that is named, even if the game is not found.
      if (!(error instanceof Problem && error.code === 'invalid-request')) requireSomeMove(body);
      throw error;
    }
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

  private async unlessRetry(id: string, command: CommandOf<'move'>): Promise<CommandOf<'move'> | null> {
    const made = await this.reader.moveMade(id, command.seat, command.n);
    return made && sameMove(made, command.move) ? null : command;
  }
}
