import { type Message, say, sentences } from '../../../domain/messages/message.js';
import type { ChannelKind } from '../channel-rows.js';
import type { PostAnswer } from './post.js';

/** An answer that no repeat would change. `gone` is true of every later notice too. */
export interface Refusal {
  readonly verdict: 'failed' | 'gone' | 'ended';
  readonly advice: Message;
}

const SERVICES = { discord: 'Discord', slack: 'Slack' };

/** Discord's codes for a malformed message and for its moderation, and Slack's words for a malformed one. */
const ABOUT_ONE_MESSAGE = /"code"\s*:\s*(50035|20000[01]|240000)\b|^(invalid_(payload|blocks\w*)|no_text)/;
const NEEDS_THREAD = /"code"\s*:\s*220001\b/;

export function refusalIn(kind: ChannelKind, { status, body }: PostAnswer): Refusal | undefined {
  const gone = (advice: Message): Refusal => ({ verdict: 'gone', advice });
  // RFC 8030: the browser has given up its subscription, or the service has let it expire.
  if (kind === 'push' && (status === 404 || status === 410))
    return { verdict: 'ended', advice: say('delivery.unsubscribed') };
  if (kind === 'push' && (status === 401 || status === 403)) return gone(say('delivery.resubscribe'));
  if (kind !== 'discord' && kind !== 'slack') {
    return status === 410 ? gone(say('delivery.stop')) : undefined;
  }
  const service = SERVICES[kind];
  if (status === 400 && ABOUT_ONE_MESSAGE.test(body)) {
    return { verdict: 'failed', advice: say('delivery.notShown', { service }) };
  }
  if (NEEDS_THREAD.test(body)) {
    return gone(say('delivery.forum'));
  }
  const renew = say('delivery.renew', { service });
  if (status === 400) return gone(sentences(say('delivery.wrongUrl'), renew));
  if (status === 401 || status === 403) return gone(sentences(say('delivery.revoked'), renew));
  if (status === 404 || status === 410) return gone(sentences(say('delivery.gone'), renew));
  return undefined;
}
