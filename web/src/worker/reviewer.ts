import type { Speech } from '../../../src/domain/messages/speech.js';
import { portablePrimitives } from '../../../src/domain/record/portable-primitives.js';
import { recordedNames } from '../../../src/domain/record/replay.js';
import { prove } from '../../../src/domain/record/verify.js';
import { moveIn } from '../../../src/domain/strategy/decisions.js';
import { type Review, Reviewer, withNames } from '../../../src/domain/strategy/review.js';
import type { Jobs } from './jobs.js';
import { recordIn } from './record-file.js';

/** Its chance is seeded by the game's id, so it is the review that a server would give. */
export async function review(
  { file }: Jobs['review']['input'],
  speech: Speech,
): Promise<Review<string> & { status: 'ready' }> {
  const record = await recordIn(file);
  const { state, events } = prove(record, portablePrimitives);
  const reviewer = new Reviewer(state.id, events.filter((event) => moveIn(event)).length);
  for (const event of events) reviewer.add(event);
  return { status: 'ready', ...withNames(reviewer.review, recordedNames(state, record.players, speech)) };
}
