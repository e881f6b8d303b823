import { gzipSync } from 'node:zlib';
import type { ChainEvent } from '../../domain/match/events.js';
import { fold } from '../../domain/match/evolve.js';
import type { Evidence } from '../../domain/record/evidence.js';
import { type RecordedPlayer, Unreadable } from '../../domain/record/format.js';
import { readRecord } from '../../domain/record/read.js';
import { replayOf } from '../../domain/record/replay.js';
import { Flaw } from '../../domain/record/report.js';
import { prove, verifyRecord } from '../../domain/record/verify.js';
import type { Viewer } from '../../domain/rules/ruleset.js';
import { nodePrimitives } from '../../infra/platform/node-primitives.js';

// What runs in a worker thread. Bytes go in and bytes come out, so the main thread parses nothing.

export { storedGameFault } from './stored-game-fault.js';

interface Page {
  readonly viewer: Viewer;
  readonly after: number;
}

export type RecordJob =
  | { readonly kind: 'audit'; readonly evidence: Evidence }
  | ({ readonly kind: 'uploaded-replay' } & Page)
  | ({ readonly kind: 'stored-replay'; readonly id: string; readonly players: RecordedPlayer[] } & Page);

export interface RecordTask {
  readonly job: RecordJob;
  /** A record, or for a stored replay the list of events. */
  readonly input: Uint8Array;
  readonly gzip: boolean;
}

export interface Refused {
  readonly code: 'unreadable-record' | 'invalid-record' | 'seat-not-found';
  readonly detail: string;
}

function answer({ job, input }: RecordTask): { body: object } | Refused {
  if (job.kind === 'stored-replay') {
    const events = JSON.parse(new TextDecoder().decode(input)) as ChainEvent[];
    return { body: replayOf({ state: fold(job.id, events), events }, job.players, job.viewer, job.after) };
  }
  const record = readRecord(input);
  if (job.kind === 'audit') return { body: verifyRecord(record, nodePrimitives, job.evidence) };
  const game = prove(record, nodePrimitives);
  const seats = game.state.seats.length;
  if (typeof job.viewer === 'number' && job.viewer >= seats) {
    return { code: 'seat-not-found', detail: `This game has seats 0 to ${seats - 1}.` };
  }
  return { body: replayOf(game, record.players, job.viewer, job.after) };
}

export default function work(task: RecordTask): Uint8Array | Refused {
  try {
    const outcome = answer(task);
    if (!('body' in outcome)) return outcome;
    const json = Buffer.from(JSON.stringify(outcome.body));
    return task.gzip ? gzipSync(json) : json;
  } catch (error) {
    if (error instanceof Unreadable) {
      return { code: 'unreadable-record', detail: `The body cannot be read as a record. ${error.message}` };
    }
    if (!(error instanceof Flaw)) throw error;
    return { code: 'invalid-record', detail: `Event ${error.seq}: ${error.message}` };
  }
}
