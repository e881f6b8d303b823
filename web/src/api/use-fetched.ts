import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr';
import { useStore } from '../platform/store.js';
import { ApiError } from './client.js';
import { session } from './session.js';

export type Fetched<Data> = SWRResponse<Data, Error>;

/** For what never changes. */
export const ONCE = { revalidateIfStale: false, revalidateOnFocus: false, revalidateOnReconnect: false };

const mayPass = (error: Error): boolean => !(error instanceof ApiError) || error.status >= 429;

/** Cached by key and by player. A null key fetches nothing. */
export function useFetched<Data>(
  key: readonly unknown[] | null,
  fetcher: () => Promise<Data>,
  options: SWRConfiguration<Data, Error> = {},
): Fetched<Data> {
  const playerId = useStore(session)?.id;
  return useSWR<Data, Error>(key && [playerId, ...key], fetcher, {
    shouldRetryOnError: mayPass,
    dedupingInterval: 0,
    ...options,
  });
}
