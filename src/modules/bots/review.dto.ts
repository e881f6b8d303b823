import { z } from 'zod';
import { bareMoveSchema } from '../../domain/match/game-shapes.js';
import { messageField } from '../../domain/messages/shown-message.js';
import { seatSchema } from '../../domain/rules/schema.js';

const appraisedMove = z.object({
  move: bareMoveSchema,
  label: z.string().describe('The words that were on its button.'),
  ...messageField,
  chance: z.number().min(0).max(1).describe('The seat’s winning chances after it, from what the seat knew.'),
});

const reviewedDecision = z
  .object({
    seq: z.int().min(1).describe('The move’s first event. The seat saw the game as it was one event before.'),
    seat: seatSchema,
    ...appraisedMove.shape,
    preferred: appraisedMove.meta({
      id: 'PreferredMove',
      description: 'What the strong bot prefers: the move that was made, if it finds none better.',
    }),
    cost: z.number().min(0).max(1).describe('The winning chances that the move gave away.'),
  })
  .meta({ id: 'ReviewedDecision' });

export const reviewSchema = z
  .object({
    status: z.enum(['pending', 'ready']).describe('While it is `pending`, the lists are empty.'),
    decisions: z
      .array(reviewedDecision)
      .describe('Every move that a seat was asked for, oldest first: at most the last 1,000.'),
    costliest: z
      .array(z.int().min(1))
      .describe('The `seq` of the moves that cost most, dearest first: up to three a seat, of 0.05 or more.'),
  })
  .meta({
    id: 'Review',
    description: 'An ended game, as the strong bot judges it. The figures are estimates.',
  });

export type ReviewAnswer = z.infer<typeof reviewSchema>;
