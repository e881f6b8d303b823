import { Saved } from '../platform/saved.js';
import type { Draft } from '../worker/deck-jobs.js';

/** The id in the address of a deck that is not stored yet. */
export const NEW = 'new';

export interface KeptDraft extends Draft {
  /** It differs from what the server has. */
  readonly isChanged: boolean;
}

/** By deck. The server keeps a deck without its comments, so the text that it was saved from stays here too. */
export const drafts = new Saved<Partial<Record<string, KeptDraft>>>('deckDrafts', {});

export function keepDraft(id: string, draft: KeptDraft | undefined): void {
  drafts.set({ ...drafts.get(), [id]: draft });
}
