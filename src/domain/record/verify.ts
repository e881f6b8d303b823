import type { ChainEvent } from '../match/events.js';
import { hasEnded, type MatchState } from '../match/state.js';
import { type Evidence, evidenceChecks, passed, type Proven } from './evidence.js';
import type { UncheckedRecord } from './format.js';
import { fieldAt } from './json-values.js';
import type { Primitives } from './primitives.js';
import { givenReceiptSchema, isWellSigned, type Receipt } from './receipt.js';
import { type Check, type CheckName, Flaw, type Report } from './report.js';
import { rerun } from './rerun.js';
import { restoredEvents } from './restore.js';
import { unproven } from './unproven.js';

const OWN_CHECKS: readonly Check[] = [
  passed('commitment', 'The seed is the one that the server committed to when the game was created.'),
  passed('chain', 'The events are in order, each hashed onto the one before.'),
  passed('rules', 'Run again, the commands give these very events: every shuffle, move and score.'),
  passed('ending', 'The last event ends the game.'),
  passed('receipt', 'The receipt is for the last event, and is well signed.'),
];

function requireReceipt(given: unknown, state: MatchState, primitives: Primitives): Receipt {
  const flaw = (reason: string): Flaw => new Flaw('receipt', state.version, reason);
  const receipt = givenReceiptSchema.safeParse(given).data;
  if (!receipt) throw flaw('The record’s receipt is missing or malformed.');
  const { gameId, version, head, commitment } = receipt;
  if (gameId !== state.id || commitment !== state.commitment) throw flaw('The receipt is for another game.');
  if (version !== state.version || head !== state.head) throw flaw('The receipt is not for the last event.');
  if (!isWellSigned(primitives, receipt)) throw flaw('The receipt’s signature is wrong.');
  return receipt;
}

/** A record as the server wrote it takes one pass. Only one that fails is looked at for other spellings. */
function rerunInAnySpelling(
  record: UncheckedRecord,
  primitives: Primitives,
): { state: MatchState; events: readonly unknown[] } {
  try {
    return { state: rerun(record, primitives), events: record.events };
  } catch (flaw) {
    if (!(flaw instanceof Flaw && flaw.check === 'chain')) throw flaw;
    const events = restoredEvents(record, primitives);
    return { state: rerun({ ...record, events }, primitives), events };
  }
}

/** Makes the checks that need the record alone. Throws the first `Flaw`, or `Unreadable`. */
export function prove(record: UncheckedRecord, primitives: Primitives): Proven {
  const { state, events } = rerunInAnySpelling(record, primitives);
  if (!hasEnded(state)) {
    throw new Flaw(
      'ending',
      state.version + 1,
      'The record is cut off: its last event does not end the game.',
    );
  }
  const receipt = requireReceipt(record.receipt, state, primitives);
  return { state, events: events as readonly ChainEvent[], receipt };
}

/** The chain and the rules are checked event by event together, so a flaw in either means that neither has passed. */
function passedBefore({ check }: Flaw): readonly Check[] {
  const failed = OWN_CHECKS.findIndex(({ name }) => name === (check === 'rules' ? 'chain' : check));
  return OWN_CHECKS.slice(0, failed);
}

function outcomes(names: readonly CheckName[], done: readonly Check[], flaw: Flaw): Check[] {
  const failedAt = names.indexOf(flaw.check, done.length);
  return names.map(
    (name, index) =>
      done[index] ??
      (index === failedAt
        ? { name, outcome: 'failed', text: `Event ${flaw.seq}: ${flaw.message}` }
        : { name, outcome: 'skipped', text: 'Not checked to the end.' }),
  );
}

/** Judges a record. It throws only `Unreadable`, for a game whose rules this release does not have. */
export function verifyRecord(
  record: UncheckedRecord,
  primitives: Primitives,
  evidence: Evidence = {},
): Report {
  const about = { gameId: record.gameId, arranged: fieldAt(record.events[0], 'data', 'arranged') === true };
  const kept = evidenceChecks(evidence, primitives);
  const checks: Check[] = [];
  try {
    const proven = prove(record, primitives);
    checks.push(...OWN_CHECKS);
    for (const { run } of kept) checks.push(run(proven));
    return { valid: true, ...about, checks, failure: null, unproven: unproven(proven, evidence) };
  } catch (flaw) {
    if (!(flaw instanceof Flaw)) throw flaw;
    const names = [...OWN_CHECKS, ...kept].map(({ name }) => name);
    const done = checks.length > 0 ? checks : passedBefore(flaw);
    const failure = { seq: flaw.seq, reason: flaw.message };
    return { valid: false, ...about, checks: outcomes(names, done, flaw), failure, unproven: [] };
  }
}
