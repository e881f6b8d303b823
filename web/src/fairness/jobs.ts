import type { Replay, Schemas } from '../api/types.js';
import { type Language, language } from '../platform/language.js';
import { t } from '../platform/words.js';
import type { Kept } from './kept.js';

export interface Jobs {
  verify: { input: { file: Blob; kept: Record<string, Kept> }; output: Schemas['AuditReport'] };
  replay: { input: { file: Blob; as: number | 'all' | 'spectator'; after: number }; output: Replay };
}

export type Job = {
  [Name in keyof Jobs]: { name: Name; language: Language } & Jobs[Name]['input'];
}[keyof Jobs];

export type Answer<Output> = { output: Output } | { error: string };

/** The verifier is large, and a long game keeps it busy, so it is loaded on demand into a worker. */
export function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Jobs[Name]['input'],
): Promise<Jobs[Name]['output']> {
  const worker = new Worker(new URL('./verifier.ts', import.meta.url), { type: 'module' });
  return new Promise<Jobs[Name]['output']>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Answer<Jobs[Name]['output']>>) =>
      'error' in data ? reject(new Error(data.error)) : resolve(data.output);
    worker.onerror = () => reject(new Error(t('web.fairness.notLoaded')));
    worker.postMessage({ name, language, ...input });
  }).finally(() => worker.terminate());
}
