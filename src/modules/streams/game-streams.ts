import { Inject, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { hasEnded, type MatchState, seatOfPlayer } from '../../domain/match/state.js';
import { SECOND_MS } from '../../domain/time.js';
import { isDatabaseAway } from '../../infra/database/failures.js';
import { WakeUps } from '../../infra/database/wake-ups.js';
import { EventReader } from '../../infra/event-store/event-reader.js';
import { Background } from '../../infra/platform/background.js';
import { batchedLookup } from '../../infra/platform/batcher.js';
import { LOG, type Log } from '../../infra/platform/log.js';
import { ChatLog } from '../chat/chat-log.js';
import { GameLoader } from '../games/game-loader.js';
import { GameViews } from '../games/game-views.js';
import type { Commit, Game } from '../games/game.js';
import { type FeedSources, GameFeed } from './game-feed.js';
import { GameWatcher } from './game-watcher.js';
import { OpenStreams } from './open-streams.js';
import type { GameStreamQuery } from './streams.dto.js';

const POLL_MS = 2 * SECOND_MS;

/** Brings what happens in each game to its feed: commits made here, hints from other instances, and a slow poll. */
@Injectable()
export class GameStreams {
  private readonly feeds = new Map<string, GameFeed>();
  private readonly sources: FeedSources;
  private readonly lastMessages = batchedLookup((ids) => this.sources.chat.lastNumbers(ids));

  constructor(
    private readonly streams: OpenStreams,
    loader: GameLoader,
    reader: EventReader,
    views: GameViews,
    chat: ChatLog,
    wakeUps: WakeUps,
    background: Background,
    @Inject(LOG) log: Log,
  ) {
    const failed = (error: unknown): void => {
      if (!isDatabaseAway(error)) log.warn({ error }, 'stream fell behind');
    };
    this.sources = { loader, reader, views, chat, failed };
    wakeUps.on('game', (id) => this.feeds.get(id)?.refresh());
    wakeUps.on('chat', (id) => this.checkChat(id));
    background.every('poll streamed games', POLL_MS, () => this.poll());
  }

  committed(commit: Commit): void {
    this.feeds.get(commit.game.state.id)?.committed(commit);
  }

  async watch(id: string, query: GameStreamQuery, reply: FastifyReply): Promise<void> {
    const { caller } = reply.request;
    const game = await this.sources.views.visible(id, caller, query.invite);
    const { state } = game;
    const { after, chatAfter } = query;
    const chats = chatAfter !== undefined && seatOfPlayer(state, caller?.playerId) !== null;
    const lastMessage = chats && chatAfter > 0 ? await this.lastMessageOf(id) : Infinity;
    const isLost = (await this.isOffTheChain(state, query)) || (chatAfter ?? 0) > lastMessage;
    if (hasEnded(state) && after === state.version && !chats && !isLost) return void reply.status(204).send();
    const from = after === undefined || isLost ? state.version : after;
    const watcher = new GameWatcher(this.streams.open(reply), caller, query.invite, {
      after: from,
      head: from === state.version ? state.head : undefined,
      chatAfter: chatAfter === undefined ? undefined : Math.min(chatAfter, lastMessage),
    });
    if (isLost) watcher.tellReset(game);
    this.add(watcher, game);
    if (chats) this.checkChat(id);
  }

  /** Whether the reader's last event is one that the stored game does not have. */
  private async isOffTheChain(state: MatchState, { after = 0, head }: GameStreamQuery): Promise<boolean> {
    if (after > state.version) return true;
    if (after === 0 || head === undefined || head === state.head) return false;
    return (await this.sources.reader.events(state.id, after - 1, 1))[0]?.hash !== head;
  }

  private async lastMessageOf(id: string): Promise<number> {
    return (await this.lastMessages.submit(id)) ?? 0;
  }

  private add(watcher: GameWatcher, game: Game): void {
    const { id } = game.state;
    const feed = this.feeds.get(id) ?? new GameFeed(game, this.sources);
    this.feeds.set(id, feed);
    feed.add(watcher, game);
    watcher.stream.onClose(() => {
      feed.watchers.delete(watcher);
      if (feed.watchers.size === 0) this.feeds.delete(id);
    });
    // A commit that came while the game was being read found no feed to tell.
    if (this.sources.loader.cached(id) !== game) feed.refresh();
  }

  private checkChat(id: string): void {
    const feed = this.feeds.get(id);
    if (feed?.wantsChat) feed.checkChat(this.lastMessageOf(id)).catch(this.sources.failed);
  }

  private async poll(): Promise<void> {
    const feeds = [...this.feeds];
    if (feeds.length === 0) return;
    const heads = await this.sources.reader.heads(feeds.map(([id]) => id));
    for (const [id, feed] of feeds) feed.storedHeadIs(heads.get(id)?.head);
    const chatting = feeds.filter(([, feed]) => feed.wantsChat);
    if (chatting.length === 0) return;
    const numbers = this.sources.chat.lastNumbers(chatting.map(([id]) => id));
    await Promise.all(chatting.map(([id, feed]) => feed.checkChat(numbers.then((all) => all.get(id) ?? 0))));
  }
}
