import './no-eval.js';
import type { Language } from '../../../src/domain/messages/languages.js';
import { Renderer } from '../../../src/domain/messages/renderer.js';
import type { Speech } from '../../../src/domain/messages/speech.js';
import { speakErrorsIn } from '../../../src/domain/messages/spoken-error.js';
import type { Catalogue } from '../../../src/domain/messages/text.js';
import { MAX_RECORD_BYTES, type UncheckedRecord } from '../../../src/domain/record/format.js';
import { portablePrimitives } from '../../../src/domain/record/portable-primitives.js';
import { readRecord } from '../../../src/domain/record/read.js';
import { replayOf } from '../../../src/domain/record/replay.js';
import type { Report } from '../../../src/domain/record/report.js';
import { prove, verifyRecord } from '../../../src/domain/record/verify.js';
import type { Answer, Job } from './jobs.js';
import type { Kept } from './kept.js';

interface Seating {
  type: string;
  data: { seat?: number; entropy?: string };
}

/** Entropy leaves the deal with its seat, as when the host removes a bot. That is no cheating. */
function wasWithdrawn(entropy: string, events: readonly Seating[]): boolean {
  const taken = events.findIndex(({ type, data }) => type === 'SeatTaken' && data.entropy === entropy);
  const seat = events[taken]?.data.seat;
  return (
    taken >= 0 && events.slice(taken).some(({ type, data }) => type === 'SeatFreed' && data.seat === seat)
  );
}

function verifyAgainst(record: UncheckedRecord, kept: Partial<Record<string, Kept>>, speech: Speech): Report {
  const alone = verifyRecord(record, portablePrimitives, {}, speech);
  const mine = kept[alone.gameId];
  if (!mine || !alone.valid) return alone;
  const events = prove(record, portablePrimitives).events as readonly Seating[];
  const entropy = mine.entropies.findLast((each) => !wasWithdrawn(each, events));
  const evidence = { commitment: mine.commitment, receipts: mine.receipts, entropy };
  return verifyRecord(record, portablePrimitives, evidence, speech);
}

/** `makimono/record` would bring English along, so the worker is made of its parts and one language. */
async function loadSpeech(language: Language): Promise<Speech> {
  const { catalogue } = (await import(`../../../src/domain/messages/catalogues/${language}/index.ts`)) as {
    catalogue: Catalogue;
  };
  const speech = new Renderer(language, catalogue);
  speakErrorsIn(speech);
  return speech;
}

async function answer(job: Job, speech: Speech): Promise<Answer<unknown>> {
  try {
    // One byte past the limit is enough for the reader to refuse it.
    const record = readRecord(new Uint8Array(await job.file.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer()));
    if (job.name === 'verify') return { output: verifyAgainst(record, job.kept, speech) };
    return { output: replayOf(prove(record, portablePrimitives), record.players, job.as, speech, job.after) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  // An error that is reported reaches the page as a worker that could not be loaded.
  loadSpeech(data.language)
    .then(async (speech) => postMessage(await answer(data, speech)))
    .catch(reportError);
});
