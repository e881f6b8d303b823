import { client } from '../api/client.js';
import type { GameEvent, GameView } from '../api/types.js';
import { findKindFor } from '../kinds.js';
import { type Pace, pace } from '../platform/preferences.js';
import { Store } from '../platform/store.js';
import type { LiveGame } from './live-game.js';

const SPEEDS: Record<Pace, number> = { relaxed: 1, quick: 0.5, instant: 0 };
/** Of a longer run of events, only the last are shown one by one. */
const MAX_BEATS = 20;

/**
 * One move can set off many events, and the stream only says how the table looks after the last. This
 * fetches the views in between, and holds each for a moment. Its value is null when the present is shown.
 */
export class Playback extends Store<GameView | null> {
  private seen: GameView | undefined;
  private running: AbortController | undefined;

  constructor(private readonly game: LiveGame) {
    super(null);
    this.seen = game.get().view;
    game.subscribe(() => this.onChange());
  }

  readonly skip = (): void => {
    this.running?.abort();
    this.running = undefined;
    this.seen = this.game.get().view;
    this.set(null);
  };

  /** Shows again what came after this event. */
  rewind(seq: number): void {
    this.skip();
    this.start(seq, SPEEDS[pace.get()] || 1);
  }

  private onChange(): void {
    const { view } = this.game.get();
    const { seen } = this;
    if (this.running || !view) return;
    const speed = document.hidden ? 0 : SPEEDS[pace.get()];
    if (!seen?.table || speed === 0 || this.beats(seen.version, view).length === 0) {
      this.seen = view;
      return;
    }
    this.start(seen.version, speed);
    this.set(seen);
  }

  private start(after: number, speed: number): void {
    const running = new AbortController();
    this.running = running;
    // The views in between are a courtesy: if one cannot be had, the present is shown.
    void this.run(after, speed, running.signal)
      .catch(() => undefined)
      .then(() => running.signal.aborted || this.skip());
  }

  private beats(
    after: number,
    { ruleset, rulesVersion, version }: GameView,
  ): { seq: number; dwell: number }[] {
    const beatOf = ({ seq, type }: GameEvent): { seq: number; dwell: number } => ({
      seq,
      dwell: findKindFor({ ruleset, rulesVersion })?.dwell[type] ?? 0,
    });
    return this.game
      .get()
      .events.slice(after, version)
      .map(beatOf)
      .filter(({ dwell }) => dwell > 0)
      .slice(-MAX_BEATS);
  }

  private async run(from: number, speed: number, signal: AbortSignal): Promise<void> {
    let after = from;
    let pause: Promise<unknown> | undefined;
    for (let view = this.game.get().view; view && view.version > after; view = this.game.get().view) {
      for (const { seq, dwell } of this.beats(after, view)) {
        const [then] = await Promise.all([
          seq === view.version ? view : client.getGame(view.id, { at: seq }),
          pause,
        ]);
        signal.throwIfAborted();
        this.set(then);
        pause = new Promise((resolve) => setTimeout(resolve, dwell * speed));
      }
      await pause;
      after = view.version;
    }
  }
}
