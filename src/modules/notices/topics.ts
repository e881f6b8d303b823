import type { ChannelKind, ChannelRow } from './channel-rows.js';
import { type QueuedNotice, type Topic, TOPIC_NAMES, TOPICS } from './notice.js';

/** What a channel's owner has said of each topic. One that came later has its kind's default. */
export type TopicChoices = Partial<Record<Topic, boolean>>;

export function choicesOf(wanted: readonly Topic[] | null | undefined): TopicChoices | undefined {
  return wanted ? Object.fromEntries(TOPIC_NAMES.map((topic) => [topic, wanted.includes(topic)])) : undefined;
}

/** A person wants to hear of everything. A program is sent only what it has asked for. */
export function topicsOf({ kind, topics }: { kind: ChannelKind; topics: TopicChoices | null }): Topic[] {
  return TOPIC_NAMES.filter((topic) => topics?.[topic] ?? kind !== 'webhook');
}

export function wants(channel: ChannelRow, type: QueuedNotice): boolean {
  const types: string[] = [...channel.notices, ...topicsOf(channel).flatMap((topic) => TOPICS[topic])];
  return !channel.disabledReason && types.includes(type);
}
