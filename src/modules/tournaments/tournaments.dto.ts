import { applyDecorators } from '@nestjs/common';
import { z } from 'zod';
import { idSchema, timeSchema, type Visibility } from '../../domain/match/terms.js';
import { viewSchema } from '../../domain/match/view-schema.js';
import { say } from '../../domain/messages/message.js';
import { MAX_SEATS } from '../../domain/rules/schema.js';
import {
  type Format,
  FORMATS,
  MAX_ROUNDS,
  TOURNAMENT_STATUSES,
  type TournamentStatus,
} from '../../domain/tournament/events.js';
import {
  EnumField,
  field,
  fromText,
  IdField,
  IntegerField,
  NestedField,
  rule,
  ShownTextField,
  TextField,
} from '../../infra/http/fields.js';
import { PageQuery, pageSchema } from '../../infra/http/page.js';
import {
  HolidaysField,
  MAX_TITLE_LENGTH,
  NewClock,
  OptionsField,
  RatedField,
  RulesetField,
  VisibilityField,
} from '../games/lobby.dto.js';

export const DEFAULT_JOIN_HOURS = 48;

export const TournamentInviteField: PropertyDecorator = applyDecorators(
  TextField({ description: 'The tournament’s invite.', max: 200, optional: true }),
  fromText((text) => text.trim()),
);

export class CreateTournament {
  @RulesetField
  ruleset!: string;

  @OptionsField
  options?: object | null;

  @RatedField
  rated?: boolean | null;

  @HolidaysField
  holidays?: boolean | null;

  @VisibilityField
  visibility?: Visibility | null;

  @ShownTextField({
    description: 'It is also the title of its games.',
    max: MAX_TITLE_LENGTH,
    example: 'Winter league',
  })
  name!: string;

  @IntegerField({ description: 'At each full table.', min: 2, max: MAX_SEATS, example: 4 })
  seats!: number;

  @EnumField({
    description: 'Everybody meets everybody at once, or those with like points meet round by round.',
    values: FORMATS,
  })
  format!: Format;

  @NestedField({ description: 'The clock of every game.', dto: NewClock })
  clock!: NewClock;

  @IntegerField({
    description: 'Of a Swiss. Left out, it follows from the number of players.',
    min: 1,
    max: MAX_ROUNDS,
    optional: true,
  })
  rounds?: number | null;

  @IntegerField({
    description: `The time to take a seat; ${DEFAULT_JOIN_HOURS} if left out.`,
    min: 1,
    max: 14 * 24,
    optional: true,
  })
  joinHours?: number | null;

  @IntegerField({
    description: 'A game that outlasts it, counted from the pairing, is finished by autoplay.',
    min: 1,
    max: 365,
    optional: true,
  })
  roundDays?: number | null;
}

export class TournamentInvite {
  @TournamentInviteField
  invite?: string | null;
}

const isPointsList = (value: unknown): boolean =>
  Array.isArray(value) &&
  value.length <= MAX_SEATS &&
  value.every((each) => typeof each === 'number' && each >= 0 && each <= 1);

export class MakeRuling {
  @IdField({ description: 'One of the tournament’s games that has ended.' })
  gameId!: string;

  @field(
    { description: 'What it counts for instead, by seat.', example: [0.5, 0.5] },
    { type: 'array', items: { type: 'number', minimum: 0, maximum: 1 }, maxItems: MAX_SEATS },
    rule((field) => say('field.points', { field }), isPointsList),
  )
  points!: number[];

  @ShownTextField({
    description: 'Everybody who sees the tournament reads it.',
    max: 300,
    example: 'Agreed to share the point.',
  })
  reason!: string;
}

export class TournamentsQuery extends PageQuery {
  @EnumField({
    description: 'Only tournaments with this status.',
    values: TOURNAMENT_STATUSES,
    optional: true,
  })
  status?: TournamentStatus;
}

export const tournamentSchema = z
  .object({
    id: idSchema,
    name: z.string(),
    status: z.enum(TOURNAMENT_STATUSES),
    version: z.int().describe('The number of its events.'),
    organiserId: idSchema,
    organiserName: z.string(),
    format: z.enum(FORMATS),
    seats: z.int().describe('At each full table.'),
    ...viewSchema.pick({
      ruleset: true,
      options: true,
      clock: true,
      visibility: true,
      rated: true,
      holidays: true,
      createdAt: true,
    }).shape,
    rounds: z
      .int()
      .nullable()
      .describe('How many it is to have. Null until the start, if the organiser has not said.'),
    round: z.int().describe('The last that was paired; 0 before the start.'),
    joinHours: z.int(),
    roundDays: z.int().nullable(),
    joinBy: timeSchema
      .nullable()
      .describe('Of the running round: when the server seats whoever has not come.'),
    finishBy: timeSchema.nullable().describe('Of the running round: from when the server makes every move.'),
    players: z.int().describe('How many are in it now.'),
    entered: z
      .boolean()
      .describe('Whether the caller is one of them. In a list, also if they withdrew after the start.'),
    invite: z
      .string()
      .nullable()
      .describe('While it is open, for the organiser and the players. It is in no list.'),
  })
  .meta({ id: 'Tournament' });

export const tournamentPageSchema = pageSchema('TournamentPage', tournamentSchema);

export type ShownTournament = z.infer<typeof tournamentSchema>;
