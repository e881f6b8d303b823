import type { ChannelKind } from '../channel-rows.js';
import type { PostAnswer } from './post.js';

/** An answer that no repeat would change. `gone` is true of every later notice too. */
export interface Refusal {
  readonly verdict: 'failed' | 'gone';
  readonly advice: string;
}

const SERVICES = { discord: 'Discord', slack: 'Slack' };

/** Discord's codes for a malformed message and for its moderation, and Slack's words for a malformed one. */
const ABOUT_ONE_MESSAGE = /"code"\s*:\s*(50035|20000[01]|240000)\b|^(invalid_(payload|blocks\w*)|no_text)/;
const NEEDS_THREAD = /"code"\s*:\s*220001\b/;

export function refusalIn(kind: ChannelKind, { status, body }: PostAnswer): Refusal | undefined {
  const gone = (advice: string): Refusal => ({ verdict: 'gone', advice });
  if (kind !== 'discord' && kind !== 'slack') {
    return status === 410 ? gone('That means stop. Enable the channel again if it is to go on.') : undefined;
  }
  const service = SERVICES[kind];
  if (status === 400 && ABOUT_ONE_MESSAGE.test(body)) {
    return { verdict: 'failed', advice: `${service} would not show this message.` };
  }
  if (NEEDS_THREAD.test(body)) {
    return gone(
      'The webhook is a forum’s. Add it again, with ?thread_id= and the id of a post after its URL.',
    );
  }
  const renew = `Make a new webhook in ${service}, and add it here.`;
  if (status === 400) return gone(`The webhook’s URL is wrong, or its thread is closed. ${renew}`);
  if (status === 401 || status === 403)
    return gone(`The webhook is revoked, or may not post there. ${renew}`);
  if (status === 404 || status === 410) return gone(`The webhook or its channel is no more. ${renew}`);
  return undefined;
}
