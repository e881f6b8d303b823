import { useLocationProperty } from 'wouter/use-browser-location';

/** A link's code is in its fragment, which reaches no server's log. */
export function useLinkCode(): string {
  return useLocationProperty(() => location.hash.slice(1));
}
