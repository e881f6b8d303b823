import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Speech } from '../../../domain/messages/speech.js';
import { WakeUps } from '../../../infra/database/wake-ups.js';
import type { Caller } from '../../../infra/http/access.js';
import { type Page, pageOf } from '../../../infra/http/page.js';
import { GameLists } from '../game-lists.js';
import type { ChangeWatch } from '../waiting/change-watch.js';
import { WaitingRequests } from '../waiting/waiting-requests.js';
import { EndedGames, LOG_KEY, PUBLIC } from './ended-games.js';
import type { FeedGame, FeedQuery } from './feed.dto.js';

/** The public part of the log of ended games. */
@Injectable()
export class Feed {
  private readonly changes: ChangeWatch;

  constructor(
    private readonly log: EndedGames,
    private readonly lists: GameLists,
    private readonly requests: WaitingRequests,
    wakeUps: WakeUps,
  ) {
    this.changes = requests.watch(
      'the feed',
      async () => new Map([[LOG_KEY, (await log.last(PUBLIC))?.cursor]]),
    );
    wakeUps.on('ended', () => this.changes.look(LOG_KEY));
  }

  /** The position that `after` names, once a game follows it or the wait is over. */
  async start({ after, wait }: Pick<FeedQuery, 'after' | 'wait'>, reply: FastifyReply): Promise<number> {
    const hasMore = async (): Promise<boolean> =>
      (await this.log.after(await this.log.positionOf(after, PUBLIC), PUBLIC, 1)).length > 0;
    await this.requests.hold(reply, wait, this.changes, LOG_KEY, hasMore);
    return this.log.positionOf(after, PUBLIC);
  }

  /** A game that is set aside as damaged is passed over. */
  async page(
    position: number,
    limit: number,
    caller: Caller | null,
    speech: Speech,
  ): Promise<Page<FeedGame>> {
    const entries = await this.log.after(position, PUBLIC, limit + 1);
    const { items, next } = pageOf(entries, limit, ({ cursor }) => cursor);
    const games = await this.lists.byId(
      items.map(({ game }) => game),
      caller,
      speech,
    );
    const shown = items.flatMap(({ game, cursor }) => {
      const summary = games.get(game);
      return summary ? [{ ...summary, cursor }] : [];
    });
    return { items: shown, next };
  }
}
