import { useMutation, useMutationState } from '@tanstack/react-query';
import { cache, ownKey } from '../api/cache.js';
import { api, randomHex, unwrap } from '../api/client.js';
import { UNTIL_REACHED } from '../api/connection.js';
import { useDraft } from '../api/drafts.js';

interface Letter {
  readonly key: string;
  readonly text: string;
}

export interface Outbox {
  readonly draft: string;
  readonly type: (text: string) => void;
  readonly send: () => void;
  readonly pending: readonly Letter[];
  readonly error: Error | undefined;
}

/** The field is free again at once. Messages go out in order, and one that is refused comes back into it. */
export function useOutbox(id: string): Outbox {
  const [draft = '', revise] = useDraft(`chat ${id}`);
  const mutationKey = ownKey('chat', id);
  const { mutate } = useMutation(
    {
      mutationKey,
      scope: { id: `chat ${id}` },
      mutationFn: ({ key, text }: Letter) => {
        const params = { path: { id }, header: { 'Idempotency-Key': key } };
        return unwrap(api.POST('/v1/games/{id}/messages', { params, body: { text } }));
      },
      onError: (_error, { text }) => revise((typed) => (typed ? `${text} ${typed}` : text)),
      ...UNTIL_REACHED,
    },
    cache,
  );
  const letters = useMutationState({ filters: { mutationKey } }, cache);
  const send = (): void => {
    if (draft.trim()) mutate({ key: randomHex(), text: draft.trim() });
    revise(() => undefined);
  };
  return {
    draft,
    type: (text) => revise(() => text || undefined),
    send,
    pending: letters.filter(({ status }) => status === 'pending').map(({ variables }) => variables as Letter),
    error: letters.findLast(({ status }) => status !== 'pending')?.error ?? undefined,
  };
}
