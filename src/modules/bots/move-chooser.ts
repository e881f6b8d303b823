import { Inject, Injectable } from '@nestjs/common';
import { personIn } from '../../domain/match/deserted.js';
import type { MatchState } from '../../domain/match/state.js';
import type { BotLevel } from '../../domain/match/terms.js';
import type { Move } from '../../domain/rules/ruleset.js';
import { situationIn } from '../../domain/strategy/decisions.js';
import { bots, casualMove } from '../../domain/strategy/levels.js';
import { Rng } from '../../domain/strategy/rng.js';
import { Background } from '../../infra/platform/background.js';
import { FairQueue } from '../../infra/platform/fair-queue.js';
import { LOG, type Log } from '../../infra/platform/log.js';
import { Overloaded } from '../../infra/platform/overloaded.js';
import { randomSecret } from '../../infra/platform/secrets.js';
import { SETTINGS, type Settings } from '../../infra/platform/settings.js';
import { sponsorOf } from './bot-shares.js';
import { SeatHistories } from './seat-histories.js';
import { Workers } from './workers.js';

/** The most turns that can be searched, or wait for a thread, at one time: in all, and for one player. */
const MAX_THINKING = { held: 4096, heldEach: 512 };

/** Chooses a bot's move, from what its seat may see. */
@Injectable()
export class MoveChooser {
  private readonly searches: FairQueue;

  constructor(
    private readonly workers: Workers,
    private readonly histories: SeatHistories,
    private readonly background: Background,
    @Inject(LOG) private readonly log: Log,
    @Inject(SETTINGS) { BOT_THREADS }: Settings,
  ) {
    this.searches = new FairQueue({ running: BOT_THREADS, runningEach: BOT_THREADS, ...MAX_THINKING });
  }

  /** Null if there is no room to think now. */
  async choose(state: MatchState, seat: number, level: BotLevel): Promise<Move | null> {
    // A seed that players could work out would tell them a bot's secret pick.
    const seed = randomSecret(16);
    const glance = situationIn(state, [], seat);
    if (level !== 'strong' || glance.moves.length === 1) return bots[level](glance, new Rng(seed));
    // Nobody is left to play well for.
    if (personIn(state) === null) return casualMove(glance, new Rng(seed));
    const search = async (): Promise<Move | null> => {
      if (!this.background.serving) return null;
      const { setup, table, moves } = glance;
      const terms = { ruleset: state.terms.ruleset, rulesVersion: state.terms.rulesVersion };
      const eventsJson = await this.histories.json(state, seat);
      const task = { terms, setupJson: JSON.stringify(setup), eventsJson, seed, seat, table, moves };
      return this.workers.think(task).catch((error: unknown) => {
        if (!this.background.serving) return null;
        // A weaker move is better than a game that stands still.
        this.log.error({ gameId: state.id, error }, 'search failed');
        return casualMove(glance, new Rng(seed));
      });
    };
    return this.searches.run(sponsorOf(state), search).catch((error: unknown) => {
      if (error instanceof Overloaded) return null;
      throw error;
    });
  }
}
