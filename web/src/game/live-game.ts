import { hashKey } from '@tanstack/react-query';
import type { GameUpdate } from '../../../src/client/index.js';
import { cache, ownKey } from '../api/cache.js';
import { client } from '../api/client.js';
import { reportsUntil } from '../api/connection.js';
import type { GameEvent, GameView, Schemas } from '../api/types.js';
import { asError } from '../api/use-action.js';

export interface LiveState {
  readonly view?: GameView;
  /** From the first event up to the view's version. */
  readonly events: readonly GameEvent[];
  readonly messages: readonly Schemas['ChatMessage'][];
  /** A refusal for good. */
  readonly error?: Error;
}

const NOTHING_YET: LiveState = { events: [], messages: [] };

function hasRenamed(before: GameView, now: GameView): boolean {
  return before.seats.some(({ name }, seat) => name !== null && name !== (now.seats[seat]?.name ?? name));
}

/** Keeps a game's entry in the cache true, from its stream and from the answers to requests. */
export class LiveGame {
  readonly key: readonly unknown[];
  private readonly events: GameEvent[];
  private isNewConnection = false;
  private watch: AbortController | undefined;
  /** Sentences and chat have names in them, so after a change of name all of them are read again. */
  private mustReread = false;

  constructor(
    readonly id: string,
    readonly invite: string | undefined,
  ) {
    this.key = ownKey('game', id);
    this.events = [...this.get().events];
  }

  readonly get = (): LiveState => cache.getQueryData<LiveState>(this.key) ?? NOTHING_YET;

  readonly subscribe = (listener: () => void): (() => void) => {
    const hash = hashKey(this.key);
    return cache.getQueryCache().subscribe(({ type, query }) => {
      if (type === 'updated' && query.queryHash === hash) listener();
    });
  };

  follow(): void {
    this.watch?.abort();
    const watch = new AbortController();
    this.watch = watch;
    this.listen(watch.signal)
      .catch((error: unknown) => watch.signal.aborted || this.change({ error: asError(error) }))
      .finally(() => watch.abort());
  }

  stop(): void {
    this.watch?.abort();
    this.watch = undefined;
  }

  /** Takes the view that a request was answered with, in case the stream is behind or has silently died. */
  readonly accept = async (view: GameView): Promise<void> => {
    // On the socket a move's events come with its answer, and are heard a moment later.
    await new Promise((resolve) => setTimeout(resolve));
    const after = this.events.length;
    if (after < view.version) {
      const query = { after, invite: this.invite, movements: true };
      for (const event of await client.listEvents(this.id, query)) this.note(event);
    }
    const shown = this.get().view;
    if (!shown || view.version > shown.version || (view.version === shown.version && hasRenamed(shown, view)))
      this.show(view);
  };

  private async listen(signal: AbortSignal): Promise<void> {
    const report = reportsUntil(signal);
    const onConnection = (isConnected: boolean): void => {
      this.isNewConnection = isConnected;
      report(isConnected);
    };
    const onReset = (): void => {
      this.events.length = 0;
      this.change(NOTHING_YET);
    };
    if (this.mustReread) this.change({ messages: [] });
    const { events, messages } = this.mustReread ? NOTHING_YET : this.get();
    const cursors = { after: events.length, head: events.at(-1)?.hash, chatAfter: messages.at(-1)?.n ?? 0 };
    const options = { ...cursors, invite: this.invite, movements: true, signal, onConnection, onReset };
    for await (const update of client.watchGame(this.id, options)) if (!signal.aborted) this.hear(update);
  }

  private hear(update: GameUpdate): void {
    const { view, messages } = this.get();
    if (update.kind === 'event') this.note(update.event);
    else if (update.kind === 'chat') this.change({ messages: [...messages, update.message] });
    else if (this.isNewConnection || update.view.version >= (view?.version ?? 0)) {
      // A new connection's view is the truth, even if a restore has made it earlier than the one shown.
      this.isNewConnection = false;
      this.mustReread = false;
      this.show(update.view);
    }
  }

  private note(event: GameEvent): void {
    this.events[event.seq - 1] = event;
  }

  private show(view: GameView): void {
    const before = this.get().view;
    this.change({ view, events: this.events.slice(0, view.version), error: undefined });
    if (!before || !hasRenamed(before, view)) return;
    this.mustReread = true;
    if (this.watch) this.follow();
  }

  private change(change: Partial<LiveState>): void {
    cache.setQueryData<LiveState>(this.key, { ...this.get(), ...change });
  }
}
