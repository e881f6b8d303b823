import { z } from 'zod';
import { seenEventSchema } from '../../domain/match/event-schema.js';
import { cardSchema, moveMembers } from '../../domain/match/game-shapes.js';
import { taggedUnion } from '../../domain/match/schema-unions.js';
import { decisionNumberSchema } from '../../domain/match/view-schema.js';
import { say } from '../../domain/messages/message.js';
import { type ShownMessage, shownMessageSchema } from '../../domain/messages/shown-message.js';
import type { Move } from '../../domain/rules/ruleset.js';
import { BooleanField, field, IntegerField, rule } from '../../infra/http/fields.js';
import { pageSchema } from '../../infra/http/page.js';
import { WaitField } from '../../infra/http/wait-field.js';
import { InviteField } from './lobby.dto.js';

export const MAX_SEQ = 1_000_000_000;
const MAX_EVENTS_IN_PAGE = 1000;
const AS_PATTERN = /^(\d|all|spectator)$/;

export const MovementsField = BooleanField({
  description: 'Adds `movements` to each event: where cards went.',
  optional: true,
  inQuery: true,
});

export class InviteQuery {
  @InviteField
  invite?: string;
}

export const ViewerField = field(
  {
    description:
      'Once the game has ended: a seat’s number for its eyes, `all` for every card, or `spectator`.',
    optional: true,
  },
  { type: 'string', pattern: AS_PATTERN.source },
  rule(
    (field) => say('field.viewer', { field }),
    (value) => typeof value === 'string' && AS_PATTERN.test(value),
  ),
);

export class ViewerQuery extends InviteQuery {
  @ViewerField
  as?: string;
}

export class MomentQuery extends ViewerQuery {
  @IntegerField({
    description: 'The game as it was after this event.',
    min: 1,
    max: MAX_SEQ,
    optional: true,
    inQuery: true,
  })
  at?: number;
}

export type Moment = Pick<MomentQuery, keyof MomentQuery>;

export class ViewQuery extends MomentQuery {
  @IntegerField({
    description: 'With `wait`: the `version` that you have.',
    min: 0,
    max: MAX_SEQ,
    optional: true,
    inQuery: true,
  })
  newerThan?: number;

  @WaitField('the game’s version is higher than `newerThan`')
  wait = 0;
}

export class EventsQuery extends ViewerQuery {
  @IntegerField({
    description: 'Only events after this `seq`.',
    min: 0,
    max: MAX_SEQ,
    optional: true,
    inQuery: true,
  })
  after = 0;

  @IntegerField({
    description: `The most events in a page; ${MAX_EVENTS_IN_PAGE} if left out.`,
    min: 1,
    max: MAX_EVENTS_IN_PAGE,
    optional: true,
    inQuery: true,
  })
  limit = MAX_EVENTS_IN_PAGE;

  @MovementsField
  movements = false;
}

export type MoveRequest = Move & { n?: number; label?: string; message?: ShownMessage };

export const moveRequestFields = {
  n: decisionNumberSchema.optional().describe('The decision that this answers. With it, a retry is safe.'),
  label: z.string().optional().describe('Ignored.'),
  message: shownMessageSchema.optional(),
};

export const moveRequestSchema = taggedUnion<MoveRequest>(
  'Move',
  'type',
  moveMembers('Move', moveRequestFields, true),
  'A move: any item of `legalMoves`.',
);

export const eventPageSchema = pageSchema('EventPage', seenEventSchema, z.int());

export const cardListSchema = z.object({ items: z.array(cardSchema) }).meta({ id: 'CardList' });
