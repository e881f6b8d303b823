import { Inject, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { hasEnded, type MatchState, seatOfPlayer } from '../../domain/match/state.js';
import { SECOND_MS } from '../../domain/time.js';
import { isDatabaseAway } from '../../infra/database/failures.js';
import { WakeUps } from '../../infra/database/wake-ups.js';
import { EventReader } from '../../infra/event-store/event-reader.js';
import type { Caller } from '../../infra/http/access.js';
import { Background } from '../../infra/platform/background.js';
import { batchedLookup } from '../../infra/platform/batcher.js';
import { LOG, type Log } from '../../infra/platform/log.js';
import { ChatLog } from '../chat/chat-log.js';
import { GameLoader } from '../games/game-loader.js';
import { GameViews } from '../games/game-views.js';
import type { Commit } from '../games/game.js';
import { type FeedSources, GameFeed } from './game-feed.js';
import { GameWatcher, type Start } from './game-watcher.js';
import { OpenStreams } from './open-streams.js';
import type { GameOutlet } from './outlets.js';
import { gameOutletOf } from './stream-outlets.js';
import type { GameStreamQuery } from './streams.dto.js';

const POLL_MS = 2 * SECOND_MS;

/** What a reader has already, the invite that lets it in, and what it wants besides. */
type Wish = Pick<GameStreamQuery, 'after' | 'head' | 'chatAfter' | 'invite' | 'movements'>;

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
    wakeUps.on('game', (id) => this.refresh(id));
    wakeUps.on('chat', (id) => this.checkChat(id));
    background.every('poll streamed games', POLL_MS, () => this.poll());
  }

  committed(commit: Commit): void {
    this.feeds.get(commit.game.state.id)?.committed(commit);
  }

  /** Serves a game's stream. */
  async watch(id: string, query: GameStreamQuery, reply: FastifyReply): Promise<void> {
    const start = await this.startOf(id, reply.request.caller, query);
    const { state } = start.game;
    const chats = start.staysForChat && seatOfPlayer(state, start.caller?.playerId) !== null;
    if (hasEnded(state) && query.after === state.version && !chats && !start.isLost) {
      return void reply.status(204).send();
    }
    const outlet = gameOutletOf(this.streams.open(reply), reply.request.speech);
    if (start.isLost) outlet.reset({ gameId: id, version: state.version });
    this.attach(outlet, start);
  }

  /** Throws unless the caller may see the game. With `hearsNewChat`, chat needs no cursor, and begins at the present. */
  async startOf(
    id: string,
    caller: Caller | null,
    wish: Wish,
    { hearsNewChat = false } = {},
  ): Promise<Start> {
    const { invite, after, chatAfter } = wish;
    const [game, stored] = await Promise.all([
      this.sources.views.visible(id, caller, invite),
      (chatAfter === undefined ? hearsNewChat : chatAfter > 0) ? this.lastMessageOf(id) : undefined,
    ]);
    const { state } = game;
    // Only a seat may learn how much has been said.
    const lastMessage = seatOfPlayer(state, caller?.playerId) === null ? Infinity : (stored ?? Infinity);
    const isLost = (await this.isOffTheChain(state, wish)) || (chatAfter ?? 0) > lastMessage;
    return {
      game,
      caller,
      invite,
      after: after === undefined || isLost ? state.version : after,
      chatAfter: chatAfter === undefined ? stored : Math.min(chatAfter, lastMessage),
      staysForChat: chatAfter !== undefined,
      isLost,
      movements: wish.movements ?? false,
    };
  }

  /** Feeds the outlet until it closes. */
  attach(outlet: GameOutlet, start: Start): void {
    const { game } = start;
    const { id } = game.state;
    const watcher = new GameWatcher(outlet, start);
    const feed = this.feeds.get(id) ?? new GameFeed(game, this.sources);
    this.feeds.set(id, feed);
    feed.add(watcher, game);
    outlet.onClose(() => {
      feed.watchers.delete(watcher);
      if (feed.watchers.size === 0) this.feeds.delete(id);
    });
    // A commit that came while the game was being read found no feed to tell.
    if (this.sources.loader.cached(id) !== game) feed.refresh();
    if (start.staysForChat) this.checkChat(id);
  }

  /** The outlet's reader has become another caller, and is shown the present with that one's eyes. */
  showAnew(id: string, outlet: GameOutlet, caller: Caller | null): void {
    const feed = this.feeds.get(id);
    for (const watcher of feed?.watchers ?? []) {
      if (watcher.outlet === outlet) Object.assign(watcher, { caller, shown: undefined });
    }
    feed?.catchUpAll();
  }

  /** Looks now for what other instances have committed. */
  refresh(id: string): void {
    this.feeds.get(id)?.refresh();
  }

  /** Whether the reader's last event is one that the stored game does not have. */
  private async isOffTheChain(state: MatchState, { after = 0, head }: Wish): Promise<boolean> {
    if (after > state.version) return true;
    if (after === 0 || head === undefined || head === state.head) return false;
    return (await this.sources.reader.events(state.id, after - 1, 1))[0]?.hash !== head;
  }

  private async lastMessageOf(id: string): Promise<number> {
    return (await this.lastMessages.submit(id)) ?? 0;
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
