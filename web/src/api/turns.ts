import { useEffect } from 'react';
import { holdsStreams } from '../platform/front-tab.js';
import { Saved } from '../platform/saved.js';
import { useStore } from '../platform/store.js';
import { refresh } from './cache.js';
import { client } from './client.js';
import { reportsUntil } from './connection.js';
import { session } from './session.js';

/** The games that wait for me. It is saved so that tabs without a stream of their own hear of it. */
export const waitingGames = new Saved<readonly string[]>('waiting', []);

async function follow(signal: AbortSignal): Promise<void> {
  for await (const update of client.watchMyGames({ signal, onConnection: reportsUntil(signal) })) {
    if (update.kind === 'waiting') waitingGames.set(update.gameIds);
    if (update.kind !== 'chat') refresh('games');
    if (['start', 'end', 'rematch'].includes(update.kind)) refresh('rematch');
  }
}

export function useTurnStream(): void {
  const token = useStore(session)?.token;
  const streaming = useStore(holdsStreams);
  useEffect(() => {
    if (!token) waitingGames.set([]);
    if (!token || !streaming) return undefined;
    const controller = new AbortController();
    follow(controller.signal).catch(() => {
      waitingGames.set([]);
      controller.abort();
    });
    return () => controller.abort();
  }, [token, streaming]);
}
