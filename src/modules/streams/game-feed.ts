import { NIL } from 'uuid';
import type { EventReader } from '../../infra/event-store/event-reader.js';
import type { ChatLog } from '../chat/chat-log.js';
import type { GameLoader } from '../games/game-loader.js';
import type { GameViews } from '../games/game-views.js';
import type { Commit, Game } from '../games/game.js';
import type { GameWatcher } from './game-watcher.js';
import { UpdateTexts } from './update-texts.js';

const EVENTS_IN_READ = 200;
/** What a reader is sent of its backlog before it has to take some. A cut by stored size would tell of hidden cards. */
const EVENTS_IN_BACKLOG = 32;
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
    const { game, events, follows } = commit;
    const views = this.queued === 0 && this.sources.views.textsAtOnce(game, events);
    if (views) this.spread(new UpdateTexts(views, events), follows);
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
      const [known, ...events] = fits ? await this.sources.reader.events(id, version - 1, missed + 1) : [];
      await this.publish({ game, events, follows: known?.hash ?? null });
    });
  }

  /** The result of a poll. */
  storedHeadIs(head: string | undefined): void {
    if (head === this.game.state.head) this.catchUpAll();
    else this.refresh();
  }

  /** `lastNumber` reads the number of the game's last stored message, from now on. */
  async checkChat(lastNumber: Promise<number>): Promise<void> {
    const known = this.lastMessage;
    const cursors = [...this.watchers].map((watcher) => [watcher, watcher.chatAfter ?? 0] as const);
    const stored = await lastNumber;
    this.lastMessage = stored < known ? stored : Math.max(this.lastMessage, stored);
    for (const [watcher, cursor] of cursors)
      if (cursor > stored && watcher.hearsChatOf(this.game)) this.reset(watcher);
    this.catchUpAll();
  }

  private reset(watcher: GameWatcher): void {
    watcher.tellReset(this.game);
    watcher.outlet.end('reset');
  }

  private inTurn(work: () => Promise<void>): void {
    this.queued++;
    this.queue = this.queue
      .then(work)
      .catch(this.sources.failed)
      .finally(() => this.queued--);
  }

  private async publish({ game, events, follows }: Commit): Promise<void> {
    this.spread(new UpdateTexts(await this.sources.views.texts(game, events), events), follows);
  }

  private spread(update: UpdateTexts, follows: string | null): void {
    const { game } = update;
    if (game.state.version > this.game.state.version) {
      this.game = game;
      for (const watcher of this.watchers) {
        if (!watcher.catchingUp && watcher.head === follows) watcher.tell(update);
      }
    }
    this.catchUpAll();
  }

  catchUpAll(): void {
    for (const watcher of this.watchers) {
      if (!watcher.catchingUp && this.isBehind(watcher)) this.catchUp(watcher).catch(this.sources.failed);
    }
  }

  private isBehind(watcher: GameWatcher): boolean {
    return watcher.open && (watcher.shown !== this.game.state.head || this.lacksChat(watcher));
  }

  private lacksChat(watcher: GameWatcher): boolean {
    return (watcher.chatAfter ?? Infinity) < this.lastMessage && watcher.hearsChatOf(this.game);
  }

  private async catchUp(watcher: GameWatcher): Promise<void> {
    watcher.catchingUp = true;
    try {
      while (this.isBehind(watcher)) {
        await (watcher.shown === this.game.state.head ? this.sendChat(watcher) : this.sendEvents(watcher));
        await watcher.outlet.room();
      }
    } finally {
      watcher.catchingUp = false;
    }
  }

  private async sendEvents(watcher: GameWatcher): Promise<void> {
    const { game, sources } = this;
    const count = Math.min(EVENTS_IN_BACKLOG, game.state.version - watcher.after);
    // Unless the reader is at the present, its last event is read again, to see that the others follow it.
    const overlap = watcher.after > 0 && watcher.head !== game.state.head ? 1 : 0;
    const wanted = count + overlap;
    const events = wanted > 0 ? await sources.views.backlog(game.state, watcher.after - overlap, wanted) : [];
    const [known] = events.splice(0, overlap);
    if (count < 0 || (overlap > 0 && watcher.head !== undefined && watcher.head !== known?.hash)) {
      this.reset(watcher);
      return;
    }
    const last = events.at(-1) ?? known;
    if (events.length < count || (last?.seq === game.state.version && last.hash !== game.state.head)) {
      this.refresh();
      throw new Error('The stored game is not the one being streamed.');
    }
    watcher.head ??= known?.hash;
    watcher.tell(new UpdateTexts(await sources.views.texts(game, events), events));
  }

  private async sendChat(watcher: GameWatcher): Promise<void> {
    const known = this.lastMessage;
    const messages = await this.sources.chat.read(
      this.game.state.id,
      watcher.caller?.playerId ?? NIL,
      watcher.chatAfter ?? 0,
      MESSAGES_IN_READ,
    );
    if (watcher.hearsChatOf(this.game)) watcher.tellChat(messages, messages.at(-1)?.n ?? known);
  }
}
