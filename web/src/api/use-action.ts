import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { cache, refresh } from './cache.js';

export interface Action {
  readonly busy: boolean;
  readonly error: Error | undefined;
  /** Does nothing while earlier work is under way, so a double click acts once. */
  readonly run: (work: () => Promise<unknown>) => void;
}

export function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

/** The state of whatever a group of buttons sets off. Afterwards all that is on show is fetched again. */
export function useAction(): Action {
  const running = useRef(false);
  const { mutate, isPending, error } = useMutation(
    {
      mutationFn: (work: () => Promise<unknown>) =>
        work().catch((thrown: unknown) => Promise.reject(asError(thrown))),
      onSettled: () => {
        running.current = false;
        // A refusal too is a sign that the page is behind.
        refresh();
      },
    },
    cache,
  );
  const run = (work: () => Promise<unknown>): void => {
    if (running.current) return;
    running.current = true;
    mutate(work);
  };
  return { busy: isPending, error: error ?? undefined, run };
}
