import { Injectable } from '@nestjs/common';
import { BotTurns } from '../bots/bot-turns.js';
import { GameCommands } from '../games/game-commands.js';
import { isoTime } from '../match/clock.js';
import { Background } from '../platform/background.js';
import { Clock } from '../platform/clock.js';
import { Database } from '../store/database.js';
import { dueCommand } from './due-command.js';
import { GameHolidays } from './game-holidays.js';
import { GameRounds } from './game-rounds.js';
import { submitAll } from './submit-all.js';

const SWEEP_MS = 500;
const PAGE = 500;

/** It reads the due end of the index `games_due` alone. Paging gets past games that stay due. */
export const DUE_GAMES = `SELECT game_id, due_at FROM games
  WHERE due_at <= $1 AND (due_at, game_id) > ($2::timestamptz, $3::uuid) ORDER BY due_at, game_id LIMIT ${PAGE}`;

interface Due {
  readonly game_id: string;
  readonly due_at: Date;
}

const BEFORE_ALL: Due = { game_id: '00000000-0000-0000-0000-000000000000', due_at: new Date(0) };

/**
 * Finds the games in which something has fallen due: a timeout, an expiry, or a bot's turn that was
 * left lying. Every instance sweeps, with no lease. Appends are conditional, so each thing happens once.
 */
@Injectable()
export class DeadlineSweep {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly commands: GameCommands,
    private readonly rounds: GameRounds,
    private readonly holidays: GameHolidays,
    private readonly bots: BotTurns,
    private readonly background: Background,
  ) {
    background.every('deadlines', SWEEP_MS, async () => void (await this.sweep()));
  }

  /** One sweep. The answer is how many games were due. */
  async sweep(): Promise<number> {
    const now = isoTime(this.clock.now());
    let found = 0;
    for (let after: Due | undefined = BEFORE_ALL; after && this.background.serving;) {
      const parameters: string[] = [now, after.due_at.toISOString(), after.game_id];
      const page = await this.database.query<Due>(DUE_GAMES, parameters);
      const gameIds = page.map((row) => row.game_id);
      await this.rounds.visit(gameIds, (gameId) => this.catchUp(gameId));
      found += page.length;
      after = page[PAGE - 1];
    }
    return found;
  }

  private async catchUp(gameId: string): Promise<void> {
    const game = await submitAll(this.commands, gameId, async ({ state }, now) => {
      const due = dueCommand(state, now);
      // A crash may have kept a holiday from this game, and nobody is to lose by that.
      return due && ((await this.holidays.untold(state, now)) ?? due);
    });
    this.bots.attend(game.state);
  }
}
