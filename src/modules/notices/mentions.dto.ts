import { z } from 'zod';
import { say } from '../../domain/messages/message.js';
import { field, fromText, rule } from '../../infra/http/fields.js';

function ChatIdField(description: string, pattern: RegExp, example: string): PropertyDecorator {
  return field(
    { description, example, optional: true },
    { type: 'string', pattern: pattern.source, nullable: true },
    fromText((text) => text.trim() || null),
    rule(
      (field) => say('field.chatId', { field, example }),
      (value) => typeof value === 'string' && pattern.test(value),
    ),
  );
}

export class SetMentions {
  @ChatIdField('From “Copy User ID” in Discord.', /^[0-9]{15,20}$/, '123456789012345678')
  discordId?: string | null;

  @ChatIdField('From “Copy member ID” in Slack.', /^[UW][A-Z0-9]{6,20}$/, 'U0123ABCDEF')
  slackId?: string | null;
}

export const mentionsSchema = z
  .object({ discordId: z.string().nullable(), slackId: z.string().nullable() })
  .meta({ id: 'Mentions', description: 'The ids by which notices in chat mention a player.' });

export type Mentions = z.infer<typeof mentionsSchema>;
