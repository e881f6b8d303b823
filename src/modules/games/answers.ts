import { viewSchema } from '../../domain/match/view-schema.js';
import type { Answer } from '../../infra/http/operation.js';

export function viewAnswer(status: 200 | 201 = 200): Answer {
  return { status, description: 'The caller’s view of the game.', schema: viewSchema };
}

export const MOVED: Answer = {
  status: 204,
  description: 'Only with `Prefer: return=minimal`: the move is committed.',
  headers: {
    'Game-Version': { description: 'The game’s `version` after the move.', schema: { type: 'integer' } },
    'Preference-Applied': { description: '`return=minimal`.', schema: { type: 'string' } },
  },
};

/** What any command of a seated player can be refused with. */
export const SEAT_PROBLEMS = ['game-not-found', 'not-seated', 'game-over'] as const;
