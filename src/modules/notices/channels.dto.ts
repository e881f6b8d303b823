import { z } from 'zod';
import { idSchema, timeSchema } from '../../domain/match/terms.js';
import { say } from '../../domain/messages/message.js';
import { messageField } from '../../domain/messages/shown-message.js';
import { BooleanField, EnumField, field, IntegerField, NestedField, rule } from '../../infra/http/fields.js';
import { PageQuery, pageSchema } from '../../infra/http/page.js';
import {
  CHANNEL_KINDS,
  type ChannelKind,
  DISABLED_REASONS,
  URL_KINDS,
  type UrlKind,
} from './channel-rows.js';
import { GAME_NOTICES, type GameNotice, noticeTypeSchema, type Topic, TOPIC_NAMES } from './notice.js';
import { PushSubscription } from './push.dto.js';
import { UrlField } from './url-field.js';

const QUIET = 'A turn is told no sooner than this after the player’s own last move in that game.';

function ChoicesField(description: string, values: readonly string[]): PropertyDecorator {
  const isList = (value: unknown): boolean =>
    Array.isArray(value) &&
    new Set(value).size === value.length &&
    value.every((each: string) => values.includes(each));
  return field(
    { description, optional: true },
    { type: 'array', items: { type: 'string', enum: [...values] }, uniqueItems: true },
    rule((field) => say('field.notices', { field, values: values.join(', ') }), isList),
  );
}

class ChannelChoices {
  @ChoicesField('Which notices it gets. A new channel gets all.', GAME_NOTICES)
  notices?: GameNotice[] | null;

  @ChoicesField(
    'Which further kinds of notice it gets. A `webhook` begins with none, and the other kinds with all.',
    TOPIC_NAMES,
  )
  topics?: Topic[] | null;

  @IntegerField({
    description: `${QUIET} A new \`webhook\` has 60, the other kinds 300.`,
    min: 0,
    max: 86_400,
    optional: true,
  })
  quietSeconds?: number | null;
}

export class CreateChannel extends ChannelChoices {
  @EnumField({ description: '`email` goes to your confirmed address.', values: CHANNEL_KINDS })
  kind!: ChannelKind;

  @UrlField('Where to post. Every kind but `email` and `push` needs it.', true)
  url?: string | null;

  @NestedField({
    description: 'For `push`: a browser’s subscription to the server’s `pushKey`.',
    dto: PushSubscription,
    optional: true,
  })
  subscription?: PushSubscription | null;
}

export class SetGameChannel extends ChannelChoices {
  @EnumField({ description: 'The format that the receiver takes.', values: URL_KINDS })
  kind!: UrlKind;

  @UrlField('Where to post.')
  url!: string;
}

export class SetAppWebhook extends ChannelChoices {
  @UrlField('Where to post.')
  url!: string;
}

export class ChangeChannel extends ChannelChoices {
  @BooleanField({ description: 'Whether notices are sent.', optional: true })
  enabled?: boolean | null;
}

export class DeliveriesQuery extends PageQuery {
  @BooleanField({ description: 'Also those of the notices that come by topic. A channel whose `topics` were ever set lists them anyway.', optional: true, inQuery: true })
  topics?: boolean;
}

export const channelSchema = z
  .object({
    id: idSchema,
    kind: z.enum(CHANNEL_KINDS),
    url: z.string().nullable(),
    gameId: idSchema.nullable().describe('The game, if it is a group’s channel.'),
    clientId: idSchema.nullable().describe('The app that made it, or whose webhook it is.'),
    notices: z.array(noticeTypeSchema),
    topics: z.array(z.enum(TOPIC_NAMES)),
    quietSeconds: z.int().describe(QUIET),
    enabled: z.boolean(),
    disabledReason: z
      .enum(DISABLED_REASONS)
      .nullable()
      .describe('`gone`: the receiver refused for good, or took nothing for three days.'),
    disabledAdvice: z.string().nullable().describe('With `gone`: what happened, and what to do about it.'),
    ...messageField,
    createdAt: timeSchema,
  })
  .meta({ id: 'Channel' });

export const newChannelSchema = z
  .object({
    ...channelSchema.shape,
    secret: z.string().nullable().describe('Verifies the notices of a `webhook`. It is shown this once.'),
  })
  .meta({ id: 'NewChannel' });

export const deliverySchema = z
  .object({
    id: idSchema.describe('A webhook’s `webhook-id`.'),
    type: noticeTypeSchema,
    gameId: idSchema.nullable(),
    status: z
      .enum(['pending', 'delivered', 'failed', 'dropped'])
      .describe('`dropped`: it was no longer true, or wanted, by the next attempt.'),
    attempts: z.int(),
    outcome: z.string().nullable().describe('What came of the last attempt.'),
    ...messageField,
    createdAt: timeSchema,
    attemptedAt: timeSchema.nullable(),
    nextAttemptAt: timeSchema.nullable(),
  })
  .meta({ id: 'Delivery' });

export const channelPageSchema = pageSchema('ChannelPage', channelSchema);
export const deliveryPageSchema = pageSchema('DeliveryPage', deliverySchema);

export type Channel = z.infer<typeof channelSchema>;
export type NewChannel = z.infer<typeof newChannelSchema>;
export type Delivery = z.infer<typeof deliverySchema>;
