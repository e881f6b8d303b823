import { z } from 'zod';
import { IdField } from '../../../infra/http/fields.js';
import { PageSizeQuery, pageSchema } from '../../../infra/http/page.js';
import { WaitField } from '../../../infra/http/wait-field.js';
import { gameSummarySchema } from '../lobby.dto.js';

export const CursorField = IdField({
  description:
    'The `cursor` or the id of the last game that you have. Left out, the list begins with its first.',
  optional: true,
});

export class FeedQuery extends PageSizeQuery {
  @CursorField
  after?: string;

  @WaitField('a game follows `after`')
  wait = 0;
}

const feedGameSchema = gameSummarySchema
  .extend({
    cursor: z.string().describe('Pass it as `after`, at any later time, for the games that follow.'),
  })
  .meta({ id: 'FeedGame', description: 'A public game that has ended.' });

export const feedPageSchema = pageSchema('FeedPage', feedGameSchema);

export type FeedGame = z.infer<typeof feedGameSchema>;
