import { type ChainEvent, isMatchEvent } from '../match/events.js';
import type { MatchState } from '../match/state.js';
import { type Message, say } from '../messages/message.js';
import type { Primitives } from './primitives.js';
import { isWellSigned, type Receipt } from './receipt.js';
import { type CheckName, type Finding, Flaw } from './report.js';

/** What a player kept from the game, to hold the record to. Hex is in lower case. */
export interface Evidence {
  /** The record must be signed with one of these. */
  readonly keys?: readonly string[];
  readonly commitment?: string;
  readonly entropy?: string;
  readonly receipts?: readonly Receipt[];
}

/** A record that has passed its own checks. */
export interface Proven {
  readonly state: MatchState;
  readonly events: readonly ChainEvent[];
  readonly receipt: Receipt;
}

export function passed(name: CheckName, text: Message): Finding {
  return { name, outcome: 'passed', text };
}

/** The seatings whose entropy counts, in the order in which they came. */
export function lastingSeatings(events: readonly ChainEvent[]): { seq: number; entropy: string }[] {
  const seatings = new Map<number, { seq: number; entropy: string }>();
  for (const event of events) {
    const { seq } = event;
    if (!isMatchEvent(event) || event.type === 'GameStarted') break;
    if (event.type === 'SeatTaken') seatings.set(event.data.seat, { seq, entropy: event.data.entropy });
    if (event.type === 'SeatFreed') seatings.delete(event.data.seat);
  }
  return [...seatings.values()];
}

function checkKey({ receipt }: Proven, keys: readonly string[]): Finding {
  if (keys.includes(receipt.publicKey)) return passed('kept-key', say('audit.keptKey'));
  const reason = say('flaw.keptKey', { key: receipt.publicKey });
  throw new Flaw('kept-key', receipt.version, reason);
}

function checkCommitment({ state }: Proven, commitment: string): Finding {
  if (commitment === state.commitment) return passed('kept-commitment', say('audit.keptCommitment'));
  throw new Flaw('kept-commitment', 1, say('flaw.keptCommitment'));
}

function checkEntropy({ state, events }: Proven, entropy: string): Finding {
  const seating = lastingSeatings(events).findLast((each) => each.entropy === entropy);
  if (seating) {
    return passed(
      'kept-entropy',
      say('audit.keptEntropy', { seq: seating.seq, dealt: Boolean(state.position) }),
    );
  }
  const start = events.find((event) => event.type === 'GameStarted')?.seq ?? state.version;
  throw new Flaw('kept-entropy', start, say('flaw.keptEntropy'));
}

function receiptFault({ state, events }: Proven, kept: Receipt, primitives: Primitives): Message | undefined {
  if (!isWellSigned(primitives, kept)) return say('flaw.keptSignature');
  if (kept.gameId !== state.id) return say('flaw.keptGame', { id: kept.gameId });
  if (kept.commitment !== state.commitment) return say('flaw.keptOtherCommitment');
  if (kept.version > state.version) return say('flaw.keptLaterEvent');
  if (events[kept.version - 1]?.hash === kept.head) return undefined;
  return say('flaw.keptOtherEvent');
}

function checkReceipt(proven: Proven, kept: Receipt, primitives: Primitives): Finding {
  const fault = receiptFault(proven, kept, primitives);
  if (fault) throw new Flaw('kept-receipt', kept.version, fault);
  const otherKey = kept.publicKey !== proven.receipt.publicKey;
  return passed('kept-receipt', say('audit.keptReceipt', { last: kept.version, otherKey }));
}

/** A check for each thing kept. It throws a `Flaw` if it fails. */
export function evidenceChecks(
  { keys = [], commitment, entropy, receipts = [] }: Evidence,
  primitives: Primitives,
): { name: CheckName; run: (proven: Proven) => Finding }[] {
  const checks: ReturnType<typeof evidenceChecks> = [];
  if (keys.length > 0) checks.push({ name: 'kept-key', run: (proven) => checkKey(proven, keys) });
  if (commitment !== undefined) {
    checks.push({ name: 'kept-commitment', run: (proven) => checkCommitment(proven, commitment) });
  }
  if (entropy !== undefined) {
    checks.push({ name: 'kept-entropy', run: (proven) => checkEntropy(proven, entropy) });
  }
  for (const kept of receipts.toSorted((a, b) => a.version - b.version)) {
    checks.push({ name: 'kept-receipt', run: (proven) => checkReceipt(proven, kept, primitives) });
  }
  return checks;
}
