/** No connection could be had, so nothing was sent. */
export class DatabaseUnreachable extends Error {}

/** The database went away during a commit, which may or may not have happened. */
export class OutcomeUnknown extends Error {}

/** SQLSTATEs of a lost, refused, overfull, cancelled or read-only connection; Prisma's and Node's own. */
const AWAY_CODE =
  /^(08...|53...|57...|25006|25P03|55P03|P10(01|02|08|11|17)|P20(24|28|37)|E(CONN\w+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN))$/;

/** The `pg` driver gives these no code. */
const AWAY_MESSAGE =
  /Connection terminated|timeout exceeded when trying to connect|Query read timeout|timeout expired|is not queryable|pool after calling end|DatabaseNotReachable|ConnectionClosed|SocketTimeout/;

function field(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>)[name] : undefined;
}

/** True if the error says that the database is away, and not that a statement is wrong. */
export function isDatabaseAway(error: unknown, depth = 0): boolean {
  if (error instanceof DatabaseUnreachable) return true;
  if (typeof error !== 'object' || error === null || depth > 4) return false;
  const says = (name: string, pattern: RegExp): boolean => {
    const text = field(error, name);
    return typeof text === 'string' && pattern.test(text);
  };
  return (
    says('code', AWAY_CODE) ||
    says('originalCode', AWAY_CODE) ||
    says('message', AWAY_MESSAGE) ||
    isDatabaseAway(field(error, 'cause'), depth + 1) ||
    isDatabaseAway(field(field(error, 'meta'), 'driverAdapterError'), depth + 1)
  );
}
