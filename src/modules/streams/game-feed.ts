import type { ChainEvent } from '../../domain/match/events.js';
import type { MatchNames } from '../../domain/match/names.js';
import type { EventReader } from '../../infra/event-store/event-reader.js';
import type { ChatLog } from '../chat/chat-log.js';
import type { GameLoader } from '../games/game-loader.js';
import type { GameViews } from '../games/game-views.js';
import type { Commit, Game } from '../games/game.js';
import type { GameWatcher } from './game-watcher.js';
import { UpdateFrames } from './update-frames.js';

const EVENTS_IN_READ = 200;
const MESSAGES_IN_READ = 50;

export interface FeedSources {
  readonly loader: GameLoader;
  readonly reader: EventReader;
  readonly views: GameViews;
  readonly chat: ChatLog;
  /** Hears why a reader had to be left behind. */
  readonly failed: (error: unknown) => void;
}

/**
 * One game's readers on this instance. A reader that is up to date gets each commit from memory; any
 * other is fed from the database until it is. Whatever fails here, the next poll makes good.
 */
export class GameFeed {
  readonly watchers = new Set<GameWatcher>();
  private lastMessage = 0;
  private queue: Promise<void> = Promise.resolve();
  private queued = 0;
  private refreshQueued = false;

  constructor(
    private game: Game,
    private readonly sources: FeedSources,
  ) {}

  get wantsChat(): boolean {
    return [...this.watchers].some((watcher) => watcher.hearsChatOf(this.game));
  }

  /** `game` is current as of the watcher's request. */
  add(watcher: GameWatcher, game: Game): void {
    this.watchers.add(watcher);
    if (game.state.version > this.game.state.version) this.game = game;
    this.catchUpAll();
  }

  committed(commit: Commit): void {
    const { game, events } = commit;
    const names = this.queued === 0 && this.sources.views.knownNames(game.state, events);
    if (names) this.spread(this.framesOf(game, events, names));
    else this.inTurn(() => this.publish(commit));
  }

  /** Looks for what other instances have committed. */
  refresh(): void {
    if (this.refreshQueued) return;
    this.refreshQueued = true;
    this.inTurn(async () => {
      this.refreshQueued = false;
      const { id, version, head } = this.game.state;
      const game = await this.sources.loader.current(id);
      if (!game || game.state.head === head) return;
      const missed = game.state.version - version;
      // Only a restore or a failover takes a game back.
      if (missed <= 0 && this.game.state.head === head) this.game = game;
      const fits = missed > 0 && missed <= EVENTS_IN_READ;
      await this.publish({ game, events: fits ? await this.sources.reader.events(id, version, missed) : [] });
    });
  }

  /** The result of a poll. */
  storedHeadIs(head: string | undefined): void {
    if (head === this.game.state.head) this.catchUpAll();
    else this.refresh();
  }

  lastMessageIs(n: number): void {
    this.lastMessage = Math.max(this.lastMessage, n);
    this.catchUpAll();
  }

  private inTurn(work: () => Promise<void>): void {
    this.queued++;
    this.queue = this.queue
      .then(work)
      .catch(this.sources.failed)
      .finally(() => this.queued--);
  }

  private async publish({ game, events }: Commit): Promise<void> {
    this.spread(this.framesOf(game, events, await this.sources.views.names(game.state, events)));
  }

  private spread(update: UpdateFrames): void {
    const { game, events } = update;
    if (game.state.version > this.game.state.version) {
      this.game = game;
      const before = game.state.version - events.length;
      for (const watcher of this.watchers) {
        if (!watcher.catchingUp && watcher.after === before) watcher.tell(update);
      }
    }
    this.catchUpAll();
  }

  private framesOf(game: Game, events: readonly ChainEvent[], names: MatchNames): UpdateFrames {
    return new UpdateFrames(game, events, names, this.sources.views.textsOf(game, names));
  }

  private catchUpAll(): void {
    for (const watcher of this.watchers) {
      if (!watcher.catchingUp && this.isBehind(watcher)) this.catchUp(watcher).catch(this.sources.failed);
    }
  }

  private isBehind(watcher: GameWatcher): boolean {
    return watcher.stream.open && (watcher.shown !== this.game.state.head || this.lacksChat(watcher));
  }

  private lacksChat(watcher: GameWatcher): boolean {
    return (watcher.chatAfter ?? Infinity) < this.lastMessage && watcher.hearsChatOf(this.game);
  }

  private async catchUp(watcher: GameWatcher): Promise<void> {
    watcher.catchingUp = true;
    try {
      while (this.isBehind(watcher)) {
        await (watcher.shown === this.game.state.head ? this.sendChat(watcher) : this.sendEvents(watcher));
        await watcher.stream.room();
      }
    } finally {
      watcher.catchingUp = false;
    }
  }

  private async sendEvents(watcher: GameWatcher): Promise<void> {
    const { game, sources } = this;
    const count = Math.min(EVENTS_IN_READ, game.state.version - watcher.after);
    const events = count > 0 ? await sources.reader.events(game.state.id, watcher.after, count) : [];
    if (events.length < count) throw new Error('The stored game is shorter than the one being streamed.');
    watcher.tell(this.framesOf(game, events, await sources.views.names(game.state, events)));
  }

  private async sendChat(watcher: GameWatcher): Promise<void> {
    const known = this.lastMessage;
    const messages = await this.sources.chat.read(
      this.game.state.id,
      watcher.chatAfter ?? 0,
      MESSAGES_IN_READ,
    );
    if (watcher.hearsChatOf(this.game)) watcher.tellChat(messages, messages.at(-1)?.n ?? known);
  }
}
