import { waitingGames } from '../api/turns.js';

/** Browsers keep service workers from plain HTTP, and some from private windows. */
export const hasServiceWorkers = 'serviceWorker' in navigator;

export async function activeWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register('/service-worker.js');
  return navigator.serviceWorker.ready;
}

function showBadge(): void {
  // A browser may refuse a badge to an app that is not installed.
  navigator.setAppBadge(waitingGames.get().length).catch(() => undefined);
}

/** The page works without any of this, so nothing is said of a failure. */
export function actAsApp(): void {
  if (hasServiceWorkers) activeWorker().catch(() => undefined);
  // The saved count can be older than a push's, so the badge waits for news.
  if ('setAppBadge' in navigator) waitingGames.subscribe(showBadge);
}
