import { Inject, Injectable } from '@nestjs/common';
import type { MatchState } from '../../domain/match/state.js';
import type { BotLevel } from '../../domain/match/terms.js';
import type { Move } from '../../domain/rules/ruleset.js';
import { situationIn } from '../../domain/strategy/decisions.js';
import { bots, casualMove } from '../../domain/strategy/levels.js';
import { Rng } from '../../domain/strategy/rng.js';
import { Background } from '../../infra/platform/background.js';
import { LOG, type Log } from '../../infra/platform/log.js';
import { randomSecret } from '../../infra/platform/secrets.js';
import { SeatHistories } from './seat-histories.js';
import { Workers } from './workers.js';

/** The most turns that can be searched, or wait for a thread, at one time. */
const MAX_THINKING = 256;

/** Chooses a bot's move, from what its seat may see. */
@Injectable()
export class MoveChooser {
  private thinking = 0;

  constructor(
    private readonly workers: Workers,
    private readonly histories: SeatHistories,
    private readonly background: Background,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** Null if there is no room to think now. */
  async choose(state: MatchState, seat: number, level: BotLevel): Promise<Move | null> {
    // A seed that players could work out would tell them a bot's secret pick.
    const seed = randomSecret(16);
    const glance = situationIn(state, [], seat);
    if (level !== 'strong' || glance.moves.length === 1) return bots[level](glance, new Rng(seed));
    if (this.thinking >= MAX_THINKING) return null;
    this.thinking++;
    try {
      const { setup, table, moves } = glance;
      const terms = { ruleset: state.terms.ruleset, rulesVersion: state.terms.rulesVersion };
      const eventsJson = await this.histories.json(state, seat);
      const task = { terms, setupJson: JSON.stringify(setup), eventsJson, seed, seat, table, moves };
      return await this.workers.think(task).catch((error: unknown) => {
        if (!this.background.serving) return null;
        // A weaker move is better than a game that stands still.
        this.log.error({ gameId: state.id, error }, 'search failed');
        return casualMove(glance, new Rng(seed));
      });
    } finally {
      this.thinking--;
    }
  }
}
