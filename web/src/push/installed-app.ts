import { session } from '../api/session.js';
import { waitingGames } from '../api/turns.js';
import { activeWorker, hasServiceWorkers } from './registration.js';
import { mendSubscription } from './subscription.js';

/** The page works without any of this, and tries again when it is next opened. */
const quietly = (work: Promise<unknown>): void => void work.catch(() => undefined);

export function actAsApp(): void {
  // The saved count can be older than a push's, so the badge waits for news.
  if ('setAppBadge' in navigator)
    waitingGames.subscribe(() => quietly(navigator.setAppBadge(waitingGames.get().length)));
  if (!hasServiceWorkers) return;
  quietly(activeWorker().then(mendSubscription));
  session.subscribe(() => quietly(mendSubscription()));
}
