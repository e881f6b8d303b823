import type { GameUpdate } from '../../../src/client/index.js';
import { client } from '../api/client.js';
import type { GameEvent, GameView, Schemas } from '../api/types.js';
import { asError } from '../api/use-action.js';
import { Store } from '../platform/store.js';

export interface LiveState {
  readonly view?: GameView;
  /** From the first event up to the view's version. */
  readonly events: readonly GameEvent[];
  readonly messages: readonly Schemas['ChatMessage'][];
  readonly isConnected: boolean;
  /** A refusal for good. */
  readonly error?: Error;
}

/** A game as the server last told it, from its stream and from the answers to requests. */
export class LiveGame extends Store<LiveState> {
  private readonly events: GameEvent[] = [];
  private isNewConnection = false;

  constructor(
    readonly id: string,
    readonly invite: string | undefined,
  ) {
    super({ events: [], messages: [], isConnected: true });
  }

  async follow(signal: AbortSignal): Promise<void> {
    const onConnection = (isConnected: boolean): void => {
      this.isNewConnection = isConnected;
      this.change({ isConnected });
    };
    const onReset = (): void => {
      this.events.length = 0;
      this.change({ events: [], messages: [] });
    };
    const { events, messages } = this.get();
    const cursors = { after: events.length, head: events.at(-1)?.hash, chatAfter: messages.at(-1)?.n ?? 0 };
    try {
      for await (const update of client.watchGame(this.id, {
        ...cursors,
        invite: this.invite,
        signal,
        onConnection,
        onReset,
      })) {
        this.hear(update);
      }
    } catch (error) {
      if (!signal.aborted) this.change({ error: asError(error) });
    }
  }

  /** Takes the view that a request was answered with, in case the stream is behind or has silently died. */
  readonly accept = async (view: GameView): Promise<void> => {
    // On the socket a move's events come with its answer, and are heard a moment later.
    await new Promise((resolve) => setTimeout(resolve));
    const after = this.events.length;
    if (after < view.version) {
      for (const event of await client.listEvents(this.id, { after, invite: this.invite })) this.note(event);
    }
    if (view.version > (this.get().view?.version ?? 0)) this.show(view);
  };

  private hear(update: GameUpdate): void {
    const { view, messages } = this.get();
    if (update.kind === 'event') this.note(update.event);
    else if (update.kind === 'chat') this.change({ messages: [...messages, update.message] });
    else if (this.isNewConnection || update.view.version >= (view?.version ?? 0)) {
      // A new connection's view is the truth, even if a restore has made it earlier than the one shown.
      this.isNewConnection = false;
      this.show(update.view);
    }
  }

  private note(event: GameEvent): void {
    this.events[event.seq - 1] = event;
  }

  private show(view: GameView): void {
    this.change({ view, events: this.events.slice(0, view.version), error: undefined });
  }

  private change(change: Partial<LiveState>): void {
    this.set({ ...this.get(), ...change });
  }
}
