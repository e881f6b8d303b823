import { z } from 'zod';
import { idSchema } from '../match/terms.js';
import { type Message, say } from '../messages/message.js';
import { messageField, shownMessageSchema } from '../messages/shown-message.js';
import { SpokenError } from '../messages/spoken-error.js';

export const checkNameSchema = z
  .enum([
    'commitment',
    'chain',
    'rules',
    'ending',
    'receipt',
    'kept-key',
    'kept-commitment',
    'kept-entropy',
    'kept-receipt',
  ])
  .meta({ id: 'AuditCheckName', description: 'A `kept-` check is made only if the thing is given.' });

const checkSchema = z
  .object({
    name: checkNameSchema,
    outcome: z.enum(['passed', 'failed', 'skipped']).describe('Checking stops at the first failure.'),
    text: z.string().describe('What was found, in plain words.'),
    ...messageField,
  })
  .meta({ id: 'AuditCheck' });

const failureSchema = z
  .object({
    seq: z.int().describe('The first event that is wrong or missing.'),
    reason: z.string(),
    ...messageField,
  })
  .meta({ id: 'AuditFailure' });

export const reportSchema = z
  .object({
    valid: z.boolean(),
    gameId: idSchema,
    arranged: z.boolean().describe('The host chose cards of the deal.'),
    checks: z.array(checkSchema),
    failure: failureSchema.nullable(),
    unproven: z.array(z.string()).describe('What a valid record does not prove, in plain words.'),
    unprovenMessages: z
      .array(shownMessageSchema)
      .optional()
      .describe('With `messages=true`: the message of each text in `unproven`.'),
  })
  .meta({ id: 'AuditReport' });

export type Report = z.infer<typeof reportSchema>;
export type Check = z.infer<typeof checkSchema>;
export type CheckName = Check['name'];

/** A check in no language yet. */
export interface Finding extends Pick<Check, 'name' | 'outcome'> {
  readonly text: Message;
}

/** Thrown by a check that fails. The text is the reason. */
export class Flaw extends SpokenError {
  constructor(
    readonly check: CheckName,
    readonly seq: number,
    reason: Message,
  ) {
    super(reason);
  }

  get withEvent(): Message {
    return say('flaw.at', { seq: this.seq, reason: this.text });
  }
}
