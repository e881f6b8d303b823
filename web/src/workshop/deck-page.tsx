import type { ReactNode } from 'react';
import { api, unwrap } from '../api/client.js';
import { ONCE, useFetched } from '../api/use-fetched.js';
import { useStore } from '../platform/store.js';
import { Loaded } from '../ui/failure.js';
import type { Draft } from '../worker/deck-jobs.js';
import { runJob } from '../worker/rules-worker.js';
import { Bench } from './bench.js';
import { drafts, type KeptDraft, NEW } from './drafts.js';
import { FIRST_DRAFT } from './starts.js';

async function stored(id: string): Promise<KeptDraft> {
  const written = async (): Promise<Draft> =>
    runJob('open', { from: await unwrap(api.GET('/v1/decks/{id}/file', { params: { path: { id } } })) });
  return { ...(id === NEW ? FIRST_DRAFT : await written()), isChanged: false };
}

/** A deck as this browser last had it or, failing that, as the server has it. */
export function DeckPage({ id }: { id: string }): ReactNode {
  const kept = useStore(drafts)[id];
  const fetched = useFetched(kept ? null : ['deck-text', id], () => stored(id), ONCE);
  return (
    <Loaded from={{ ...fetched, data: kept ?? fetched.data }}>
      {(draft) => <Bench id={id} draft={draft} />}
    </Loaded>
  );
}
