import { PENALTIES, type Penalty } from '../../domain/match/terms.js';
import { MAX_SEATS } from '../../domain/rules/schema.js';
import { EnumField, IntegerField } from '../../infra/http/fields.js';

export class Nudge {
  @IntegerField({ description: 'The silent seat.', min: 0, max: MAX_SEATS - 1, example: 1 })
  seat!: number;

  @EnumField({
    description: '`autoplay` has the server make its open decision; `forfeit` takes it out of the game.',
    values: PENALTIES,
  })
  penalty!: Penalty;
}
