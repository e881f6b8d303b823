import { z } from 'zod';
import { resultSchema } from '../../domain/match/result.js';
import { idSchema, statusSchema, timeSchema } from '../../domain/match/terms.js';
import { receiptSchema } from '../../domain/record/receipt.js';
import { TOURNAMENT_STATUSES } from '../../domain/tournament/events.js';
import { languageSchema } from '../players/players.dto.js';

export const GAME_NOTICES = [
  'game.started',
  'game.turn',
  'game.deadline',
  'game.ended',
  'game.rematch',
] as const;
/** Later kinds of notice are chosen by topic, so that a program which knows only the first five is sent no others. */
export const TOPICS = {
  standing: ['game.timeout', 'game.left', 'game.removed'],
  silence: ['game.nudge', 'game.expiry'],
  challenges: ['game.challenge', 'game.declined'],
  tournaments: ['tournament.pairing', 'tournament.round', 'tournament.out', 'tournament.ended'],
} as const;

export type Topic = keyof typeof TOPICS;
export const TOPIC_NAMES = Object.keys(TOPICS) as [Topic, ...Topic[]];
export const TEST_NOTICE = 'channel.test';

export const noticeTypeSchema = z
  .enum([...GAME_NOTICES, TEST_NOTICE, ...Object.values(TOPICS).flat()])
  .meta({ id: 'NoticeType' });

const noticeGameSchema = z.object({
  id: idSchema,
  ruleset: z.string(),
  status: statusSchema,
  version: z.int(),
  waitingFor: z.array(z.int()),
  result: resultSchema.nullable(),
});

const noticeTournamentSchema = z
  .object({ id: idSchema, name: z.string(), status: z.enum(TOURNAMENT_STATUSES), round: z.int() })
  .meta({ id: 'NoticeTournament' });

const addresseeSchema = z.object({
  seat: z.int().nullable(),
  playerId: idSchema,
  name: z.string(),
  deadline: timeSchema.nullable().describe('When the seat runs out of time or, if untimed, can be nudged.'),
});

export const noticeSchema = z
  .object({
    type: noticeTypeSchema,
    timestamp: timeSchema.describe('When the notice arose. The data are as of this attempt to send it.'),
    data: z.object({
      language: languageSchema.describe('Of the title and the events’ texts.'),
      title: z.string(),
      url: z.string().describe('The page of the game or the tournament.'),
      players: z.array(addresseeSchema).describe('Whom it is meant for.'),
      game: noticeGameSchema.nullable(),
      picture: z
        .string()
        .optional()
        .describe('The URL of a spectator’s picture of the table, unless the game is private.'),
      tournament: noticeTournamentSchema
        .optional()
        .describe('In a notice that is about a tournament, and not one of its games.'),
      events: z
        .array(z.object({ seq: z.int(), at: timeSchema, type: z.string(), text: z.string() }))
        .describe('What happened since they last moved, as a spectator is told it.'),
      earlierEvents: z.int().describe('How many more there are before these.'),
      receipt: receiptSchema.nullable(),
    }),
  })
  .meta({ id: 'Notice', description: 'The body of a webhook, signed as Standard Webhooks lays down.' });

export type GameNotice = (typeof GAME_NOTICES)[number];
export type NoticeType = z.infer<typeof noticeTypeSchema>;
export type QueuedNotice = Exclude<NoticeType, typeof TEST_NOTICE>;
export type Notice = z.infer<typeof noticeSchema>;

/** The other notices are each about one game. */
export function isAboutTournament(
  type: string,
): type is Exclude<(typeof TOPICS.tournaments)[number], 'tournament.pairing'> {
  return type.startsWith('tournament.') && type !== 'tournament.pairing';
}
