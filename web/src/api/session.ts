import { Saved } from '../platform/saved.js';

export interface Session {
  readonly id: string;
  readonly name: string;
  readonly token: string;
  /** From signing up until the player says that it is written down. */
  readonly recoveryCode?: string;
}

export const session = new Saved<Session | null>('session', null);

export function changeSession(change: Partial<Session>): void {
  const current = session.get();
  if (current) session.set({ ...current, ...change });
}
