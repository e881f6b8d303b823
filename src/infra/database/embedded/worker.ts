import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { TIMES_IN_UTC } from '../database.js';
import type { Answer, Call, Calls } from './calls.js';
import { hasRoom } from './room.js';

// The thread that runs the embedded database. It gets one call at a time.

const path = workerData as string;

/** The cluster is made under another name first, so that an interrupted start leaves no half of one. */
async function createCluster(): Promise<void> {
  const draft = `${path}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, path);
}

if (!existsSync(path)) await createCluster();
const pglite = await PGlite.create(path);
await pglite.exec(TIMES_IN_UTC);
const adapter = await new PrismaPGlite(pglite).connect();

const calls: Calls = {
  rows: async (text, parameters) => (await pglite.query(text, parameters as unknown[])).rows,
  script: async (text) => {
    await pglite.exec(text);
  },
  prismaQuery: (query) => adapter.queryRaw(query),
  prismaExecute: (query) => adapter.executeRaw(query),
  close: () => pglite.close(),
};

let isReadOnly = false;

/** Postgres itself then turns writes down, and reads go on. */
async function mindTheDisk(): Promise<void> {
  if (pglite.isInTransaction() || hasRoom(path) !== isReadOnly) return;
  isReadOnly = !isReadOnly;
  await pglite.exec(`SET default_transaction_read_only = ${String(isReadOnly)}`);
}

async function answer({ name, args }: Call): Promise<Answer> {
  try {
    await mindTheDisk();
    return { result: await (calls[name] as (...given: unknown[]) => Promise<unknown>)(...args) };
  } catch (error) {
    // A write that meets the end of the disk is a PANIC, which PGlite does not survive although it goes on.
    if (!isReadOnly && !hasRoom(path)) return { crash: 'its disk is full' };
    // An error loses its own fields on its way between threads.
    const { name, message, code, severity, cause } = error as Error & { code?: string; severity?: string };
    return { error: { name, message, code, severity, cause } };
  }
}

parentPort?.on('message', (call: Call) => void answer(call).then((done) => parentPort?.postMessage(done)));
