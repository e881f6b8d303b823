import pg from 'pg';
import { OperatorError } from '../../platform/operator-error.js';
import { TIMES_IN_UTC } from '../database.js';
import type { Connection } from './connection.js';

const SESSION = `SELECT pg_backend_pid() AS pid, current_schema() AS schema,
  to_regnamespace(quote_ident($1)) IS NOT NULL AS "hasWanted",
  to_regclass('game_secrets') IS NOT NULL
    AND to_regclass('game_heads') IS NULL AS "holdsFirstRelease"`;

interface Session {
  readonly pid: number;
  readonly schema: string | null;
  readonly hasWanted: boolean;
  readonly holdsFirstRelease: boolean;
}

export function timeLimits(timeoutMs: number, scope: 'SESSION' | 'LOCAL'): string {
  return `SET ${scope} statement_timeout = ${timeoutMs}; SET ${scope} idle_in_transaction_session_timeout = ${2 * timeoutMs}`;
}

async function moveToSchema(connection: Connection, session: Session, wanted: string): Promise<void> {
  const name = pg.escapeIdentifier(wanted);
  if (session.holdsFirstRelease) {
    throw new OperatorError(
      `DATABASE_URL names the schema ${name}, but 1.0.0 passed over that and stored its games in "${session.schema}". Remove schema=${wanted}.`,
    );
  }
  if (!connection.ownsSession) {
    throw new OperatorError(
      `DATABASE_URL names the schema ${name}, and a pooler would not keep to it. Create it, and run ALTER ROLE ${pg.escapeIdentifier(connection.user ?? '')} SET search_path = ${name}.`,
    );
  }
  // Two instances that start at once may both find it missing.
  const create = `SELECT pg_advisory_xact_lock(hashtext('makimono schema')); CREATE SCHEMA IF NOT EXISTS ${name};`;
  await connection.send({ text: `${session.hasWanted ? '' : create} SET search_path = ${name}` });
}

/** Makes a new connection ready for use, and gives the schema that it works in. */
export async function setUpSession(
  connection: Connection,
  timeoutMs: number,
  wantedSchema: string | undefined,
): Promise<string> {
  // PgBouncer carries these two settings from session to session. Any other would be left to a stranger.
  await connection.send({ text: TIMES_IN_UTC });
  const session = (await connection.send({ text: SESSION, values: [wantedSchema] })).rows[0] as Session;
  // A pooler makes up the process id that it greets a client with.
  connection.ownsSession = session.pid === (connection as { processID?: number }).processID;
  if (connection.ownsSession) await connection.send({ text: timeLimits(timeoutMs, 'SESSION') });
  const schema = wantedSchema ?? session.schema;
  if (schema === null) {
    throw new OperatorError(
      'No schema in the search path of DATABASE_URL exists. Create it, or name one with ?schema=makimono.',
    );
  }
  if (schema !== session.schema) await moveToSchema(connection, session, schema);
  return schema;
}
