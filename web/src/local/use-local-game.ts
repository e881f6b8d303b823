import { useEffect, useEffectEvent, useState } from 'react';
import { asError } from '../api/use-action.js';
import type { Deal, Fork, Move, Stretch } from '../worker/jobs.js';
import { RulesWorker } from '../worker/rules-worker.js';

export interface LocalGame {
  /** The beginning, and then one for each of the player's moves. It is empty until the rules have loaded. */
  readonly stretches: readonly Stretch[];
  readonly isThinking: boolean;
  readonly error: Error | undefined;
  readonly play: (move: Move) => void;
  readonly takeBack: () => void;
  readonly retry: () => void;
}

interface Progress {
  readonly stretches: readonly Stretch[];
  /** What the worker is to do, or has failed to. The beginning has no move. */
  readonly asked?: { readonly move?: Move };
  readonly error?: Error;
}

/** A game in this page's memory alone. Its origin and seat are those of the first render. */
export function useLocalGame(origin: Deal | Fork, seat: number): LocalGame {
  const [worker] = useState(() => new RulesWorker());
  const [{ stretches, asked, error }, setProgress] = useState<Progress>({ stretches: [], asked: {} });
  const work = useEffectEvent((move: Move | undefined) => {
    worker.run('play', { origin, seat, made: stretches.at(-1)?.made ?? [], move }).then(
      (stretch) => setProgress({ stretches: [...stretches, stretch] }),
      (thrown: unknown) => setProgress({ stretches, asked, error: asError(thrown) }),
    );
  });
  useEffect(() => () => worker.stop(), [worker]);
  useEffect(() => {
    if (asked) work(asked.move);
  }, [asked]);

  const isThinking = asked !== undefined && !error;
  return {
    stretches,
    isThinking,
    error,
    play: (move) => setProgress((now) => (now.asked && !now.error ? now : { stretches, asked: { move } })),
    takeBack: () => {
      if (!isThinking && stretches.length > 1) setProgress({ stretches: stretches.slice(0, -1) });
    },
    retry: () => setProgress({ stretches, asked: { ...asked } }),
  };
}
