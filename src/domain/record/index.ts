// `makimono/record`: reads, verifies and replays records, in Node or in a browser.
import { ENGLISH } from '../messages/english.js';
import type { Viewer } from '../rules/ruleset.js';
import type { Evidence } from './evidence.js';
import { portablePrimitives } from './portable-primitives.js';
import type { Primitives } from './primitives.js';
import { readRecord } from './read.js';
import type { Replay } from './replay-schema.js';
import { replayOf } from './replay.js';
import type { Report } from './report.js';
import { prove, verifyRecord } from './verify.js';

export { canonicalJson } from './canonical.js';
export { type GameRecord, MAX_RECORD_BYTES, RECORD_FORMAT } from './format.js';
export { Flaw, Unreadable } from './plain-errors.js';
export { readHex, readKeys, readReceipt } from './read.js';
export type { Receipt } from './receipt.js';
export type { Frame } from './replay-schema.js';
export type { Check } from './report.js';
export { type Evidence, portablePrimitives, type Primitives, type Replay, type Report };

/** Judges a record file, given as its bytes or its text. Throws `Unreadable` if it is no record. */
export function verify(
  file: Uint8Array | string,
  evidence: Evidence = {},
  primitives: Primitives = portablePrimitives,
): Report {
  return verifyRecord(readRecord(file), primitives, evidence, ENGLISH);
}

/** A page of frames from a record file. Throws `Unreadable`, or the `Flaw` of an invalid record. */
export function replay(
  file: Uint8Array | string,
  { as = 'all', after = 0 }: { as?: Viewer; after?: number } = {},
  primitives: Primitives = portablePrimitives,
): Replay {
  const record = readRecord(file);
  return replayOf(prove(record, primitives), record.players, as, ENGLISH, after);
}
