import type { Socket } from 'node:net';

/** The longest that an update waits which asks nothing of its follower. */
export const UNHURRIED_MS = 50;

const due = new Set<Socket>();
const unhurried = new Set<Socket>();
let sweep: NodeJS.Timeout | undefined;

function flush(connections: Set<Socket>): void {
  for (const connection of connections) connection.uncork();
  connections.clear();
}

function flushUnhurried(): void {
  sweep = undefined;
  flush(unhurried);
}

/**
 * Holds back what is written next, since a write to the network costs more than making its message. The messages
 * of a whole batch of commits leave together, and an unhurried one may share the packet of a later one.
 */
export function gatherWrites(connection: Socket, isUrgent: boolean): void {
  // A packet's worth gains nothing by waiting, and would count as unread.
  if (connection.writableNeedDrain && (due.delete(connection) || unhurried.delete(connection)))
    connection.uncork();
  if (due.has(connection)) return;
  if (!unhurried.has(connection)) connection.cork();
  if (isUrgent) {
    unhurried.delete(connection);
    if (due.size === 0) process.nextTick(flush, due);
    due.add(connection);
  } else {
    unhurried.add(connection);
    sweep ??= setTimeout(flushUnhurried, UNHURRIED_MS);
  }
}
