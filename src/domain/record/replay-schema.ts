import { z } from 'zod';
import { seenEventSchema } from '../match/event-schema.js';
import { cancellationSchema } from '../match/events.js';
import { cardSchema, optionsSchema, tableSchema } from '../match/game-shapes.js';
import { resultSchema } from '../match/result.js';
import { idSchema, statusSchema, versionsShape } from '../match/terms.js';
import { occupantSchema } from '../match/view-schema.js';
import { messageField } from '../messages/shown-message.js';
import { seatSchema } from '../rules/schema.js';

export const MAX_FRAMES = 2000;

const promptSchema = z
  .object({
    seat: seatSchema,
    text: z.string(),
    ...messageField,
    card: z.string().nullable().describe('The card that asks.'),
  })
  .meta({ id: 'FramePrompt' });

const frameSchema = z
  .object({
    seq: z.int().min(1),
    event: seenEventSchema,
    text: z.string().describe('The event, in a sentence.'),
    waitingFor: z.array(seatSchema).describe('Empty in the middle of a command.'),
    prompts: z.array(promptSchema).describe('What the viewer is asked; with `as=all`, every waiting seat.'),
    left: z.array(seatSchema).readonly().describe('The seats that have resigned or forfeited so far.'),
    table: tableSchema.nullable().describe('After the event. Null before the start.'),
  })
  .meta({ id: 'Frame' });

export const replaySchema = z
  .object({
    id: idSchema,
    ruleset: z.string(),
    ...versionsShape,
    status: statusSchema,
    version: z.int().describe('The `seq` of the last event: the number of frames in all pages.'),
    as: z.string().describe('Whose eyes: a seat’s number, `all` or `spectator`.'),
    you: seatSchema.nullable().describe('The seat in `as`, if it is one.'),
    arranged: z.boolean(),
    options: optionsSchema,
    seats: z.array(occupantSchema).describe('As they were at the end.'),
    cards: z.array(cardSchema),
    result: resultSchema.nullable(),
    cancellation: cancellationSchema.nullable(),
    frames: z.array(frameSchema).describe(`One for each event, and at most ${MAX_FRAMES} in a page.`),
    next: z.int().nullable().describe('Pass it as `after` for the next page; null on the last.'),
  })
  .meta({ id: 'Replay', description: 'An ended game, event by event. Showing it takes no rules.' });

export type Replay = z.infer<typeof replaySchema>;
export type Frame = z.infer<typeof frameSchema>;
