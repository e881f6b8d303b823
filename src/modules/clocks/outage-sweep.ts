import { Injectable } from '@nestjs/common';
import { isoTime, SECOND_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import { type Span, Uptime } from '../../infra/database/uptime.js';
import { Background } from '../../infra/platform/background.js';
import { GameCommands } from '../games/game-commands.js';
import { LONG_OUTAGE_MS } from '../games/outage-credit.js';
import { GameRounds } from './game-rounds.js';

const UNCREDITED_GAMES = `SELECT game_id FROM games WHERE due_at IS NOT NULL AND updated_at < $1
  AND ($2 OR (status = 'running' AND summary ->> 'clock' IS NOT NULL)) ORDER BY due_at`;

/**
 * Any command first gives its game credit for outages. This does it for the games in which nobody
 * acts, so that their views and reminders do not show deadlines that no longer hold.
 */
@Injectable()
export class OutageSweep {
  private doneUntil = 0;

  constructor(
    private readonly database: Database,
    private readonly uptime: Uptime,
    private readonly commands: GameCommands,
    private readonly rounds: GameRounds,
    background: Background,
  ) {
    background.every('credit outages', SECOND_MS, () => this.sweep());
  }

  private async sweep(): Promise<void> {
    let complete = true;
    for (const outage of this.uptime.outagesAfter(this.doneUntil)) {
      complete = (await this.credit(outage)) && complete;
      if (complete) this.doneUntil = outage.to;
    }
  }

  private async credit({ from, to }: Span): Promise<boolean> {
    const outages = this.database.prisma.outage;
    const where = { endedAt: new Date(to), credited: false };
    if ((await outages.count({ where })) === 0) return true;
    const parameters = [isoTime(to), to - from >= LONG_OUTAGE_MS];
    const rows = await this.database.query<{ game_id: string }>(UNCREDITED_GAMES, parameters);
    const gameIds = rows.map((row) => row.game_id);
    const touch = (id: string): Promise<unknown> => this.commands.submit(id, () => null);
    if (!(await this.rounds.visit(gameIds, touch, { canWait: true }))) return false;
    await outages.updateMany({ where, data: { credited: true } });
    return true;
  }
}
