import type { Answer } from '../http/operation.js';
import { viewSchema } from '../match/view-schema.js';

export function viewAnswer(status: 200 | 201 = 200): Answer {
  return { status, description: 'The caller’s view of the game.', schema: viewSchema };
}

/** What any command of a seated player can be refused with. */
export const SEAT_PROBLEMS = ['game-not-found', 'not-seated', 'game-over'] as const;
