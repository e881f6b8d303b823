import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Cluster, query } from '../../bench/support/postgres.js';
import { startServer } from '../../bench/support/server.js';
import { BusyService } from './busy-service.js';
import { startMailbox, startReceiver } from './listeners.js';
import { writeBackupAndDump } from './backup-and-dump.js';

/** Runs the release on a throw-away PostgreSQL server, kills it, and keeps its data and what it answered. */
export async function writeStoredData(checkout, folder) {
  const [cluster, receiverUrl, mailbox] = await Promise.all([
    Cluster.create(),
    startReceiver(),
    startMailbox(),
  ]);
  const server = await startServer([checkout.cli], {
    PORT: '0',
    RATE_LIMITS: 'off',
    DATABASE_URL: cluster.url,
    SMTP_URL: mailbox.url,
    ALLOW_PRIVATE_WEBHOOKS: 'on',
  });
  const service = new BusyService(server.url, receiverUrl, mailbox);
  await service.fill();
  const answers = await service.answers();
  await service.endUnannounced();
  await server.stop('SIGKILL');

  const { players, games, channels } = service;
  const saved = { savedAt: new Date(), receiverUrl, players, games, channels, answers };
  const told = await query(
    cluster.url,
    "SELECT 1 FROM deliveries WHERE about_game = $1 AND type = 'game.ended'",
    [games.unannounced.id],
  );
  if (told.length > 0) throw new Error('The last game was announced before the kill. Run this again.');
  writeFileSync(join(folder, 'answers.json'), `${JSON.stringify(saved)}\n`);
  writeBackupAndDump(checkout.cli, cluster, folder);
  await cluster.dispose();
}
