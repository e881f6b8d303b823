import { Injectable } from '@nestjs/common';
import { Background } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import { Uptime } from '../../infra/uptime/uptime.js';
import { BotTurns } from '../bots/bot-turns.js';
import { GameCommands } from '../games/game-commands.js';
import { GameIndex } from '../games/game-index.js';
import { submitAll } from '../games/submit-all.js';
import { dueCommand } from './due-command.js';
import { GameHolidays } from './game-holidays.js';
import { GameRounds } from './game-rounds.js';

const SWEEP_MS = 500;

/**
 * Finds the games in which something has fallen due: a timeout, an expiry, or a bot's turn that was
 * left lying. Every instance sweeps, with no lease. Appends are conditional, so each thing happens once.
 */
@Injectable()
export class DeadlineSweep {
  constructor(
    private readonly games: GameIndex,
    private readonly clock: Clock,
    private readonly uptime: Uptime,
    private readonly commands: GameCommands,
    private readonly rounds: GameRounds,
    private readonly holidays: GameHolidays,
    private readonly bots: BotTurns,
    background: Background,
  ) {
    background.every('deadlines', SWEEP_MS, async () => {
      await this.sweep();
    });
  }

  /** One sweep. The answer is how many games were due. */
  async sweep(): Promise<number> {
    let found = 0;
    for await (const gameIds of this.games.dueGameIds(this.clock.now())) {
      // Nobody is to lose by a time, or a state of the disk, that another instance already knows to be wrong.
      if (gameIds.length > 0) await this.uptime.beat();
      await this.rounds.visit(gameIds, (gameId) => this.catchUp(gameId));
      found += gameIds.length;
    }
    return found;
  }

  private async catchUp(gameId: string): Promise<void> {
    const game = await submitAll(this.commands, gameId, async ({ state }, now) => {
      const due = dueCommand(state, now);
      // A crash may have kept a holiday from this game, and nobody is to lose by that.
      return due && ((await this.holidays.missingHoliday(state, now)) ?? due);
    });
    this.bots.attend(game.state);
  }
}
