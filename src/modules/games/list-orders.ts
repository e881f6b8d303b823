import { isUUID } from 'class-validator';
import { say } from '../../domain/messages/message.js';
import { invalidRequest } from '../../infra/http/problem.js';

export const LIST_ORDERS = ['created', 'updated', 'deadline', 'played'] as const;
export type ListOrder = (typeof LIST_ORDERS)[number];

/** A game's place in a list. Games of one `time`, or of none, go by falling id, which is newest first. */
export interface Place {
  readonly time: Date | null;
  readonly id: string;
}

/** Some games of a list, which are fetched by themselves so that an index can find the first few. */
export interface Stretch {
  /** SQL for the time by which they go. */
  readonly time: string;
  readonly condition: string;
  readonly sorting: string;
}

export const SORTINGS: Record<ListOrder, string> = {
  created: 'game_id DESC',
  updated: 'time DESC, game_id DESC',
  played: 'time DESC, game_id DESC',
  deadline: 'time NULLS LAST, game_id DESC',
};

const NO_TIME = 'NULL::timestamptz';
const PLAYED_AT = "coalesce((summary ->> 'playedAt')::timestamptz, updated_at)";

export function cursorOf(order: ListOrder, { time, id }: Place): string {
  return order === 'created' ? id : `${order}_${time?.getTime() ?? ''}_${id}`;
}

export function placeOf(order: ListOrder, cursor: string): Place {
  const [, named = 'created', time, id] = /^(?:([a-z]+)_(\d{0,14})_)?(.*)$/.exec(cursor) ?? [];
  if (named === order && id && isUUID(id, 'loose') && (time || order === 'created' || order === 'deadline')) {
    return { time: time ? new Date(Number(time)) : null, id };
  }
  throw invalidRequest([{ pointer: '/after', detail: say('input.orderedCursor', { order }) }]);
}

/** `deadline` is SQL for a game's deadline in this list, and `bind` gives the placeholder of a value. */
export function stretchesOf(
  order: ListOrder,
  deadline: string,
  after: Place | undefined,
  bind: (value: unknown) => string,
): Stretch[] {
  const byId = (condition: string, from: Place | undefined): Stretch => ({
    time: NO_TIME,
    condition: from ? `${condition} AND game_id < ${bind(from.id)}::uuid` : condition,
    sorting: SORTINGS.created,
  });
  const byTime = (time: string, condition: string): Stretch => {
    if (!after) return { time, condition, sorting: SORTINGS[order] };
    const [from, id] = [`${bind(after.time)}::timestamptz`, `${bind(after.id)}::uuid`];
    const later = `(${time} > ${from} OR (${time} = ${from} AND game_id < ${id}))`;
    const follows = order === 'deadline' ? later : `(${time}, game_id) < (${from}, ${id})`;
    return { time, condition: `${condition} AND ${follows}`, sorting: SORTINGS[order] };
  };
  switch (order) {
    case 'created':
      return [byId('true', after)];
    case 'updated':
    case 'played':
      return [
        byTime(order === 'played' ? PLAYED_AT : 'updated_at', "status IN ('open', 'running')"),
        byTime('ended_at', 'ended_at IS NOT NULL'),
      ];
    case 'deadline':
      return [
        byTime(deadline, `status = 'running' AND ${deadline} IS NOT NULL`),
        byId(`${deadline} IS NULL`, after?.time ? undefined : after),
      ];
  }
}
