import { useMutation } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { cache } from './cache.js';

export interface Edits<Value> {
  /** What is stored, with the changes that are on their way. */
  readonly value: Value;
  readonly change: (part: Partial<Value>) => void;
  readonly busy: boolean;
  readonly error: Error | undefined;
}

/**
 * For controls that save as they are changed. Saves go in order, each with all that is still unsaved, so
 * none undoes another. `save` resolves once `stored` has the change. If the last one fails, they go back.
 */
export function useEdits<Value extends object>(
  stored: Value,
  save: (unsaved: Partial<Value>) => Promise<unknown>,
): Edits<Value> {
  const [unsaved, setUnsaved] = useState<Partial<Value>>();
  const { mutate, error } = useMutation(
    {
      scope: { id: useId() },
      mutationFn: save,
      onSettled: (_answer, _error, sent) => setUnsaved((latest) => (latest === sent ? undefined : latest)),
    },
    cache,
  );
  const change = (part: Partial<Value>): void => {
    const all = { ...unsaved, ...part };
    setUnsaved(all);
    mutate(all);
  };
  return { value: { ...stored, ...unsaved }, change, busy: unsaved !== undefined, error: error ?? undefined };
}
