import { api, unwrap } from '../api/client.js';
import type { GameEvent, GameView } from '../api/types.js';
import { findKindFor } from '../kinds.js';
import { type Pace, pace } from '../platform/preferences.js';
import { Store } from '../platform/store.js';
import { SECONDS_IN, serverNow } from '../platform/time.js';
import type { LiveGame } from './live-game.js';

const SPEEDS: Record<Pace, number> = { relaxed: 1, quick: 0.5, instant: 0 };
/** Of a longer run of events, only the last are shown one by one. */
const MAX_BEATS = { live: 20, rewound: 100 };
/** All that the table may take of a short clock, to show what led to a question. */
const HURRIED_MS = 2500;
/** So many views are on their way at once, so that a slow line does not set the pace. */
const FETCHED_AHEAD = 4;

type Occasion = keyof typeof MAX_BEATS;

export function isPressedForTime({ you, seats }: GameView): boolean {
  const deadline = seats[you ?? -1]?.deadline;
  return Boolean(deadline && Date.parse(deadline) - serverNow() < SECONDS_IN.hour * 1000);
}

async function momentOf(view: GameView, seq: number, signal: AbortSignal): Promise<GameView | undefined> {
  if (seq === view.version) return view;
  const params = { path: { id: view.id }, query: { at: seq } };
  return unwrap(api.GET('/v1/games/{id}', { params, signal })).catch(() => undefined);
}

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
  }

  /** Follows the game until the result is called. */
  readonly attach = (): (() => void) => {
    const stop = this.game.subscribe(() => this.onChange());
    this.skip();
    return () => {
      stop();
      this.skip();
    };
  };

  readonly skip = (): void => {
    this.running?.abort();
    this.running = undefined;
    this.seen = this.game.get().view;
    this.set(null);
  };

  /** Shows again what came after this event. */
  rewind(seq: number): void {
    this.skip();
    this.start(seq, SPEEDS[pace.get()] || 1, 'rewound');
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
    this.start(seen.version, speed, 'live');
    this.set(seen);
  }

  private start(after: number, speed: number, occasion: Occasion): void {
    const running = new AbortController();
    this.running = running;
    void this.run(after, speed, occasion, running.signal).then(() => running.signal.aborted || this.skip());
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
      .filter(({ dwell }) => dwell > 0);
  }

  private async run(from: number, speed: number, occasion: Occasion, signal: AbortSignal): Promise<void> {
    let after = from;
    let pause: Promise<unknown> | undefined;
    for (let view = this.game.get().view; view && view.version > after; view = this.game.get().view) {
      const beats = this.beats(after, view).slice(-MAX_BEATS[occasion]);
      const total = beats.reduce((sum, { dwell }) => sum + dwell, 0);
      const moments: Promise<GameView | undefined>[] = [];
      for (const [index, { dwell }] of beats.entries()) {
        for (const { seq } of beats.slice(moments.length, index + FETCHED_AHEAD))
          moments.push(momentOf(view, seq, signal));
        const [then] = await Promise.all([moments[index], pause]);
        // The views in between are a courtesy: if one cannot be had, the present is shown.
        if (!then || signal.aborted) return;
        this.set(then);
        const isHurried = occasion === 'live' && isPressedForTime(this.game.get().view ?? view);
        const scale = isHurried ? Math.min(speed, HURRIED_MS / total) : speed;
        pause = new Promise((resolve) => setTimeout(resolve, dwell * scale));
      }
      await pause;
      after = view.version;
    }
  }
}
