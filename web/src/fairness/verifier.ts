import './no-eval.js';
import {
  type Evidence,
  MAX_RECORD_BYTES,
  replay,
  type Report,
  verify,
} from '../../../src/domain/record/index.js';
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

function verifyAgainst(bytes: Uint8Array, kept: Partial<Record<string, Kept>>): Report {
  const alone = verify(bytes);
  const mine = kept[alone.gameId];
  if (!mine || !alone.valid) return alone;
  const events = replay(bytes, { as: 'all' }).frames.map(({ event }) => event as Seating);
  const entropy = mine.entropies.findLast((each) => !wasWithdrawn(each, events));
  const evidence: Evidence = { commitment: mine.commitment, receipts: mine.receipts, entropy };
  return verify(bytes, evidence);
}

async function answer(job: Job): Promise<Answer<unknown>> {
  try {
    // One byte past the limit is enough for the reader to refuse it.
    const bytes = new Uint8Array(await job.file.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer());
    return { output: job.name === 'verify' ? verifyAgainst(bytes, job.kept) : replay(bytes, job) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener(
  'message',
  ({ data }: MessageEvent<Job>) => void answer(data).then((result) => postMessage(result)),
);
