import { latest, Saved } from '../platform/saved.js';
import { useStore } from '../platform/store.js';
import { session } from './session.js';

/** What has been typed and not sent. It outlasts a change of tab and a reload, and goes with its player. */
const drafts = new Saved<Record<string, string>>('drafts', {});

let typist = session.get()?.id;
session.subscribe(() => {
  if (session.get()?.id !== typist) drafts.set({});
  typist = session.get()?.id;
});

type Revision = (before: string | undefined) => string | undefined;

export function useDraft(name: string): [draft: string | undefined, revise: (revision: Revision) => void] {
  const revise = (revision: Revision): void => {
    const { [name]: before, ...others } = drafts.get();
    const after = revision(before);
    drafts.set(after === undefined ? others : latest({ ...others, [name]: after }));
  };
  return [useStore(drafts)[name], revise];
}
