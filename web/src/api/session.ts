import { Saved } from '../platform/saved.js';
import { Store } from '../platform/store.js';

export interface Session {
  readonly id: string;
  readonly name: string;
  readonly token: string;
  /** From signing up until the player says that it is written down. */
  readonly recoveryCode?: string;
}

export const session = new Saved<Session | null>('session', null);

/** The server has refused this browser's token, and nobody has signed in since. */
export const wasRevoked = new Store(false);
session.subscribe(() => {
  if (session.get()) wasRevoked.set(false);
});

export function changeSession(change: Partial<Session>): void {
  const current = session.get();
  if (current) session.set({ ...current, ...change });
}
