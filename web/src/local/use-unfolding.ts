import { useEffect, useEffectEvent, useState } from 'react';
import type { Schemas } from '../api/types.js';
import { type Pace, pace } from '../platform/preferences.js';
import { useStore } from '../platform/store.js';
import type { GameKind } from '../table/kind.js';
import type { Stretch } from '../worker/jobs.js';

type Frame = Schemas['Frame'];

const SPEEDS: Record<Pace, number> = { relaxed: 1, quick: 0.5, instant: 0 };

/** A frame that is held: for a moment, or with a note until that has been read. */
export interface Beat {
  readonly frame: Frame;
  readonly note?: string;
}

export interface Unfolding {
  /** Undefined once the present is shown. */
  readonly beat: Beat | undefined;
  readonly next: () => void;
  /** As far as the next note. */
  readonly skip: () => void;
}

/** Shows a stretch event by event. One that comes back, because a move was taken back, is not shown again. */
export function useUnfolding(
  kind: GameKind,
  stretch: Stretch,
  notesOn: (frame: Frame) => readonly string[] = () => [],
): Unfolding {
  const speed = SPEEDS[useStore(pace)];
  const dwellOn = ({ event }: Frame): number => (kind.dwell[event.type] ?? 0) * speed;
  const beats = stretch.replay.frames.flatMap((frame): Beat[] => {
    const notes = notesOn(frame).map((note) => ({ frame, note }));
    return notes.length > 0 || dwellOn(frame) === 0 ? notes : [{ frame }];
  });

  const [shown, setShown] = useState({ stretch, passed: 0 });
  if (shown.stretch !== stretch)
    setShown({ stretch, passed: stretch.made.length < shown.stretch.made.length ? Infinity : 0 });
  const { passed } = shown;
  const beat = beats[passed];
  const next = (): void => setShown({ stretch, passed: passed + 1 });
  const skip = (): void => {
    const noted = beats.findIndex(({ note }, index) => index > passed && note !== undefined);
    setShown({ stretch, passed: noted < 0 ? Infinity : noted });
  };

  const dwell = beat && beat.note === undefined ? dwellOn(beat.frame) : undefined;
  const onTime = useEffectEvent(next);
  useEffect(() => {
    const timer = dwell === undefined ? undefined : setTimeout(onTime, dwell);
    return () => clearTimeout(timer);
  }, [dwell, stretch, passed]);
  return { beat, next, skip };
}
