import { language } from '../platform/language.js';
import { t } from '../platform/words.js';
import type { Answer, Jobs } from './jobs.js';

/** The rules are large, and a long game or a bot keeps them busy, so they are loaded on demand into a worker. */
export class RulesWorker {
  private worker: Worker | undefined;

  /** One job at a time. A job that is under way when the worker is stopped never ends. */
  run<Name extends keyof Jobs>(
    name: Name,
    input: Jobs[Name]['input'],
    onProgress?: (done: number) => void,
  ): Promise<Jobs[Name]['output']> {
    const worker = (this.worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
    return new Promise((resolve, reject) => {
      // A worker remembers a script that it could not load, so the next job gets a new one.
      const giveUp = (): void => {
        this.stop();
        reject(new Error(t('web.local.notLoaded')));
      };
      worker.onerror = giveUp;
      worker.onmessage = ({ data }: MessageEvent<Answer<Jobs[Name]['output']>>) => {
        if ('output' in data) resolve(data.output);
        else if ('error' in data) reject(new Error(data.error));
        else if ('progress' in data) onProgress?.(data.progress);
        else giveUp();
      };
      worker.postMessage({ name, language, ...input });
    });
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}

/** In a worker of its own, so that no job waits for a long one. */
export function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Jobs[Name]['input'],
): Promise<Jobs[Name]['output']> {
  const worker = new RulesWorker();
  return worker.run(name, input).finally(() => worker.stop());
}
