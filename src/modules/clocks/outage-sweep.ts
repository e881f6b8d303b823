import { Injectable } from '@nestjs/common';
import { SECOND_MS } from '../../domain/time.js';
import { Background } from '../../infra/platform/background.js';
import type { Span } from '../../infra/uptime/judge-time.js';
import { Outages } from '../../infra/uptime/outages.js';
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
  /** The ends of the outages that are done. Time can go back, so one mark would not do. */
  private done = new Set<number>();

  constructor(
    private readonly games: GameIndex,
    private readonly outages: Outages,
    private readonly commands: GameCommands,
    private readonly rounds: GameRounds,
    background: Background,
  ) {
    background.every('credit outages', SECOND_MS, () => this.sweep());
  }

  private async sweep(): Promise<void> {
    const done = new Set<number>();
    for (const outage of this.outages.after(0)) {
      if (this.done.has(outage.to) || (await this.credit(outage))) done.add(outage.to);
    }
    this.done = done;
  }

  private async credit(outage: Span): Promise<boolean> {
    if (await this.outages.isCredited(outage)) return true;
    const gameIds = await this.games.idleSince(outage.to, {
      timedOnly: outage.to - outage.from < LONG_OUTAGE_MS,
    });
    const touch = (id: string): Promise<unknown> => this.commands.submit(id, () => null);
    if (!(await this.rounds.visit(gameIds, touch, { canWait: true }))) return false;
    await this.outages.markCredited(outage);
    return true;
  }
}
