/**
 * Runs in the page. A real subscription would be made with the browser's own push service, on another host, and a
 * headless browser has nobody to ask for permission. The state is in local storage, where a test can change it.
 */
export function standInForPush({ offered, answer }: { offered: PushSubscriptionJSON[]; answer: string }) {
  const held = () => {
    const json = offered[Number(localStorage.held)];
    const unsubscribe = async () => delete localStorage.held;
    return (json ? { endpoint: json.endpoint, toJSON: () => json, unsubscribe } : null) as PushSubscription;
  };
  Object.defineProperty(Notification, 'permission', { get: () => localStorage.permission ?? 'default' });
  Notification.requestPermission = async () => (localStorage.permission = answer) as NotificationPermission;
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async (options) => {
    localStorage.serverKey = options?.applicationServerKey;
    localStorage.held = localStorage.last = Number(localStorage.last ?? -1) + 1;
    return held() ?? Promise.reject(new DOMException('Registration failed', 'AbortError'));
  };
  navigator.setAppBadge = async (count) => void (localStorage.badge = count);
}

/** For the service worker. It notes in `did` what would have been shown or opened. */
export const WORKER_STAND_IN = `
  self.did = [];
  const note = (name) => async (...given) => void did.push([name, ...given]);
  registration.showNotification = note('show');
  navigator.setAppBadge = note('badge');
  clients.openWindow = note('open');
  WindowClient.prototype.focus = function () { return note('focus')(new URL(this.url).pathname); };
  self.fire = (event) => new Promise((waitUntil) => dispatchEvent(Object.assign(event, { waitUntil })));
  self.press = (data) => fire(Object.assign(new Event('notificationclick'), { notification: { data, close() {} } }));
  undefined`;
