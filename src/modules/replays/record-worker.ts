import { gzipSync } from 'node:zlib';
import { fold } from '../../domain/match/evolve.js';
import { type Message, say } from '../../domain/messages/message.js';
import { speechOf } from '../../domain/messages/speeches.js';
import type { Evidence } from '../../domain/record/evidence.js';
import { Unreadable } from '../../domain/record/format.js';
import { readRecord } from '../../domain/record/read.js';
import { Flaw } from '../../domain/record/report.js';
import { prove, verifyRecord } from '../../domain/record/verify.js';
import { nodePrimitives } from '../../infra/platform/node-primitives.js';
import { MAX_UPLOADED_REPLAY_BYTES, type PageRequest, ReplayPage, type Wording } from './replay-page.js';

// What runs in a worker thread. Bytes go in and bytes come out, so the main thread parses nothing.

export { storedGameFault } from './stored-game-fault.js';

export type RecordJob =
  | ({ readonly kind: 'audit'; readonly evidence: Evidence } & Wording)
  | ({ readonly kind: 'replay' } & Omit<PageRequest, 'players'>);

export interface RecordTask {
  readonly job: RecordJob;
  /** A record. */
  readonly input: Uint8Array;
  readonly gzip: boolean;
}

export interface Refused {
  readonly code: 'unreadable-record' | 'invalid-record' | 'seat-not-found';
  readonly detail: Message;
}

function answer({ job, input }: RecordTask): { json: string } | Refused {
  const record = readRecord(input);
  if (job.kind === 'audit') {
    const speech = speechOf(job.language, job.showsMessages);
    return { json: JSON.stringify(verifyRecord(record, nodePrimitives, job.evidence, speech)) };
  }
  const game = prove(record, nodePrimitives);
  const seats = game.state.seats.length;
  if (typeof job.viewer === 'number' && job.viewer >= seats) {
    return { code: 'seat-not-found', detail: say('lookup.seat', { last: seats - 1 }) };
  }
  const start = job.after > 0 ? fold(game.state.id, game.events.slice(0, job.after)) : undefined;
  const page = new ReplayPage(
    game.state,
    { ...job, players: record.players },
    MAX_UPLOADED_REPLAY_BYTES,
    start,
  );
  for (const event of game.events.slice(job.after)) if (!page.isComplete) page.add(event);
  return { json: page.take() };
}

export default function work(task: RecordTask): Uint8Array | Refused {
  try {
    const outcome = answer(task);
    if (!('json' in outcome)) return outcome;
    const json = Buffer.from(outcome.json);
    return task.gzip ? gzipSync(json) : json;
  } catch (error) {
    if (error instanceof Unreadable) {
      return { code: 'unreadable-record', detail: say('denied.notRecord', { reason: error.text }) };
    }
    if (!(error instanceof Flaw)) throw error;
    return { code: 'invalid-record', detail: error.withEvent };
  }
}
