import { z } from 'zod';

export interface ShownMessage {
  key: string;
  params: Record<string, string | number | boolean>;
  parts?: Record<string, ShownPart[]>;
}

export interface ShownPart {
  text: string;
  message?: ShownMessage;
}

const partSchema: z.ZodType<ShownPart> = z
  .object({
    text: z.string(),
    get message() {
      return shownMessageSchema.optional().describe('Left out for a name.');
    },
  })
  .meta({ id: 'MessagePart', description: 'A parameter, or one item of a list that is joined by "and".' });

export const shownMessageSchema: z.ZodType<ShownMessage> = z
  .object({
    key: z.string().describe('In the catalogues of `GET /v1/messages/{lang}`.'),
    params: z
      .record(z.string(), z.union([z.string(), z.number(), z.boolean()]).meta({ id: 'MessageParameter' }))
      .meta({
        id: 'MessageParameters',
        description: 'Ready for an ICU library, with words in the answer’s language.',
      }),
    parts: z
      .record(z.string(), z.array(partSchema))
      .meta({
        id: 'MessageParts',
        description: 'What those parameters are made of that are messages or lists.',
      })
      .optional(),
  })
  .meta({ id: 'Message', description: 'With `messages=true`: what the text beside it was rendered from.' });

/** To be spread into an object that has a text for people. */
export const messageField = { message: shownMessageSchema.optional() };
