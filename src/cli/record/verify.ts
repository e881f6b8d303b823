import { setFlagsFromString } from 'node:v8';
import { ENGLISH } from '../../domain/messages/english.js';
import type { Evidence } from '../../domain/record/evidence.js';
import type { Report } from '../../domain/record/report.js';
import { verifyRecord } from '../../domain/record/verify.js';
import { nodePrimitives } from '../../infra/platform/node-primitives.js';
import { type Found, INVALID, placeOf, recordsIn, UNREADABLE, VALID, whyUnreadable } from './files.js';
import { evidenceOf, type KeptOptions } from './kept.js';
import { harmless, print, write } from './print.js';

export interface VerifyOptions extends KeptOptions {
  readonly json?: boolean;
  readonly quiet?: boolean;
}

type Verdict = Pick<Found, 'file' | 'index'> & (Report | { valid: false; error: string });

const MARKS = { passed: 'ok    ', failed: 'FAILED', skipped: '-     ' };

function judge(found: Found, evidence: Evidence): Verdict {
  const { file, index } = found;
  if ('error' in found) return { file, index, valid: false, error: found.error };
  try {
    return { file, index, ...verifyRecord(found.record, nodePrimitives, evidence, ENGLISH) };
  } catch (error) {
    return { file, index, valid: false, error: whyUnreadable(error) };
  }
}

function linesOf(verdict: Verdict): string[] {
  if ('error' in verdict) return [`${placeOf(verdict)}: UNREADABLE. ${verdict.error}`];
  const { gameId, arranged, failure, checks, unproven } = verdict;
  const finding = failure ? `INVALID at event ${failure.seq}` : 'valid';
  const width = Math.max(...checks.map(({ name }) => name.length));
  return [
    `${placeOf(verdict)}: game ${gameId} is ${finding}.${arranged ? ' Its deal was arranged.' : ''}`,
    ...checks.map(({ outcome, name, text }) => `  ${MARKS[outcome]}  ${name.padEnd(width)}  ${text}`),
    ...(unproven.length > 0 ? ['  What this does not prove:'] : []),
    ...unproven.map((text) => `  - ${text}`),
  ];
}

/** Each item, and whether it is the only one. */
async function* withAlone<Item>(items: AsyncIterable<Item>): AsyncGenerator<[Item, boolean]> {
  const held: Item[] = [];
  let count = 0;
  for await (const item of items) {
    held.push(item);
    if (++count > 1) for (const each of held.splice(0)) yield [each, false];
  }
  for (const only of held) yield [only, true];
}

async function verifyAll(files: string[], kept: Evidence, options: VerifyOptions): Promise<number> {
  const counts = { valid: 0, invalid: 0, unreadable: 0 };
  const unmet = new Set(kept.receipts?.map(({ gameId }) => gameId));
  for await (const [found, alone] of withAlone(recordsIn(files))) {
    const id = 'record' in found ? found.record.gameId : '';
    const receipts = kept.receipts?.filter(({ gameId }) => alone || gameId === id);
    for (const { gameId } of receipts ?? []) unmet.delete(gameId);
    const verdict = judge(found, { ...kept, receipts });
    counts['error' in verdict ? 'unreadable' : verdict.valid ? 'valid' : 'invalid']++;
    if (options.quiet && verdict.valid) continue;
    await (options.json ? write(`${JSON.stringify(verdict)}\n`) : print(linesOf(verdict)));
  }
  const { valid, invalid, unreadable } = counts;
  if (!options.json && (options.quiet || valid + invalid + unreadable > 1)) {
    await print([`${valid} valid, ${invalid} invalid, ${unreadable} unreadable.`]);
  }
  for (const id of unmet)
    console.error(`makimono: You have a receipt for game ${id}, but no record is of it.`);
  // A proven forgery matters more than a file that could not be judged.
  if (invalid > 0) return INVALID;
  return unreadable > 0 || unmet.size > 0 ? UNREADABLE : VALID;
}

export async function verifyFiles(files: string[], options: VerifyOptions): Promise<number> {
  // Left to itself, V8 lets the garbage of a long run grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=50');
  // Hardly anything outlives a record, so more threads to collect garbage cost more than they save.
  setFlagsFromString('--no-parallel-scavenge');
  try {
    return await verifyAll(files, await evidenceOf(options), options);
  } catch (error) {
    console.error(harmless(`makimono: ${whyUnreadable(error)}`));
    return UNREADABLE;
  }
}
