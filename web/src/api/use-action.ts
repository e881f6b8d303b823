import { useRef, useState } from 'react';

export interface Action {
  readonly busy: boolean;
  readonly error: Error | undefined;
  /** Does nothing while earlier work is under way, so a double click acts once. */
  readonly run: (work: () => Promise<unknown>) => void;
}

export function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

/** The state of whatever a group of buttons sets off. */
export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Error>();
  const running = useRef(false);

  const run = (work: () => Promise<unknown>): void => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setError(undefined);
    void work()
      .catch((thrown: unknown) => setError(asError(thrown)))
      .finally(() => {
        running.current = false;
        setBusy(false);
      });
  };
  return { busy, error, run };
}
