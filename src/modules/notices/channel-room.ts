import { say } from '../../domain/messages/message.js';
import { Problem } from '../../infra/http/problem.js';
import type { LockedPlayer } from '../players/player-lock.js';
import type { ChannelKind, ChannelRow } from './channel-rows.js';

const MAX_URL_CHANNELS = 5;
const MAX_PUSH_CHANNELS = 10;
/** Counted apart, so that no app takes the player's room. */
const MAX_CHANNELS_OF_CONSENT = 2;

export function requireAppRoom(held: readonly ChannelRow[]): void {
  if (held.length < MAX_CHANNELS_OF_CONSENT) return;
  throw new Problem('too-many-channels', say('limit.channelsOfApp', { max: MAX_CHANNELS_OF_CONSENT }));
}

export function requireRoom(kind: ChannelKind, held: readonly ChannelRow[], { email }: LockedPlayer): void {
  const count = (of: ChannelKind): number => held.filter((channel) => channel.kind === of).length;
  if (kind === 'email') {
    if (!email) throw new Problem('address-not-confirmed', say('channel.noAddress'));
    if (count(kind) > 0) throw new Problem('too-many-channels', say('limit.mailChannel'));
  } else if (kind === 'push') {
    if (count(kind) >= MAX_PUSH_CHANNELS)
      throw new Problem('too-many-channels', say('limit.pushChannels', { max: MAX_PUSH_CHANNELS }));
  } else if (held.length - count('email') - count('push') >= MAX_URL_CHANNELS) {
    throw new Problem('too-many-channels', say('limit.channels', { max: MAX_URL_CHANNELS }));
  }
}
