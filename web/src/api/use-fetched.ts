import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { useStore } from '../platform/store.js';
import { cache } from './cache.js';
import { ApiError } from './client.js';
import { session } from './session.js';

export interface Fetched<Data> {
  readonly data: Data | undefined;
  readonly error: Error | undefined;
  /** Takes the data that a request was answered with or, without any, fetches it again. */
  readonly mutate: (data?: Data) => Promise<unknown>;
}

interface FetchOptions<Data> {
  readonly neverChanges?: boolean;
  /** In ms, or 0 for never. */
  readonly refreshInterval?: number | ((latest: Data | undefined) => number);
  /** Shows the last key's data until this one's has come. */
  readonly keepPreviousData?: boolean;
}

/** For what never changes. */
export const ONCE = { neverChanges: true };

/** The socket does not tell of all that another device can change. */
export const LOOK_AGAIN_MS = 20_000;
const AFTER_FAILURE_MS = 5000;

const mayPass = (error: Error): boolean => !(error instanceof ApiError) || error.status >= 429;

/**
 * Cached by key and by player, and fetched again after each action, on coming back to the page and after a
 * lost connection. A null key fetches nothing.
 */
export function useFetched<Data>(
  key: readonly unknown[] | null,
  fetcher: () => Promise<Data>,
  options: FetchOptions<Data> = {},
): Fetched<Data> {
  const { neverChanges = false, refreshInterval = neverChanges ? 0 : LOOK_AGAIN_MS } = options;
  const playerId = useStore(session)?.id;
  const queryKey = [playerId, ...(key ?? [])];
  const { data, error, refetch } = useQuery<Data>(
    {
      queryKey,
      queryFn: key ? fetcher : skipToken,
      staleTime: neverChanges ? 'static' : 0,
      refetchInterval: ({ state }) => {
        if (state.error) return mayPass(state.error) && AFTER_FAILURE_MS;
        return typeof refreshInterval === 'number' ? refreshInterval : refreshInterval(state.data);
      },
      placeholderData: options.keepPreviousData ? keepPreviousData : undefined,
    },
    cache,
  );
  const mutate = async (given?: Data): Promise<unknown> => {
    if (given === undefined) return refetch();
    // An answer that is still on its way is older than this.
    await cache.cancelQueries({ queryKey, exact: true });
    return cache.setQueryData<Data>(queryKey, given);
  };
  return { data, error: error ?? undefined, mutate };
}
