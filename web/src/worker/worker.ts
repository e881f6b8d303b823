import './no-eval.js';
import type { Language } from '../../../src/domain/messages/languages.js';
import { Renderer } from '../../../src/domain/messages/renderer.js';
import type { Speech } from '../../../src/domain/messages/speech.js';
import { speakErrorsIn } from '../../../src/domain/messages/spoken-error.js';
import type { Catalogue } from '../../../src/domain/messages/text.js';
import type { Answer, Job } from './jobs.js';

type Work = (speech: Speech) => unknown;

/** The libraries' indexes would bring English along, so the worker is made of their parts and one language. */
async function loadSpeech(language: Language): Promise<Speech> {
  const { catalogue } = (await import(`../../../src/domain/messages/catalogues/${language}/index.ts`)) as {
    catalogue: Catalogue;
  };
  const speech = new Renderer(language, catalogue);
  speakErrorsIn(speech);
  return speech;
}

/** Only the jobs that need the bots load them. */
async function loadWork(job: Job): Promise<Work> {
  switch (job.name) {
    case 'verify':
      return (await import('./verifier.js')).verify.bind(null, job);
    case 'replay':
      return (await import('./verifier.js')).replay.bind(null, job);
    case 'open':
      return (await import('./deck-editor.js')).open.bind(null, job);
    case 'inspect':
      return (await import('./deck-editor.js')).inspect.bind(null, job);
    case 'complete':
      return (await import('./deck-editor.js')).complete.bind(null, job);
    case 'simulate':
      return (await import('./deck-trials.js')).simulate.bind(null, job);
    case 'arrange':
      return (await import('./deck-trials.js')).arrange.bind(null, job);
    case 'review':
      return (await import('./reviewer.js')).review.bind(null, job);
    case 'play':
      return (await import('./dealer.js')).play.bind(null, job);
  }
}

async function answer(job: Job): Promise<Answer<unknown>> {
  const loaded = await Promise.all([loadWork(job), loadSpeech(job.language)]).catch(() => undefined);
  if (!loaded) return { isLoaded: false };
  const [work, speech] = loaded;
  try {
    return { output: await work(speech) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  answer(data)
    .then((answered) => postMessage(answered))
    .catch(reportError);
});
