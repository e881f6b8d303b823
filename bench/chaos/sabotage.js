import { query } from '../support/postgres.js';

// `--sabotage` breaks every promise on purpose, to show that each check can fail.

/** A server that acknowledges commits before it has written them, and so loses some when it is stopped hard. */
export const CARELESS_SETTINGS = { synchronous_commit: 'off', wal_writer_delay: '10s' };

const REPEAT_A_MOVE = `
  INSERT INTO events (game_id, seq, at, type, data, cause, hash)
  SELECT game_id, (SELECT max(seq) + 1 FROM events WHERE game_id = move.game_id), at, type, data, cause, hash
  FROM events move WHERE cause->'command'->>'type' = 'move' LIMIT 1`;

const FORGE_A_TIMEOUT = `UPDATE events SET type = 'TimeRanOut'
  WHERE (game_id, seq) = (SELECT game_id, seq FROM events WHERE cause->'command'->>'type' = 'move' ORDER BY at DESC LIMIT 1)`;

export async function sabotage({ cluster, instances }, table) {
  await query(cluster.url, FORGE_A_TIMEOUT);
  instances[0].signal('SIGKILL');
  await table.startGame();
  await query(cluster.url, REPEAT_A_MOVE);
}
