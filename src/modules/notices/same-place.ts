import { SetsByKey } from '../../infra/platform/sets-by-key.js';
import { type ChannelRow, isGroups } from './channel-rows.js';

/** The room that a chat service's webhook posts to, however its URL is written. Null for other kinds. */
export function placeOf({ kind, url }: Pick<ChannelRow, 'kind' | 'url'>): string | null {
  if (!url || (kind !== 'discord' && kind !== 'slack')) return null;
  const { host, pathname, searchParams } = new URL(url);
  const service = host.replace(/^(?:\w+\.)?discord(?:app)?\.com$/, 'discord.com');
  const path = pathname.replace(/^\/api\/v\d+\//, '/api/').replace(/\/$/, '');
  return `${kind} ${service}${path} ${searchParams.get('thread_id') ?? ''}`;
}

/** Leaves out what a room would hear twice: from a player's channel and the group's, or from two of one player's. */
export function withoutEchoes<Channel extends ChannelRow, Planned extends { type: string; key: string }>(
  plans: ReadonlyMap<Channel, readonly Planned[]>,
): Map<Channel, Planned[]> {
  const outranks = (other: Channel, channel: Channel): boolean =>
    !isGroups(channel) && (isGroups(other) || (other.playerId === channel.playerId && other.id < channel.id));
  const rooms = new SetsByKey<Channel>();
  for (const channel of plans.keys()) rooms.add(placeOf(channel) ?? channel.id, channel);
  const topicOf = ({ key }: Planned): string | undefined => key.split(' ')[0];
  const kept = [...plans].map(([channel, planned]): [Channel, Planned[]] => {
    const louder = [...(rooms.get(placeOf(channel) ?? '') ?? [])].filter((other) => outranks(other, channel));
    const told = new Set(louder.flatMap((other) => plans.get(other) ?? []).map(topicOf));
    return [channel, planned.filter((notice) => !told.has(topicOf(notice)))];
  });
  return new Map(kept);
}
