import { useEffect, useRef, useState } from 'react';
import { asError } from '../api/use-action.js';
import type { Jobs } from '../worker/jobs.js';
import { RulesWorker } from '../worker/rules-worker.js';

interface Answered<Name extends keyof Jobs> {
  /** What the output answers, which is no longer the input while a newer job is under way. */
  readonly input?: Jobs[Name]['input'];
  readonly output?: Jobs[Name]['output'];
  readonly error?: Error;
}

/** Runs a job whenever its input changes. An input that is overtaken while it waits is passed over. */
export function useJob<Name extends keyof Jobs>(
  name: Name,
  input: Jobs[Name]['input'] | undefined,
): Answered<Name> {
  const [worker] = useState(() => new RulesWorker());
  const [answered, setAnswered] = useState<Answered<Name>>({});
  const queue = useRef(Promise.resolve());
  useEffect(
    () => () => {
      worker.stop();
      queue.current = Promise.resolve();
    },
    [worker],
  );
  useEffect(() => {
    let isWanted = true;
    queue.current = queue.current.then(async () => {
      if (!isWanted || input === undefined) return;
      try {
        setAnswered({ input, output: await worker.run(name, input) });
      } catch (thrown) {
        setAnswered({ input, error: asError(thrown) });
      }
    });
    return () => {
      isWanted = false;
    };
  }, [worker, name, input]);
  return answered;
}
