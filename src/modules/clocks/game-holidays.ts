import { Injectable } from '@nestjs/common';
import type { Cause } from '../../domain/match/commands.js';
import { playerIdsIn } from '../../domain/match/redact.js';
import { hasEnded, type MatchState, playerIdsOf } from '../../domain/match/state.js';
import { takesHolidays } from '../../domain/match/time-banks.js';
import { SECOND_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import { Background } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import { GameCommands } from '../games/game-commands.js';
import { GameIndex } from '../games/game-index.js';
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
    private readonly games: GameIndex,
    private readonly rounds: GameRounds,
    background: Background,
  ) {
    background.every('holidays of newcomers', SECOND_MS, () => this.tellOfNewcomers());
    background.every('settle holidays', 10 * SECOND_MS, () => this.settleAll());
  }

  /** The command that a game needs in order to know of its players' holidays, if it needs one. */
  async missingHoliday(state: MatchState, now: number): Promise<Cause | null> {
    if (hasEnded(state) || !takesHolidays(state.terms)) return null;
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
    if (!(await this.rounds.visit(await this.games.activeGameIds(playerId), (id) => this.tell(id)))) return;
    for (const { id, endsAt } of unsettled) {
      await holidays.updateMany({ where: { id, endsAt }, data: { settled: true } });
    }
  }

  noteNewcomers({ game: { state }, events }: Commit): void {
    const seatings = events.filter(({ type }) => type === 'SeatTaken');
    if (seatings.length === 0 || !takesHolidays(state.terms)) return;
    if (this.newcomers.length >= MAX_NEWCOMERS) return;
    for (const playerId of playerIdsIn(seatings)) this.newcomers.push({ gameId: state.id, playerId });
  }

  private async settleAll(): Promise<void> {
    const rows = await this.database.prisma.holiday.groupBy({ by: 'playerId', where: { settled: false } });
    for (const { playerId } of rows) await this.settle(playerId);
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
    const rows = await this.database.prisma.holiday.findMany({
      where: { playerId: { in: [...playerIds] }, endsAt: { gt: new Date(now) } },
      orderBy: { endsAt: 'asc' },
    });
    return new Map(rows.map((row) => [row.playerId, row.endsAt.toISOString()]));
  }
}
