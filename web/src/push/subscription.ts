import { api, ApiError, unwrap } from '../api/client.js';
import { session } from '../api/session.js';
import { Saved } from '../platform/saved.js';
import { t } from '../platform/words.js';
import { activeWorker } from './registration.js';

interface Subscribed {
  readonly playerId: string;
  readonly channelId: string;
  readonly endpoint: string;
}

/** Which of the player's channels is this browser's. */
export const subscribed = new Saved<Subscribed | null>('push', null);

async function browserSubscription(): Promise<PushSubscription | null> {
  return (await activeWorker()).pushManager.getSubscription();
}

async function forget(): Promise<void> {
  await (await browserSubscription())?.unsubscribe();
  subscribed.set(null);
}

export async function unsubscribe(): Promise<void> {
  const mine = subscribed.get();
  if (mine && mine.playerId === session.get()?.id) {
    const params = { path: { channelId: mine.channelId } };
    await unwrap(api.DELETE('/v1/me/channels/{channelId}', { params })).catch((error: unknown) => {
      if (!(error instanceof ApiError && error.status === 404)) throw error;
    });
  }
  await forget();
}

/** It begins afresh, since an old subscription may be for another key of the server's, or for another player. */
async function subscribeAnew(playerId: string): Promise<void> {
  const { pushKey } = await unwrap(api.GET('/v1/server'));
  await unsubscribe();
  const { pushManager } = await activeWorker();
  const made = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: pushKey })
    .catch(() => {
      throw new Error(t('web.push.noService'));
    });
  const { endpoint } = made;
  const { p256dh = '', auth = '' } = made.toJSON().keys ?? {};
  const body = { kind: 'push', subscription: { endpoint, keys: { p256dh, auth } } } as const;
  const channel = await unwrap(api.POST('/v1/me/channels', { body }));
  subscribed.set({ playerId, channelId: channel.id, endpoint });
}

/** Safari asks for permission only in direct answer to a press, so nothing may be awaited before this. */
export async function subscribe(playerId: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') throw new Error(t('web.push.notAllowed'));
  await subscribeAnew(playerId);
}

/**
 * Ends the subscription of a player who has gone or removed its channel, and renews one that the browser has
 * dropped. The service worker cannot, having no token.
 */
export async function mendSubscription(): Promise<void> {
  const mine = subscribed.get();
  if (!mine) return;
  if (mine.playerId !== session.get()?.id || Notification.permission !== 'granted') return unsubscribe();
  if ((await browserSubscription())?.endpoint !== mine.endpoint) return subscribeAnew(mine.playerId);
  const { items } = await unwrap(api.GET('/v1/me/channels'));
  if (subscribed.get() === mine && !items.some(({ id }) => id === mine.channelId)) await forget();
}
