import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { playerIdsOf } from '../../domain/match/state.js';
import { SECOND_MS } from '../../domain/time.js';
import { WakeUps } from '../../infra/database/wake-ups.js';
import type { Caller } from '../../infra/http/access.js';
import { Background, type Job } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import { GameIndex, type OpenSeat } from '../games/game-index.js';
import type { Commit } from '../games/game.js';
import { OpenStreams } from './open-streams.js';
import type { TurnOutlet } from './outlets.js';
import { turnOutletOf } from './stream-outlets.js';
import { TurnWatcher } from './turn-watcher.js';
import { TurnWatchers } from './turn-watchers.js';

const POLL_MS = 5 * SECOND_MS;
/** A reader who follows a game hears of its turns there first, so a quick game costs few queries here. */
const UNHURRIED_MS = SECOND_MS / 2;

function takeAll(ids: Set<string>): string[] {
  const taken = [...ids];
  ids.clear();
  return taken;
}

/** "My turn anywhere", from the read models: whenever a reader's games may have changed, they are read again. */
@Injectable()
export class TurnStreams {
  private readonly changedPlayers = new Set<string>();
  private readonly unhurriedPlayers = new Set<string>();
  private readonly changedGames = new Set<string>();
  private readonly job: Job;

  constructor(
    private readonly streams: OpenStreams,
    private readonly watchers: TurnWatchers,
    private readonly games: GameIndex,
    private readonly clock: Clock,
    wakeUps: WakeUps,
    background: Background,
  ) {
    background.every('poll streamed turns', POLL_MS, () => {
      for (const id of this.watchers.keys()) this.playerChanged(id);
      return Promise.resolve();
    });
    this.job = background.every('stream turns', POLL_MS, () => this.tellChanged());
    wakeUps.on('game', (id) => {
      if (this.watchers.size === 0) return;
      this.changedGames.add(id);
      this.job.wake();
    });
  }

  committed({ game: { state } }: Commit): void {
    if (this.watchers.size === 0) return;
    for (const id of [...playerIdsOf(state), ...(state.status === 'open' ? state.terms.reserved : [])]) {
      const watchers = [...(this.watchers.get(id) ?? [])];
      if (watchers.some(({ outlet }) => !outlet.follows(state.id))) this.playerChanged(id);
      else if (watchers.length > 0) this.playerChangedUnhurried(id);
    }
  }

  /** Serves the stream. */
  watch(caller: Caller, cursor: string, reply: FastifyReply): void {
    const stream = this.streams.open(reply);
    stream.heartbeat();
    this.attach(turnOutletOf(stream), caller, cursor);
  }

  attach(outlet: TurnOutlet, { playerId }: Pick<Caller, 'playerId'>, cursor: string): void {
    const watcher = new TurnWatcher(outlet, cursor, this.clock.now());
    this.watchers.add(playerId, watcher);
    outlet.onClose(() => this.watchers.delete(playerId, watcher));
    this.playerChanged(playerId);
  }

  private playerChangedUnhurried(id: string): void {
    const tell = (): void => takeAll(this.unhurriedPlayers).forEach((each) => this.playerChanged(each));
    if (this.unhurriedPlayers.size === 0) setTimeout(tell, UNHURRIED_MS).unref();
    this.unhurriedPlayers.add(id);
  }

  private playerChanged(id: string): void {
    if (!this.watchers.get(id)) return;
    this.changedPlayers.add(id);
    this.job.wake();
  }

  private async tellChanged(): Promise<void> {
    if (this.changedGames.size > 0) {
      const seated = await this.games.playersOf(takeAll(this.changedGames));
      for (const { playerId } of seated) if (this.watchers.get(playerId)) this.changedPlayers.add(playerId);
    }
    // A watcher that comes during the query waits for the next, or it could be told of a turn that was over.
    const due = takeAll(this.changedPlayers).map(
      (id) => [id, { watchers: [...(this.watchers.get(id) ?? [])], seats: [] as OpenSeat[] }] as const,
    );
    if (due.length === 0) return;
    const byPlayer = new Map(due);
    for (const open of await this.games.openSeats([...byPlayer.keys()]))
      byPlayer.get(open.playerId)?.seats.push(open);
    for (const { watchers, seats } of byPlayer.values())
      for (const watcher of watchers) void watcher.update(seats);
  }
}
