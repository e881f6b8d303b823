import { useEffect } from 'react';
import { api, unwrap } from '../api/client.js';
import { changeSession, session } from '../api/session.js';
import type { Schemas } from '../api/types.js';
import { type Fetched, LOOK_AGAIN_MS, useFetched } from '../api/use-fetched.js';
import { useStore } from '../platform/store.js';

/** The account as the server has it. The name in the session only fills the time until this has come. */
export function useMe(): Fetched<Schemas['Player']> {
  const isSignedIn = useStore(session) !== null;
  const me = useFetched(isSignedIn ? ['me'] : null, () => unwrap(api.GET('/v1/me')));
  const name = me.data?.name;
  useEffect(() => {
    if (name !== undefined && name !== session.get()?.name) changeSession({ name });
  }, [name]);
  return me;
}

export function useTokens(isWanted = true, refreshInterval = LOOK_AGAIN_MS): Fetched<Schemas['TokenPage']> {
  return useFetched(
    isWanted ? ['tokens'] : null,
    () => unwrap(api.GET('/v1/me/tokens', { params: { query: { messages: true } } })),
    { refreshInterval },
  );
}

export function otherDevices(tokens: Schemas['TokenPage'] | undefined): Schemas['Token'][] {
  return tokens?.items.filter(({ scope, current }) => scope === 'account' && !current) ?? [];
}
