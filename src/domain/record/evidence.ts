import { type ChainEvent, isMatchEvent } from '../match/events.js';
import type { MatchState } from '../match/state.js';
import type { Primitives } from './primitives.js';
import { isWellSigned, type Receipt } from './receipt.js';
import { type Check, type CheckName, Flaw } from './report.js';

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

export function passed(name: CheckName, text: string): Check {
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

function checkKey({ receipt }: Proven, keys: readonly string[]): Check {
  if (keys.includes(receipt.publicKey)) return passed('kept-key', 'It is signed with a key that you trust.');
  const reason = `The record is signed with the key ${receipt.publicKey}, which is not one that you gave.`;
  throw new Flaw('kept-key', receipt.version, reason);
}

function checkCommitment({ state }: Proven, commitment: string): Check {
  if (commitment === state.commitment)
    return passed('kept-commitment', 'Its commitment is the one you kept.');
  throw new Flaw('kept-commitment', 1, 'The record’s commitment is not the one that you kept.');
}

function checkEntropy({ state, events }: Proven, entropy: string): Check {
  const seating = lastingSeatings(events).findLast((each) => each.entropy === entropy);
  if (seating) {
    const use = state.position ? 'and went into the deal' : 'of a game that never started';
    return passed('kept-entropy', `Your entropy is in event ${seating.seq}, ${use}.`);
  }
  const start = events.find((event) => event.type === 'GameStarted')?.seq ?? state.version;
  throw new Flaw('kept-entropy', start, 'No seat has the entropy that you gave: it was dropped or changed.');
}

function receiptFault({ state, events }: Proven, kept: Receipt, primitives: Primitives): string | undefined {
  const rewritten = 'History was rewritten after that receipt was signed.';
  if (!isWellSigned(primitives, kept)) return 'Your receipt is not well signed, so it proves nothing.';
  if (kept.gameId !== state.id) return `Your receipt is for another game, ${kept.gameId}.`;
  if (kept.commitment !== state.commitment) return `Your receipt has another commitment. ${rewritten}`;
  if (kept.version > state.version) return `Your receipt is for an event that the record lacks. ${rewritten}`;
  if (events[kept.version - 1]?.hash === kept.head) return undefined;
  return `This event or an earlier one is not what your receipt is for. ${rewritten}`;
}

function checkReceipt(proven: Proven, kept: Receipt, primitives: Primitives): Check {
  const fault = receiptFault(proven, kept, primitives);
  if (fault) throw new Flaw('kept-receipt', kept.version, fault);
  const otherKey = kept.publicKey === proven.receipt.publicKey ? '' : ' It is signed with another key.';
  return passed('kept-receipt', `Events 1 to ${kept.version} are those that your receipt is for.${otherKey}`);
}

/** A check for each thing kept. It throws a `Flaw` if it fails. */
export function evidenceChecks(
  { keys = [], commitment, entropy, receipts = [] }: Evidence,
  primitives: Primitives,
): { name: CheckName; run: (proven: Proven) => Check }[] {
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
