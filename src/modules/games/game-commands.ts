import { randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { Cause } from '../../domain/match/commands.js';
import type { ChainEvent } from '../../domain/match/events.js';
import { createMatch, execute } from '../../domain/match/execute.js';
import { Refusal } from '../../domain/match/refusal.js';
import { orderedMove } from '../../domain/match/standing-orders.js';
import { cloneMatch } from '../../domain/match/state.js';
import { sealerOf } from '../../domain/record/chain.js';
import { Uptime } from '../../infra/database/uptime.js';
import { WakeUps } from '../../infra/database/wake-ups.js';
import { EventWriter } from '../../infra/event-store/event-writer.js';
import { Problem } from '../../infra/http/problem.js';
import { Clock } from '../../infra/platform/clock.js';
import { KeyedQueue } from '../../infra/platform/keyed-queue.js';
import { LOG, type Log } from '../../infra/platform/log.js';
import { nodePrimitives } from '../../infra/platform/node-primitives.js';
import { Overloaded } from '../../infra/platform/overloaded.js';
import { randomSecret } from '../../infra/platform/secrets.js';
import { gameNotFound } from './game-access.js';
import { GameLoader } from './game-loader.js';
import type { Commit, Game } from './game.js';
import { outageCredit } from './outage-credit.js';

const QUEUE_LIMITS = { perKey: 64, total: 4096 };
/** Each conflict means that another instance got a command in, so this is rarely approached. */
const MAX_ATTEMPTS = 50;

/**
 * Chooses the command to run on a game, or null for none, or throws a `Problem` or `Refusal`. It
 * may be called again on a newer state, so it has no effects of its own.
 */
export type Plan = (game: Game, now: number) => Cause | null | Promise<Cause | null>;

export type SeatingCheck = (playerId: string, gameId: string) => Promise<void>;

/** The one way in which events are written. Players, bots, clocks and the operator all come here. */
@Injectable()
export class GameCommands {
  private readonly queue = new KeyedQueue(QUEUE_LIMITS);
  private readonly listeners: ((commit: Commit) => void)[] = [];
  private readonly seatingChecks: SeatingCheck[] = [];

  constructor(
    private readonly loader: GameLoader,
    private readonly writer: EventWriter,
    private readonly uptime: Uptime,
    private readonly wakeUps: WakeUps,
    private readonly clock: Clock,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** Hears of this instance's own commits, each game's in order. */
  onCommit(listener: (commit: Commit) => void): void {
    this.listeners.push(listener);
  }

  /** The check is awaited before a player creates or joins a game, and refuses by throwing a `Problem`. */
  beforeSeating(check: SeatingCheck): void {
    this.seatingChecks.push(check);
  }

  /** If a game has this id already, that game is the answer. */
  create(id: string, cause: Cause): Promise<Game> {
    return this.queue.run(id, async () => {
      await this.checkSeating(id, cause);
      const secrets = { seed: randomBytes(32).toString('hex'), invite: randomSecret(16) };
      const sealer = sealerOf(nodePrimitives, id, secrets.seed);
      const { state, events } = createMatch(id, cause, this.clock.now(), sealer);
      const landed = await this.writer.append({ state, events, expectedHead: null, secrets });
      return landed ? this.committed({ game: { state, secrets, sealer }, events }) : this.current(id);
    });
  }

  /** Resolves with the game after the commit. It refuses, or does nothing, only on current state. */
  submit(id: string, plan: Plan): Promise<Game> {
    return this.queue.run(id, async () => {
      const cached = this.loader.cached(id);
      let game = cached ?? (await this.current(id));
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const trusted = attempt > 0 || !cached;
        try {
          const commit = await this.decide(game, plan);
          if (commit && (await this.append(game, commit))) return this.committed(commit);
          if (!commit && trusted) return game;
        } catch (error) {
          if (trusted || !(error instanceof Refusal || error instanceof Problem)) throw error;
        }
        game = await this.current(id);
      }
      throw new Overloaded();
    });
  }

  private async current(id: string): Promise<Game> {
    const game = await this.loader.current(id);
    if (!game) throw gameNotFound();
    return game;
  }

  /** Credit for outages comes before the command, and what standing orders answer comes after it. */
  private async decide(before: Game, plan: Plan): Promise<Commit | null> {
    let now = this.clock.now();
    if (!this.uptime.isCurrent(now)) {
      await this.uptime.beat();
      now = this.clock.now();
    }
    const game = { state: cloneMatch(before.state), secrets: before.secrets, sealer: before.sealer };
    let events: ChainEvent[] = [];
    const run = (cause: Cause): void => {
      events = events.concat(execute(game.state, cause, now, game.sealer));
    };

    const outages = this.uptime.outagesAfter(game.state.at);
    // The instance that recorded an outage may have a clock that is a little ahead.
    now = Math.max(now, game.state.at, outages.at(-1)?.to ?? 0);
    const credit = outageCredit(game.state, outages);
    if (credit) run(credit);
    let cause = await plan(game, now);
    if (cause?.command.type === 'join' && !cause.command.bot) await this.checkSeating(game.state.id, cause);
    for (; cause; cause = orderedMove(game.state)) run(cause);
    return events.length > 0 ? { game, events } : null;
  }

  private async checkSeating(gameId: string, { playerId }: Cause): Promise<void> {
    if (playerId) for (const check of this.seatingChecks) await check(playerId, gameId);
  }

  private async append(before: Game, { game, events }: Commit): Promise<boolean> {
    try {
      return await this.writer.append({ state: game.state, events, expectedHead: before.state.head });
    } catch (error) {
      this.loader.forget(game.state.id);
      throw error;
    }
  }

  private committed(commit: Commit): Game {
    const { game } = commit;
    this.loader.remember(game);
    this.wakeUps.tellOthers('game', game.state.id);
    for (const listener of this.listeners) {
      try {
        listener(commit);
      } catch (error) {
        // The move is stored, so its caller must hear of success whatever a listener does.
        this.log.error({ gameId: game.state.id, error }, 'commit listener failed');
      }
    }
    return game;
  }
}
