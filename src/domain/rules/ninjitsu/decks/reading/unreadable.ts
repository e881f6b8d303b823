import type { Message } from '../../../../messages/message.js';

/** A file that cannot be looked into any further. */
export class Unreadable extends Error {
  constructor(
    readonly detail: Message,
    readonly line = 1,
  ) {
    super(detail.key);
  }
}
