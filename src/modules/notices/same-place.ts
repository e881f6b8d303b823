import type { ChannelRow } from './channel-rows.js';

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
    channel.groupGame === null &&
    (other.groupGame !== null || (other.playerId === channel.playerId && other.id < channel.id));
  const kept = [...plans].map(([channel, planned]): [Channel, Planned[]] => {
    const place = placeOf(channel);
    const told = [...plans].flatMap(([other, its]) =>
      place && placeOf(other) === place && outranks(other, channel) ? its : [],
    );
    const topicOf = ({ key }: Planned): string | undefined => key.split(' ')[0];
    return [channel, planned.filter((notice) => !told.some((other) => topicOf(other) === topicOf(notice)))];
  });
  return new Map(kept);
}
