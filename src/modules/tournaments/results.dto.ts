import { z } from 'zod';
import { idSchema, statusSchema, timeSchema } from '../../domain/match/terms.js';
import { messageField } from '../../domain/messages/shown-message.js';
import { EVENT_TYPES, MAX_ROUNDS, WITHDRAWALS } from '../../domain/tournament/events.js';
import { EnumField, IdField, IntegerField } from '../../infra/http/fields.js';
import { pageSchema, PageSizeQuery } from '../../infra/http/page.js';
import { TournamentInviteField } from './tournaments.dto.js';

export class PlacesQuery extends PageSizeQuery {
  @IntegerField({
    description: 'The `next` of the page before.',
    min: 0,
    max: 1_000_000,
    optional: true,
    inQuery: true,
  })
  after?: number;

  @TournamentInviteField
  invite?: string;
}

export class StandingsQuery extends PlacesQuery {
  @EnumField({
    description: '`csv` gives all of them as one file. It wins over `Accept`.',
    values: ['json', 'csv'],
    optional: true,
  })
  format?: 'json' | 'csv';
}

export class TournamentGamesQuery extends PlacesQuery {
  @IntegerField({
    description: 'Only the games of this round.',
    min: 1,
    max: MAX_ROUNDS,
    optional: true,
    inQuery: true,
  })
  round?: number;

  @IdField({ description: 'Only this player’s games.', optional: true })
  player?: string;
}

const pointsSchema = z.array(z.number()).readonly();

const rulingSchema = z
  .object({ points: pointsSchema, reason: z.string(), at: timeSchema })
  .meta({ id: 'Ruling' });

const gameSchema = z
  .object({
    id: idSchema,
    round: z.int(),
    status: statusSchema,
    reserved: z.array(idSchema).readonly().describe('Its players, by seat.'),
    names: z.array(z.string()),
    ranks: z.array(z.int()).readonly().nullable(),
    points: pointsSchema
      .nullable()
      .describe('What it counts for, by seat, once it has ended: a ruling’s, if there is one.'),
    ruling: rulingSchema.nullable(),
  })
  .meta({ id: 'TournamentGame' });

const standingSchema = z
  .object({
    rank: z
      .int()
      .describe('By `points`, `buchholz`, `sonnebornBerger` and `wins`. Those who are still equal share it.'),
    playerId: idSchema,
    name: z.string(),
    points: z.number(),
    played: z.int(),
    byes: z.int(),
    buchholz: z.number().describe('The sum over their games of the opponents’ mean points.'),
    sonnebornBerger: z
      .number()
      .describe('The same, counting only the opponents whom they outranked, and equals by half.'),
    wins: z.int().describe('Games in which they got more points than any other seat.'),
    out: z.enum(WITHDRAWALS).nullable().describe('Why they play no more, if so. Their points stand.'),
  })
  .meta({ id: 'Standing' });

const eventSchema = z
  .object({
    seq: z.int(),
    at: timeSchema,
    type: z.enum(EVENT_TYPES),
    playerId: idSchema.nullable(),
    gameId: idSchema.nullable(),
    text: z.string(),
    ...messageField,
  })
  .meta({ id: 'TournamentEvent' });

export const gamePageSchema = pageSchema('TournamentGamePage', gameSchema, z.int());
export const standingPageSchema = pageSchema('StandingPage', standingSchema, z.int());
export const eventPageSchema = pageSchema('TournamentEventPage', eventSchema, z.int());
export const standingsCsvSchema = z
  .string()
  .meta({ id: 'StandingsCsv', description: 'UTF-8 with a byte-order mark, and a header.' });

export type ShownGame = z.infer<typeof gameSchema>;
export type ShownStanding = z.infer<typeof standingSchema>;
export type ShownEvent = z.infer<typeof eventSchema>;
