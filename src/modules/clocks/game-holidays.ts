import { Injectable } from '@nestjs/common';
import { isDayScale } from '../../domain/match/time-banks.js';
import type { Cause } from '../../domain/match/commands.js';
import { playerIdsIn } from '../../domain/match/redact.js';
import { hasEnded, type MatchState, playerIdsOf } from '../../domain/match/state.js';
import { isoTime, SECOND_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import { Background } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import { GameCommands } from '../games/game-commands.js';
import { GameLists } from '../games/game-lists.js';
import type { Commit } from '../games/game.js';
import { submitAll } from '../games/submit-all.js';
import { GameRounds } from './game-rounds.js';
import { holidayCommand } from './holiday-command.js';

const MAX_NEWCOMERS = 10_000;

/** Tells games of their players' holidays. A clock stops only by an event in its own game. */
@Injectable()
export class GameHolidays {
  /** Seats taken since the last pass. They are looked up together, so that joining costs no query. */
  private readonly newcomers: { gameId: string; playerId: string }[] = [];

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly commands: GameCommands,
    private readonly lists: GameLists,
    private readonly rounds: GameRounds,
    background: Background,
  ) {
    commands.onCommit((commit) => this.noteNewcomers(commit));
    background.every('holidays of newcomers', SECOND_MS, () => this.tellOfNewcomers());
    background.every('settle holidays', 10 * SECOND_MS, () => this.settleAll());
  }

  /** The command that a game needs in order to know of its players' holidays, if it needs one. */
  async missingHoliday(state: MatchState, now: number): Promise<Cause | null> {
    if (hasEnded(state) || !isDayScale(state.terms.clock)) return null;
    const ends = await this.endsOf(playerIdsOf(state), now);
    return holidayCommand(state, ends, now);
  }

  async tell(gameId: string): Promise<void> {
    await submitAll(this.commands, gameId, ({ state }, now) => this.missingHoliday(state, now));
  }

  /** Tells all the player's games. A row that has changed meanwhile stays unsettled. */
  async settle(playerId: string): Promise<void> {
    const holidays = this.database.prisma.holiday;
    const unsettled = await holidays.findMany({ where: { playerId, settled: false } });
    if (!(await this.rounds.visit(await this.lists.activeGameIds(playerId), (id) => this.tell(id)))) return;
    for (const { id, endsAt } of unsettled) {
      await holidays.updateMany({ where: { id, endsAt }, data: { settled: true } });
    }
  }

  private async settleAll(): Promise<void> {
    const sql = 'SELECT DISTINCT player_id FROM holidays WHERE NOT settled';
    for (const row of await this.database.query<{ player_id: string }>(sql)) await this.settle(row.player_id);
  }

  private noteNewcomers({ game: { state }, events }: Commit): void {
    const seatings = events.filter(({ type }) => type === 'SeatTaken');
    if (seatings.length === 0 || !isDayScale(state.terms.clock)) return;
    if (this.newcomers.length >= MAX_NEWCOMERS) return;
    for (const playerId of playerIdsIn(seatings)) this.newcomers.push({ gameId: state.id, playerId });
  }

  private async tellOfNewcomers(): Promise<void> {
    const seatings = [...this.newcomers];
    if (seatings.length === 0) return;
    const playerIds = seatings.map(({ playerId }) => playerId);
    const ends = await this.endsOf(playerIds, this.clock.now());
    const gameIds = seatings.filter(({ playerId }) => ends.has(playerId)).map(({ gameId }) => gameId);
    await this.rounds.visit(gameIds, (id) => this.tell(id));
    this.newcomers.splice(0, seatings.length);
  }

  private async endsOf(playerIds: readonly string[], now: number): Promise<Map<string, string>> {
    const rows = await this.database.query<{ player_id: string; until: Date }>(
      `SELECT player_id, max(ends_at) AS until FROM holidays
       WHERE player_id = ANY($1::uuid[]) AND ends_at > $2 GROUP BY player_id`,
      [playerIds, isoTime(now)],
    );
    return new Map(rows.map((row) => [row.player_id, row.until.toISOString()]));
  }
}
