import { z } from 'zod';
import { idSchema, timeSchema } from '../../domain/match/terms.js';
import { IntegerField, ShownTextField } from '../../infra/http/fields.js';
import { pageSchema, PageSizeQuery } from '../../infra/http/page.js';
import { WaitField } from '../../infra/http/wait-field.js';

export const MAX_MESSAGES_IN_GAME = 2000;
const MAX_MESSAGE_LENGTH = 500;

export function ChatCursorField(description: string): PropertyDecorator {
  return IntegerField({ description, min: 0, max: MAX_MESSAGES_IN_GAME, optional: true, inQuery: true });
}

export class SendMessage {
  @ShownTextField({
    description: 'Plain text. It may have several lines.',
    max: MAX_MESSAGE_LENGTH,
    multiline: true,
    example: 'Good luck!',
  })
  text!: string;
}

export class MessagesQuery extends PageSizeQuery {
  @ChatCursorField('Only messages after this `n`.')
  after = 0;

  @WaitField('a message follows `after`')
  wait = 0;
}

export const messageSchema = z
  .object({
    n: z.int().min(1).describe('Numbers a game’s messages, from 1. Those of erased players leave gaps.'),
    at: timeSchema,
    playerId: idSchema,
    name: z.string(),
    text: z.string(),
  })
  .meta({ id: 'ChatMessage', description: 'A line of table chat. It is no part of the record.' });

export const messagePageSchema = pageSchema('ChatPage', messageSchema, z.int());

export type ChatMessage = z.infer<typeof messageSchema>;
