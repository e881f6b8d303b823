import type { Text } from '../messages/message.js';
import { Unreadable as SpokenUnreadable } from './format.js';
import { type CheckName, Flaw as SpokenFlaw } from './report.js';

// The verifier's own classes. It must give them messages, and a program may give them strings, which stay as they are.

export interface Unreadable extends Error {
  readonly text: Text;
}
export const Unreadable = SpokenUnreadable as unknown as new (
  message?: string,
  options?: ErrorOptions,
) => Unreadable;

export interface Flaw extends Error {
  readonly check: CheckName;
  readonly seq: number;
}
export const Flaw = SpokenFlaw as unknown as new (check: CheckName, seq: number, reason: string) => Flaw;
