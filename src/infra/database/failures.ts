import { type Message, say } from '../../domain/messages/message.js';
import { SpokenError } from '../../domain/messages/spoken-error.js';
import { Overloaded } from '../platform/overloaded.js';

/** No connection could be had, so nothing was sent. */
export class DatabaseUnreachable extends Error {}

/** The database went away during a commit, which may or may not have happened. */
export class OutcomeUnknown extends SpokenError {}

/** Why a database that can be read takes no writes. */
export type WriteBlock = 'read-only' | 'disk-full';

const WRITE_BLOCKS: Record<WriteBlock, Message> = {
  'read-only': say('trouble.readOnly'),
  'disk-full': say('trouble.diskFull'),
};

/** The database turned a write down, so it is certain that nothing was stored. */
export class WritesRefused extends SpokenError {
  constructor(
    readonly block: WriteBlock,
    options?: ErrorOptions,
  ) {
    super(WRITE_BLOCKS[block], options);
  }
}

/** SQLSTATEs of a lost, refused, overfull, cancelled or read-only connection; Prisma's and Node's own. */
const AWAY_CODE =
  /^(08...|53...|57...|25006|25P03|55P03|P10(08|10|11|17)|P20(24|28|37)|E(CONN\w+|PIPE|TIMEDOUT))$/;

/** The `pg` driver gives these no code. */
const AWAY_MESSAGE =
  /Connection terminated|timeout exceeded when trying to connect|Query read timeout|timeout expired|is not queryable|pool after calling end|DatabaseNotReachable|ConnectionClosed|SocketTimeout/;

function field(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>)[name] : undefined;
}

/** The same for a connection that was never made: no way there, no such database, or no entry. */
const UNREACHED_CODE =
  /^(28...|3D000|53300|57P03|P100[0-3]|E(CONNREFUSED|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN))$/;

/** A deadlock or a serialization failure. */
const LOST_RACE_CODE = /^(40001|40P01|P2034)$/;

/** Drivers wrap each other's errors, so every layer is asked. */
function says(error: unknown, names: readonly string[], pattern: RegExp, depth = 0): boolean {
  if (typeof error !== 'object' || error === null || depth > 4) return false;
  const inner = [field(error, 'cause'), field(field(error, 'meta'), 'driverAdapterError')];
  return (
    names.map((name) => field(error, name)).some((text) => typeof text === 'string' && pattern.test(text)) ||
    inner.some((layer) => says(layer, names, pattern, depth + 1))
  );
}

function hasCode(error: unknown, pattern: RegExp): boolean {
  return says(error, ['code', 'originalCode'], pattern);
}

/** The error as a refusal to write, if it is one. A PANIC is not, since it can come in the middle of a commit. */
export function writeRefusal(error: unknown): WritesRefused | undefined {
  if (error instanceof WritesRefused) return error;
  if (says(error, ['severity'], /^PANIC$/)) return undefined;
  if (hasCode(error, /^53100$/)) return new WritesRefused('disk-full', { cause: error });
  return hasCode(error, /^25006$/) ? new WritesRefused('read-only', { cause: error }) : undefined;
}

/** True if the statement was never sent, or was turned down. After any other kind of absence, it may have committed. */
export function storedNothing(error: unknown): boolean {
  return (
    error instanceof DatabaseUnreachable ||
    hasCode(error, UNREACHED_CODE) ||
    writeRefusal(error) !== undefined
  );
}

/** True if the error says that the database is away, and not that a statement is wrong. */
export function isDatabaseAway(error: unknown): boolean {
  return storedNothing(error) || hasCode(error, AWAY_CODE) || says(error, ['message'], AWAY_MESSAGE);
}

/** False only for an error that the server itself reported and that leaves the session as it was. */
export function isConnectionLost(error: unknown): boolean {
  return field(error, 'severity') === undefined || isDatabaseAway(error);
}

/** True if the database rolled a sound statement back in favour of another. */
export function lostRace(error: unknown): boolean {
  return hasCode(error, LOST_RACE_CODE);
}

/** True if the same work may well succeed later: the fault is in the moment, and not in the work. */
export function isPassing(error: unknown): boolean {
  return (
    error instanceof Overloaded || error instanceof OutcomeUnknown || isDatabaseAway(error) || lostRace(error)
  );
}
