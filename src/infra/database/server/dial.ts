import { DatabaseUnreachable } from '../failures.js';
import { Connection } from './connection.js';
import type { ConnectionConfig, Route, Target } from './target.js';

const NO_TLS = /does not support SSL/;
const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(GET|VERIFY)/;

/** The host did not answer at all, so there is no point in speaking to it another way. */
function isSilent({ syscall, message, errors }: NodeJS.ErrnoException & { errors?: unknown }): boolean {
  return syscall === 'connect' || syscall === 'getaddrinfo' || !!errors || message === 'timeout expired';
}

function reasonOf({ message, code = '' }: NodeJS.ErrnoException): string {
  if (/password must be a/.test(message)) return 'the server asks for a password, and none is given';
  return UNTRUSTED.test(code) ? `${message}. Name its authority with sslrootcert=FILE` : message || code;
}

async function open(config: ConnectionConfig, needsPrimary: boolean): Promise<Connection> {
  const connection = new Connection(config);
  try {
    await connection.connect();
    const { rows } = await connection.send({ text: 'SHOW transaction_read_only' });
    const [session] = rows as { transaction_read_only: string }[];
    if (needsPrimary && session?.transaction_read_only === 'on')
      throw new Error(`${config.host} is read-only`);
    return connection;
  } catch (error) {
    connection.connection.stream.destroy();
    throw error;
  }
}

/** Tries the target's routes in turn, and gives a connection by the first that works. */
export async function dial(
  { routes, config, needsPrimary }: Target,
  defaults: ConnectionConfig,
): Promise<{ connection: Connection; route: Route }> {
  const failures: Error[] = [];
  const silent = new Set<string>();
  for (const route of routes) {
    const place = `${route.host}:${route.port}`;
    if (silent.has(place)) continue;
    try {
      return { connection: await open({ ...defaults, ...config, ...route }, needsPrimary), route };
    } catch (error) {
      failures.push(error as Error);
      if (isSilent(error as Error)) silent.add(place);
    }
  }
  const telling = failures.filter(({ message }) => !NO_TLS.test(message));
  const reasons = new Set((telling.length > 0 ? telling : failures).map(reasonOf));
  throw new DatabaseUnreachable([...reasons].join('; '), { cause: failures.at(-1) });
}
