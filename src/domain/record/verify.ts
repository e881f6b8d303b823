import type { ChainEvent } from '../match/events.js';
import { hasEnded, type MatchState } from '../match/state.js';
import { type Message, say } from '../messages/message.js';
import type { Speech } from '../messages/speech.js';
import { errorSpeech } from '../messages/spoken-error.js';
import { type Evidence, evidenceChecks, passed, type Proven } from './evidence.js';
import type { UncheckedRecord } from './format.js';
import { fieldAt } from './json-values.js';
import type { Primitives } from './primitives.js';
import { givenReceiptSchema, isWellSigned, type Receipt } from './receipt.js';
import { type CheckName, type Finding, Flaw, type Report } from './report.js';
import { rerun } from './rerun.js';
import { restoredEvents } from './restore.js';
import { unproven } from './unproven.js';

const OWN_CHECKS: readonly Finding[] = [
  passed('commitment', say('audit.commitment')),
  passed('chain', say('audit.chain')),
  passed('rules', say('audit.rules')),
  passed('ending', say('audit.ending')),
  passed('receipt', say('audit.receipt')),
];

function requireReceipt(given: unknown, state: MatchState, primitives: Primitives): Receipt {
  const flaw = (reason: Message): Flaw => new Flaw('receipt', state.version, reason);
  const receipt = givenReceiptSchema.safeParse(given).data;
  if (!receipt) throw flaw(say('flaw.noReceipt'));
  const { gameId, version, head, commitment } = receipt;
  if (gameId !== state.id || commitment !== state.commitment) throw flaw(say('flaw.receiptGame'));
  if (version !== state.version || head !== state.head) throw flaw(say('flaw.receiptEvent'));
  if (!isWellSigned(primitives, receipt)) throw flaw(say('flaw.signature'));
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
    throw new Flaw('ending', state.version + 1, say('flaw.noEnding'));
  }
  const receipt = requireReceipt(record.receipt, state, primitives);
  return { state, events: events as readonly ChainEvent[], receipt };
}

/** The chain and the rules are checked event by event together, so a flaw in either means that neither has passed. */
function passedBefore({ check }: Flaw): readonly Finding[] {
  const failed = OWN_CHECKS.findIndex(({ name }) => name === (check === 'rules' ? 'chain' : check));
  return OWN_CHECKS.slice(0, failed);
}

function outcomes(names: readonly CheckName[], done: readonly Finding[], flaw: Flaw): Finding[] {
  const failedAt = names.indexOf(flaw.check, done.length);
  return names.map(
    (name, index) =>
      done[index] ??
      (index === failedAt
        ? { name, outcome: 'failed', text: flaw.withEvent }
        : { name, outcome: 'skipped', text: say('audit.skipped') }),
  );
}

function told(findings: readonly Finding[], speech: Speech): Report['checks'] {
  return findings.map((finding) => ({ ...finding, ...speech.told(finding.text) }));
}

function toldUnproven(
  texts: readonly Message[],
  speech: Speech,
): Pick<Report, 'unproven' | 'unprovenMessages'> {
  const plain = { unproven: texts.map((text) => speech.text(text)) };
  return speech.showsMessages
    ? { ...plain, unprovenMessages: texts.flatMap((text) => speech.message(text) ?? []) }
    : plain;
}

/** Judges a record. It throws only `Unreadable`, for a game whose rules this release does not have. */
export function verifyRecord(
  record: UncheckedRecord,
  primitives: Primitives,
  evidence: Evidence = {},
  speech: Speech = errorSpeech(),
): Report {
  const about = { gameId: record.gameId, arranged: fieldAt(record.events[0], 'data', 'arranged') === true };
  const kept = evidenceChecks(evidence, primitives);
  const checks: Finding[] = [];
  try {
    const proven = prove(record, primitives);
    checks.push(...OWN_CHECKS);
    for (const { run } of kept) checks.push(run(proven));
    return {
      valid: true,
      ...about,
      checks: told(checks, speech),
      failure: null,
      ...toldUnproven(unproven(proven, evidence), speech),
    };
  } catch (flaw) {
    if (!(flaw instanceof Flaw)) throw flaw;
    const names = [...OWN_CHECKS, ...kept].map(({ name }) => name);
    const done = checks.length > 0 ? checks : passedBefore(flaw);
    const { text: reason, ...message } = speech.told(flaw.text);
    const failure = { seq: flaw.seq, reason, ...message };
    return {
      valid: false,
      ...about,
      checks: told(outcomes(names, done, flaw), speech),
      failure,
      ...toldUnproven([], speech),
    };
  }
}
