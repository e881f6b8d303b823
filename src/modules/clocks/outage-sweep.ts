import { Injectable } from '@nestjs/common';
import { SECOND_MS } from '../../domain/time.js';
import { type Span, Uptime } from '../../infra/database/uptime.js';
import { Background } from '../../infra/platform/background.js';
import { GameCommands } from '../games/game-commands.js';
import { GameIndex } from '../games/game-index.js';
import { LONG_OUTAGE_MS } from '../games/outage-credit.js';
import { GameRounds } from './game-rounds.js';

/**
 * Any command first gives its game credit for outages. This does it for the games in which nobody
 * acts, so that their views and reminders do not show deadlines that no longer hold.
 */
@Injectable()
export class OutageSweep {
  private doneUntil = 0;

  constructor(
    private readonly games: GameIndex,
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

  private async credit(outage: Span): Promise<boolean> {
    if (await this.uptime.isCredited(outage)) return true;
    const gameIds = await this.games.idleSince(outage.to, {
      timedOnly: outage.to - outage.from < LONG_OUTAGE_MS,
    });
    const touch = (id: string): Promise<unknown> => this.commands.submit(id, () => null);
    if (!(await this.rounds.visit(gameIds, touch, { canWait: true }))) return false;
    await this.uptime.markCredited(outage);
    return true;
  }
}
