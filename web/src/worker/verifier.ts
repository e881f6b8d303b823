import type { Speech } from '../../../src/domain/messages/speech.js';
import { portablePrimitives } from '../../../src/domain/record/portable-primitives.js';
import type { Replay } from '../../../src/domain/record/replay-schema.js';
import type { Report } from '../../../src/domain/record/report.js';
import { prove, verifyRecord } from '../../../src/domain/record/verify.js';
import { replayWithMovements } from './frames.js';
import type { Jobs } from './jobs.js';
import { recordIn } from './record-file.js';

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

export async function verify({ file, kept }: Jobs['verify']['input'], speech: Speech): Promise<Report> {
  const record = await recordIn(file);
  const alone = verifyRecord(record, portablePrimitives, {}, speech);
  const mine = kept[alone.gameId];
  if (!mine || !alone.valid) return alone;
  const events = prove(record, portablePrimitives).events as readonly Seating[];
  const entropy = mine.entropies.findLast((each) => !wasWithdrawn(each, events));
  const evidence = { commitment: mine.commitment, receipts: mine.receipts, entropy };
  return verifyRecord(record, portablePrimitives, evidence, speech);
}

export async function replay({ file, as, after }: Jobs['replay']['input'], speech: Speech): Promise<Replay> {
  const record = await recordIn(file);
  return replayWithMovements(prove(record, portablePrimitives), record.players, as, speech, after);
}
