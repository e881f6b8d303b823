import { recordSchema } from '../../domain/record/format.js';
import { EnumField, IntegerField } from '../../infra/http/fields.js';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, pageSchema } from '../../infra/http/page.js';
import { WaitField } from '../../infra/http/wait-field.js';
import { CursorField } from '../games/feed/feed.dto.js';

const FORMATS = ['json', 'ndjson'] as const;
export type Format = (typeof FORMATS)[number];

export class RecordsQuery {
  @CursorField
  after?: string;

  @EnumField({
    description: 'A page of JSON, or a record on each line. It wins over the `Accept` header.',
    values: FORMATS,
    optional: true,
  })
  format?: Format;

  @IntegerField({
    description: `The most records. Left out, a page has ${DEFAULT_PAGE_SIZE}, and lines go on to the last.`,
    min: 1,
    max: MAX_PAGE_SIZE,
    optional: true,
    inQuery: true,
  })
  limit?: number;
}

export class FeedRecordsQuery extends RecordsQuery {
  @WaitField('a game follows `after`')
  wait = 0;
}

export const recordPageSchema = pageSchema('RecordPage', recordSchema);
