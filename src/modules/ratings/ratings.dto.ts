import { z } from 'zod';
import { idSchema, timeSchema } from '../../domain/match/terms.js';
import { say } from '../../domain/messages/message.js';
import { field, IntegerField, rule } from '../../infra/http/fields.js';
import { pageSchema, PageSizeQuery } from '../../infra/http/page.js';

const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';

function CursorField(form: RegExp): PropertyDecorator {
  return field(
    { description: 'The `next` of the page before.', optional: true },
    { type: 'string' },
    rule(
      (field) => say('field.cursor', { field }),
      (value) => typeof value === 'string' && form.test(value),
    ),
  );
}

export class LeaderboardQuery extends PageSizeQuery {
  /** The last row's figure, player, rank and place in the list. */
  @CursorField(new RegExp(`^-?\\d{1,6}_${UUID}_\\d{1,9}_\\d{1,9}$`))
  after?: string;
}

export class OpponentsQuery extends PageSizeQuery {
  @CursorField(new RegExp(`^\\d{1,14}_${UUID}$`))
  after?: string;
}

export class HistoryQuery extends PageSizeQuery {
  @IntegerField({
    description: 'The `next` of the page before.',
    min: 1,
    max: 2 ** 31 - 1,
    optional: true,
    inQuery: true,
  })
  after?: number;
}

const figure = z.int().describe('The figure to show: 1000 + 40 × (mu − 3 sigma), rounded.');

const ratingSchema = z
  .object({
    rating: figure,
    mu: z.number(),
    sigma: z.number(),
    games: z.int().describe('How many rated games it rests on.'),
  })
  .meta({
    id: 'Rating',
    description: 'Weng and Lin’s Plackett–Luce rating, as `openskill` computes it by default.',
  });

const resultsSchema = z
  .object({
    ruleset: z.string(),
    seats: z.int(),
    withBots: z.boolean(),
    games: z.int(),
    wins: z.int(),
    points: z
      .number()
      .describe('The sum over those games of the share of the other seats that they outranked.'),
  })
  .meta({ id: 'Results', description: 'Finished games of one kind and size.' });

const opponentSchema = z
  .object({
    playerId: idSchema,
    name: z.string(),
    games: z.int(),
    ahead: z.int().describe('In how many of them the player outranked this opponent.'),
    behind: z.int(),
  })
  .meta({ id: 'HeadToHead' });

const statsSchema = z
  .object({
    of: z.enum(['public', 'all']).describe('Which games are counted. Only the player is shown `all`.'),
    games: z.int(),
    wins: z.int(),
    forfeits: z.int().describe('Games lost on time or by a nudge.'),
    secondsPerMove: z
      .number()
      .nullable()
      .describe('How long people waited for a move, on average. Holidays and outages aside.'),
    results: z.array(resultsSchema),
    headToHead: z.array(opponentSchema).describe('The ten opponents met most often.'),
  })
  .meta({ id: 'PlayerStats' });

export const profileSchema = z
  .object({
    id: idSchema,
    name: z.string(),
    ratings: z
      .record(z.string(), ratingSchema)
      .describe('By ruleset, where they have played a rated game.')
      .meta({ id: 'Ratings' }),
    stats: statsSchema,
  })
  .meta({ id: 'Profile' });

const stepSchema = z
  .object({
    games: z.int().describe('Counts the player’s rated games, from 1.'),
    rating: figure,
    at: timeSchema,
    gameId: idSchema.nullable().describe('Null unless the game is public, or the caller is the player.'),
  })
  .meta({ id: 'RatingStep', description: 'A rating after one game.' });

const placeSchema = z
  .object({
    rank: z.int().describe('Equal figures share one.'),
    playerId: idSchema,
    name: z.string(),
    ...ratingSchema.shape,
  })
  .meta({ id: 'LeaderboardPlace' });

const recentSchema = z
  .object({ ...opponentSchema.shape, lastPlayedAt: timeSchema, blocked: z.boolean() })
  .meta({ id: 'Opponent' });

export const historyPageSchema = pageSchema('RatingStepPage', stepSchema, z.int());
export const leaderboardSchema = pageSchema('Leaderboard', placeSchema);
export const opponentPageSchema = pageSchema('OpponentPage', recentSchema);

export type Profile = z.infer<typeof profileSchema>;
export type HeadToHead = z.infer<typeof opponentSchema>;
export type ShownStep = z.infer<typeof stepSchema>;
export type Place = z.infer<typeof placeSchema>;
export type Opponent = z.infer<typeof recentSchema>;
