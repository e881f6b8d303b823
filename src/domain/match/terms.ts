import { z } from 'zod';
import { say } from '../messages/message.js';
import { asIssue } from '../rules/issue-text.js';

export const VISIBILITIES = ['unlisted', 'public', 'private'] as const;
export const STATUSES = ['open', 'running', 'finished', 'cancelled'] as const;
export const BOT_LEVELS = ['random', 'casual', 'strong'] as const;
export const PENALTIES = ['autoplay', 'forfeit'] as const;

export type Visibility = (typeof VISIBILITIES)[number];
export type Status = (typeof STATUSES)[number];
export type BotLevel = (typeof BOT_LEVELS)[number];
export type Penalty = (typeof PENALTIES)[number];

export const MAX_ENTROPY_CODE_POINTS = 128;
export const MAX_DEAL_CARDS = 200;
export const MAX_CLOCK_SECONDS = 8 * 7 * 24 * 60 * 60;

export const timeSchema = z.iso.datetime({ precision: 3 });
export const idSchema = z.guid();
export const hashSchema = z.string().regex(/^[0-9a-f]{64}$/);

export const versionsShape = {
  rulesVersion: z.int().min(1).describe('The version of the ruleset that the game is played by.'),
  matchVersion: z.int().min(1).describe('The version of the rules on seats, leaving and clocks.'),
};

export const statusSchema = z.enum(STATUSES).meta({ id: 'GameStatus' });

export const visibilitySchema = z.enum(VISIBILITIES).meta({
  id: 'Visibility',
  description:
    '`unlisted`: anyone with the id watches, and joining needs the invite. `public`: listed, and anyone ' +
    'joins. `private`: joining needs the invite, and only its players see it.',
});

export const botLevelSchema = z.enum(BOT_LEVELS).meta({ id: 'BotLevel' });

export const entropySchema = z
  .string()
  .refine((text) => Array.from(text).length <= MAX_ENTROPY_CODE_POINTS, asIssue(say('terms.entropy')))
  .describe('What this seat added to the chance of the game.');

export const clockSchema = z
  .strictObject({
    startSeconds: z.int().min(1).max(MAX_CLOCK_SECONDS).describe('What each bank holds at the start.'),
    incrementSeconds: z.int().min(0).max(MAX_CLOCK_SECONDS).describe('What each move adds.'),
    capSeconds: z.int().min(1).max(MAX_CLOCK_SECONDS).describe('The most that a bank can hold.'),
    onTimeout: z.enum(PENALTIES).describe('With `autoplay`, the third timeout in a row forfeits.'),
  })
  .meta({ id: 'Clock', description: 'A time bank for each seat, which runs while it is waited for.' });

export type ClockTerms = z.infer<typeof clockSchema>;

export const pairingSchema = z
  .strictObject({
    tournamentId: idSchema,
    organiserId: idSchema.describe('Who may watch the game, even if it is private.'),
    round: z.int().min(1),
    joinBy: timeSchema.describe('When the server seats whoever has not come.'),
    finishBy: timeSchema.nullable().describe('From when the server makes every move.'),
  })
  .meta({ id: 'Pairing', description: 'Makes a game one of a tournament. It has no host.' });

export type Pairing = z.infer<typeof pairingSchema>;

/** What a game is created with. It never changes, and is all that a record needs to stand alone. */
export interface Terms {
  readonly ruleset: string;
  readonly rulesVersion: number;
  readonly matchVersion: number;
  readonly seats: number;
  readonly visibility: Visibility;
  readonly options: object;
  readonly decks: readonly object[];
  readonly deal: readonly string[] | null;
  readonly clock: ClockTerms | null;
  /** Players for whom a seat is kept. */
  readonly reserved: readonly string[];
  readonly rematchOf: string | null;
  /** These three are absent unless they differ from a plain game's, and then need match version 2. */
  readonly rated?: boolean;
  readonly holidays?: boolean;
  /** Its `reserved` is in the order of the seats. */
  readonly pairing?: Pairing;
}
