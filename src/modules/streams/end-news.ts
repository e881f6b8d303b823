import { Injectable } from '@nestjs/common';
import { SECOND_MS } from '../../domain/time.js';
import { WakeUps } from '../../infra/database/wake-ups.js';
import { Background } from '../../infra/platform/background.js';
import { type EndedGame, EndedGames } from '../games/feed/ended-games.js';
import { GameLists } from '../games/game-lists.js';
import { TurnWatchers } from './turn-watchers.js';

const POLL_MS = 5 * SECOND_MS;
const ENTRIES_IN_READ = 500;

/** Tells players of their games' ends. It follows the log of ended games, so one who has resigned hears too. */
@Injectable()
export class EndNews {
  /** The last entry that has been told, or null if the log was empty. */
  private last: EndedGame | null | undefined;

  constructor(
    private readonly watchers: TurnWatchers,
    private readonly log: EndedGames,
    private readonly lists: GameLists,
    wakeUps: WakeUps,
    background: Background,
  ) {
    const job = background.every('stream ends', POLL_MS, async () => {
      while (await this.tellNext());
    });
    wakeUps.on('ended', () => job.wake());
  }

  /** True if more may follow. */
  private async tellNext(): Promise<boolean> {
    const { last } = this;
    const follows = last !== undefined && this.watchers.size > 0;
    const entries = follows ? await this.log.after((last?.position ?? 1) - 1, {}, ENTRIES_IN_READ) : [];
    // The last entry is read again: after a restore, its place may be empty or another's.
    if (!follows || (last && entries.shift()?.cursor !== last.cursor)) {
      this.last = await this.log.last({});
      return false;
    }
    await this.tell(entries.filter(({ playerIds }) => playerIds.some((id) => this.watchers.get(id))));
    this.last = entries.at(-1) ?? last;
    return entries.length >= ENTRIES_IN_READ - 1;
  }

  private async tell(entries: readonly EndedGame[]): Promise<void> {
    if (entries.length === 0) return;
    const games = await this.lists.byId(
      entries.map(({ game }) => game),
      null,
    );
    for (const { game: gameId, playerIds } of entries) {
      const game = games.get(gameId);
      if (!game) continue;
      const { ruleset, status, result, cancellation } = game;
      for (const { outlet } of playerIds.flatMap((id) => [...(this.watchers.get(id) ?? [])])) {
        outlet.news({ type: 'end', gameId, ruleset, status, result, cancellation });
      }
    }
  }
}
