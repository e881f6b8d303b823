import { DAY_MS, SECOND_MS } from '../../../domain/time.js';
import type { KeyPair } from '../../../infra/push/push-keys.js';
import type { ChannelRow } from '../channel-rows.js';
import type { Notice } from '../notice.js';
import type { Post } from './post.js';
import { fitted, storyOf } from './story.js';

/** Together they stay within the 4,096 bytes that a push service must take, in any script. */
const ROOM = { title: 200, body: 600 };
const KEEP_SECONDS = (3 * DAY_MS) / SECOND_MS;

/** Push services want somebody to complain to, by https or mailto. */
function subjectOf(url: string): string {
  const { protocol, origin, hostname } = new URL(url);
  return protocol === 'https:'
    ? origin
    : `mailto:operator@${/^[\w.-]+\.[a-z]+$/.test(hostname) ? hostname : 'makimono.invalid'}`;
}

/** Encrypted for the browser (RFC 8291) and signed by the server (RFC 8292). `waiting` is for the app's badge. */
export async function pushPost(
  { url: endpoint, pushKeys }: ChannelRow,
  notice: Notice,
  waiting: number,
  pair: KeyPair,
): Promise<Post> {
  if (!endpoint || !pushKeys) throw new Error('A push channel has no subscription.');
  const { title, url, game } = notice.data;
  const asItIs = (text: string): string => text;
  const tag = game?.id ?? notice.type;
  const message = {
    title: fitted(title, asItIs, ROOM.title),
    body: storyOf(notice, asItIs, ROOM.body),
    url,
    tag,
    waiting,
  };
  // Few servers ever push, and the library is slow to load.
  const { generateRequestDetails } = await import('web-push');
  const { headers, body } = generateRequestDetails({ endpoint, keys: pushKeys }, JSON.stringify(message), {
    vapidDetails: { subject: subjectOf(url), ...pair },
    TTL: KEEP_SECONDS,
    // A phone that was off is given only the last notice of each game.
    topic: game?.id.replaceAll('-', ''),
  });
  const named = Object.entries(headers).map(([name, value]): [string, string] => [name.toLowerCase(), value]);
  return { url: new URL(endpoint), body, headers: Object.fromEntries(named) };
}
