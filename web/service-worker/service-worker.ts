// It imports nothing, so that it is built into a classic script, which every browser can register.
const worker = self as unknown as ServiceWorkerGlobalScope;

interface Notice {
  readonly title: string;
  readonly body: string;
  readonly url: string;
  readonly tag: string;
  /** How many games wait for the player. */
  readonly waiting: number;
}

/** All that is ever stored is the page, which is the same for everyone. Its files are in the browser's own cache. */
const [CACHE, PAGE] = ['page', '/'];
const NO_PAGES = /^\/(v1|oauth|docs|assets|health|metrics|\.well-known)(\/|$)|\.\w+$/;

async function storePage(): Promise<void> {
  // A page that cannot be stored is only missed while the network is away.
  await caches
    .open(CACHE)
    .then((cache) => cache.add(PAGE))
    .catch(() => undefined);
}

async function openPage(event: FetchEvent): Promise<Response> {
  try {
    const response = await fetch(event.request);
    event.waitUntil(storePage());
    return response;
  } catch {
    return (await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true })) ?? Response.error();
  }
}

async function show({ title, body, url, tag, waiting }: Notice): Promise<void> {
  // Without `renotify`, a notice that replaces the last one of its game would come in silence.
  const options = { body, tag, renotify: Boolean(tag), icon: '/icons/192.png', data: url };
  await worker.registration.showNotification(title, options);
  if ('setAppBadge' in navigator) await navigator.setAppBadge(waiting).catch(() => undefined);
}

/** The player is signed in at this origin, whatever other name the server goes by. */
function ownAddress(url: unknown): string {
  const address = new URL(worker.origin);
  const given = typeof url === 'string' && URL.canParse(url, address) ? new URL(url, address) : address;
  return Object.assign(address, { pathname: given.pathname, search: given.search }).href;
}

async function goTo(address: string): Promise<void> {
  const windows = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const showing = windows.find(({ url }) => new URL(url).pathname === new URL(address).pathname);
  // A window that shows something else is left alone, since it may hold a move or a message half made.
  await (showing ? showing.focus() : worker.clients.openWindow(address));
}

worker.addEventListener('install', (event) => event.waitUntil(storePage().then(() => worker.skipWaiting())));

worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('fetch', (event) => {
  const { mode, method, url } = event.request;
  if (mode === 'navigate' && method === 'GET' && !NO_PAGES.test(new URL(url).pathname))
    event.respondWith(openPage(event));
});

worker.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(show(event.data.json() as Notice));
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(goTo(ownAddress(event.notification.data)));
});
