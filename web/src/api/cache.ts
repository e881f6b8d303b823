import { notifyManager, QueryClient } from '@tanstack/react-query';
import { session } from './session.js';

/** The one home of what the server has said. */
export const cache = new QueryClient({
  defaultOptions: {
    // A browser that calls itself offline can still reach a server on its own machine. The client does the retrying.
    queries: { networkMode: 'always', refetchOnReconnect: true, retry: false },
    mutations: { networkMode: 'always' },
  },
});
cache.mount();

// A button must look busy before a second press can reach it.
notifyManager.setScheduler(queueMicrotask);

/** Every key begins with its player, so that nobody is shown what was fetched for another. */
export function ownKey(...key: readonly unknown[]): unknown[] {
  return [session.get()?.id, ...key];
}

/** Fetches again what is on show under keys that begin like this one, and doubts the rest of them. */
export function refresh(...key: readonly unknown[]): void {
  void cache.invalidateQueries({ queryKey: ownKey(...key) });
}
