import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SECOND_MS } from '../../domain/time.js';
import type { Database } from '../../infra/database/database.js';
import { freeBytes, LEAST_FREE_BYTES } from '../../infra/database/embedded/room.js';
import { type DatabaseFacts, databaseFacts } from '../../infra/database/facts.js';
import { WritesRefused } from '../../infra/database/failures.js';
import { FolderInUse } from '../../infra/database/folder-lock.js';
import { appliedMigrations, knownMigrations, unknownMigration } from '../../infra/database/migrations.js';
import { databaseLocation } from '../../infra/database/open-database.js';
import { OperatorError } from '../../infra/platform/operator-error.js';
import type { Settings } from '../../infra/platform/settings.js';
import { MACHINE_TOLERANCE_MS } from '../../infra/uptime/judge-time.js';
import { withDatabaseAsItIs } from '../run-task.js';
import { type Finding, fix, note, ok } from './finding.js';

const MB = 1024 * 1024;
const COMFORTABLE_BYTES = 500 * MB;
const OLDEST_POSTGRES = 15;

type Findings = Record<'database' | 'clock' | 'disk', Finding>;

const NO_DATABASE = note('Not checked, for want of the database.');

async function checkDatabase(database: Database, facts: DatabaseFacts, where: string): Promise<Finding> {
  const applied = await appliedMigrations(database);
  const missing = knownMigrations().filter((name) => !applied.includes(name));
  if (unknownMigration(applied) !== undefined) {
    return fix(`${where} is from a later release. Upgrade Makimono.`);
  }
  if (facts.version < OLDEST_POSTGRES)
    return fix(`${where} is version ${facts.version}. Use ${OLDEST_POSTGRES} or later.`);
  if (database.embedded)
    return note(`${where}. A power cut can lose its last moves; for real use, set DATABASE_URL.`);
  if (facts.isReadOnly)
    return fix(`${where} is read-only. Point DATABASE_URL at the primary, or lift its quota.`);
  if (!facts.isDurable)
    return fix(`${where} can lose moves in a crash. Turn fsync and synchronous_commit on.`);
  if (missing.length === 0) return ok(`${where} is up to date.`);
  return applied.length === 0
    ? ok(`${where} is empty. The first start makes the tables.`)
    : note(`${where} will be migrated by the next start. Take a backup first.`);
}

async function checkClock(database: Database): Promise<Finding> {
  const asked = Date.now();
  const { time } = await databaseFacts(database);
  const aheadMs = (asked + Date.now()) / 2 - time.getTime();
  if (Math.abs(aheadMs) <= MACHINE_TOLERANCE_MS) return ok('This machine and the database agree.');
  const gap = `${Math.round(Math.abs(aheadMs) / SECOND_MS)} s ${aheadMs > 0 ? 'ahead of' : 'behind'}`;
  return fix(`This machine is ${gap} the database, whose time games keep. Turn NTP on for both.`);
}

async function checkServerDisk(database: Database, { isReadOnly }: DatabaseFacts): Promise<Finding> {
  if (isReadOnly) return note('Not checked, since the database takes no writes.');
  try {
    database.writeBlock = 'disk-full';
    await database.retryWrites();
    return ok('The database has not run out of room. How much is left, only its own machine can tell.');
  } catch (error) {
    if (!(error instanceof WritesRefused)) throw error;
    return fix(`${error.message} Make room there; the service recovers by itself.`);
  }
}

function checkFolder(folder: string): Finding {
  if (!existsSync(folder)) return checkFolder(dirname(folder));
  const free = freeBytes(folder);
  const text = `${Math.floor(free / MB)} MB are free in ${folder}.`;
  if (free >= COMFORTABLE_BYTES) return ok(text);
  const advice = `${text} Under ${LEAST_FREE_BYTES / MB} MB no move is taken: make room.`;
  return free < LEAST_FREE_BYTES ? fix(advice) : note(advice);
}

async function checkServer(settings: Settings): Promise<Findings> {
  return withDatabaseAsItIs(settings, async (database) => {
    const facts = await databaseFacts(database);
    return {
      database: await checkDatabase(database, facts, databaseLocation(settings)),
      clock: await checkClock(database),
      disk: await checkServerDisk(database, facts),
    };
  });
}

async function checkEmbedded(settings: Settings): Promise<Finding> {
  const { DATA_DIR } = settings;
  if (!existsSync(join(DATA_DIR, 'postgres'))) {
    return note(`There is none in ${DATA_DIR}. The first start makes one, unless you set DATABASE_URL.`);
  }
  try {
    return await withDatabaseAsItIs(settings, async (database) =>
      checkDatabase(database, await databaseFacts(database), `It is embedded, in ${DATA_DIR}`),
    );
  } catch (error) {
    if (error instanceof FolderInUse) return ok(`It is embedded, in ${DATA_DIR}, and a server has it open.`);
    return refused(error);
  }
}

function refused(error: unknown): Finding {
  if (error instanceof OperatorError) return fix(error.message);
  throw error;
}

export async function checkStorage(settings: Settings): Promise<Findings> {
  if (settings.DATABASE_URL) {
    return checkServer(settings).catch((error: unknown) => ({
      database: refused(error),
      clock: NO_DATABASE,
      disk: NO_DATABASE,
    }));
  }
  return {
    database: await checkEmbedded(settings),
    clock: note(
      `Games keep this machine’s time, now ${new Date().toISOString()}. If that is wrong, turn NTP on.`,
    ),
    disk: checkFolder(settings.DATA_DIR),
  };
}
