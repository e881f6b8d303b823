import { Injectable } from '@nestjs/common';
import { requireOpen } from '../../../domain/match/decide/guards.js';
import { playerName } from '../../../domain/match/names.js';
import { callOffIfDeclined } from '../../../domain/match/offers.js';
import { expectedPlayers, playerIdsOf } from '../../../domain/match/state.js';
import { say } from '../../../domain/messages/message.js';
import type { Speech } from '../../../domain/messages/speech.js';
import { Database } from '../../../infra/database/database.js';
import type { Caller } from '../../../infra/http/access.js';
import { Problem } from '../../../infra/http/problem.js';
import { PlayerDirectory } from '../../players/player-directory.js';
import { requireVisible } from '../game-access.js';
import { GameCommands } from '../game-commands.js';
import { GameLoader } from '../game-loader.js';
import { addDeclines, declinesIn } from './declines.js';
import type { Reservation } from './reservations.dto.js';

/** The seats that a challenge or a rematch keeps, and what has become of them. */
@Injectable()
export class Reservations {
  private readonly listeners: ((gameId: string) => Promise<void>)[] = [];

  constructor(
    private readonly database: Database,
    private readonly loader: GameLoader,
    private readonly commands: GameCommands,
    private readonly directory: PlayerDirectory,
  ) {}

  /** A refusal is no event, so no projection would hear of it. */
  onDecline(listener: (gameId: string) => Promise<void>): void {
    this.listeners.push(listener);
  }

  async list(
    id: string,
    caller: Caller | null,
    invite: string | undefined,
    speech: Speech,
  ): Promise<Reservation[]> {
    const { state } = requireVisible(await this.loader.current(id), caller, invite);
    const [seated, expected] = [playerIdsOf(state), expectedPlayers(state)];
    const { told } = await declinesIn(this.database.prisma, id);
    const names = await this.directory.distinctNames([...seated, ...state.terms.reserved]);
    const statusOf = (playerId: string): Reservation['status'] => {
      if (seated.includes(playerId)) return 'seated';
      if (told.includes(playerId)) return 'declined';
      return expected.includes(playerId) ? 'waiting' : 'missed';
    };
    return state.terms.reserved.map((playerId) => ({
      playerId,
      name: speech.text(playerName(names(playerId))),
      status: statusOf(playerId),
    }));
  }

  /** Safe to repeat, also when it has called the game off. */
  async decline(id: string, caller: Caller): Promise<void> {
    const { prisma } = this.database;
    if (!(await declinesIn(prisma, id)).all.includes(caller.playerId)) {
      const { state } = requireVisible(await this.loader.current(id), caller);
      if (state.terms.reserved.includes(caller.playerId)) requireOpen(state);
      if (state.status !== 'open' || !expectedPlayers(state).includes(caller.playerId))
        throw new Problem('not-seated', say('denied.notKept'));
      if (state.terms.pairing) throw new Problem('not-allowed', say('refusal.paired'));
      await addDeclines(prisma, id, [caller.playerId], false);
    }
    const { told } = await declinesIn(prisma, id);
    await this.commands.submit(id, ({ state }) => callOffIfDeclined(state, told));
    for (const listener of this.listeners) await listener(id);
  }
}
