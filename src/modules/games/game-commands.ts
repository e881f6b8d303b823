import { Inject, Injectable } from '@nestjs/common';
import type { Cause } from '../../domain/match/commands.js';
import type { ChainEvent } from '../../domain/match/events.js';
import { createMatch, execute } from '../../domain/match/execute.js';
import { playerIdsIn } from '../../domain/match/redact.js';
import { Refusal } from '../../domain/match/refusal.js';
import { orderedMove } from '../../domain/match/standing-orders.js';
import { cloneMatch } from '../../domain/match/state.js';
import { sealerOf } from '../../domain/record/chain.js';
import { WakeUps } from '../../infra/database/wake-ups.js';
import type { Append } from '../../infra/event-store/append-statement.js';
import { DamagedGame } from '../../infra/event-store/damaged-game.js';
import { EventWriter } from '../../infra/event-store/event-writer.js';
import { Problem } from '../../infra/http/problem.js';
import { Clock } from '../../infra/platform/clock.js';
import { KeyedQueue } from '../../infra/platform/keyed-queue.js';
import { LOG, type Log } from '../../infra/platform/log.js';
import { nodePrimitives } from '../../infra/platform/node-primitives.js';
import { Overloaded } from '../../infra/platform/overloaded.js';
import { randomSecret } from '../../infra/platform/secrets.js';
import { DealSource } from './deal-source.js';
import { Outages } from '../../infra/uptime/outages.js';
import { Uptime } from '../../infra/uptime/uptime.js';
import { gameNotFound } from './game-access.js';
import { GameLoader } from './game-loader.js';
import { GameRepairs } from './game-repairs.js';
import { GameTitles } from './game-titles.js';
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

/** Asked before a player is seated. It refuses by throwing a `Problem`, or gives what to call afterwards. */
export type SeatingGuard = (playerId: string, gameId: string) => Promise<() => Promise<void>>;

/** The one way in which events are written. Players, bots, clocks and the operator all come here. */
@Injectable()
export class GameCommands {
  private readonly queue = new KeyedQueue(QUEUE_LIMITS);
  private readonly listeners: ((commit: Commit) => void)[] = [];
  private seatingGuard: SeatingGuard | undefined;

  constructor(
    private readonly loader: GameLoader,
    private readonly deals: DealSource,
    private readonly titles: GameTitles,
    private readonly writer: EventWriter,
    private readonly repairs: GameRepairs,
    private readonly uptime: Uptime,
    private readonly outages: Outages,
    private readonly wakeUps: WakeUps,
    private readonly clock: Clock,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** Hears of this instance's own commits, each game's in order. What must outlast a crash is a projection. */
  onCommit(listener: (commit: Commit) => void): void {
    this.listeners.push(listener);
  }

  guardSeating(guard: SeatingGuard): void {
    this.seatingGuard = guard;
  }

  /** If a game has this id already, that game is the answer. */
  create(id: string, cause: Cause, wantedTitle: string | null = null): Promise<Game> {
    return this.queue.run(id, async () => {
      const secrets = { seed: this.deals.seed(id), invite: randomSecret(16) };
      const sealer = sealerOf(nodePrimitives, id, secrets.seed);
      const { state, events } = createMatch(id, cause, await this.currentTime(), sealer);
      const title = wantedTitle && (await this.titles.give(id, wantedTitle));
      const landed = await this.append({ state, events, expectedHead: null, secrets }).catch(
        async (error: unknown) => {
          if (title && error instanceof Problem && !(await this.loader.current(id)))
            await this.titles.takeBack(id);
          throw error;
        },
      );
      return landed
        ? this.committed({ game: { state, secrets, sealer, title }, events, follows: null })
        : this.current(id);
    });
  }

  /** Resolves with the game after the commit. It refuses, or does nothing, only on current state. */
  submit(id: string, plan: Plan): Promise<Game> {
    return this.queue.run(id, async () => {
      const cached = this.loader.cached(id);
      let game = cached ?? (await this.current(id));
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const trusted = attempt > 0 || !cached;
        let refused = false;
        try {
          const commit = await this.decide(game, plan);
          const expectedHead = game.state.head;
          if (
            commit &&
            (await this.append({ state: commit.game.state, events: commit.events, expectedHead }))
          ) {
            return this.committed(commit);
          }
          refused = commit !== null;
          if (!commit && trusted) return game;
        } catch (error) {
          if (trusted || !(error instanceof Refusal || error instanceof Problem)) throw error;
        }
        const { head } = game.state;
        game = await this.current(id);
        // The store refused an append although no event has come between, so its head row is wrong.
        if (refused && game.state.head === head) await this.repairs.restore(id);
      }
      throw new Overloaded();
    });
  }

  private async current(id: string): Promise<Game> {
    const game = await this.loader.current(id).catch(async (error: unknown) => {
      if (error instanceof DamagedGame) await this.repairs.setAside(error);
      throw error;
    });
    if (!game) throw gameNotFound();
    return game;
  }

  /** A time that games may be charged by: the clock is set, and every outage until then is known. */
  private async currentTime(): Promise<number> {
    const now = this.clock.now();
    if (this.uptime.isCurrent(now)) return now;
    await this.uptime.beat();
    return this.clock.now();
  }

  /** Credit for outages comes before the command, and what standing orders answer comes after it. */
  private async decide(before: Game, plan: Plan): Promise<Commit | null> {
    let now = await this.currentTime();
    const { secrets, sealer, title } = before;
    const game = { state: cloneMatch(before.state), secrets, sealer, title };
    let events: ChainEvent[] = [];
    const run = (cause: Cause): void => {
      events = events.concat(execute(game.state, cause, now, game.sealer));
    };

    const outages = this.outages.after(game.state.at);
    // The instance that recorded an outage may have a clock that is a little ahead.
    now = Math.max(now, game.state.at, outages.at(-1)?.to ?? 0);
    const credit = outageCredit(game.state, outages);
    if (credit) run(credit);
    for (let cause = await plan(game, now); cause; cause = orderedMove(game.state)) run(cause);
    return events.length > 0 ? { game, events, follows: before.state.head } : null;
  }

  private async append(append: Append): Promise<boolean> {
    const { id } = append.state;
    const afterwards: (() => Promise<void>)[] = [];
    try {
      if (this.seatingGuard) {
        // A player whom the server seats has asked for nothing, and cannot be refused.
        const seatings = append.events.filter(
          ({ type, data }) => type === 'SeatTaken' && !('absent' in data),
        );
        for (const playerId of playerIdsIn(seatings)) afterwards.push(await this.seatingGuard(playerId, id));
      }
      return await this.writer.append(append);
    } catch (error) {
      this.loader.forget(id);
      throw error;
    } finally {
      for (const finish of afterwards) await finish();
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
