/** Browsers keep service workers from plain HTTP, and some from private windows. */
export const hasServiceWorkers = 'serviceWorker' in navigator;

export async function activeWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register('/service-worker.js');
  return navigator.serviceWorker.ready;
}
