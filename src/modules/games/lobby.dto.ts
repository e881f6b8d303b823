import { applyDecorators } from '@nestjs/common';
import { isString, isUUID } from 'class-validator';
import { z } from 'zod';
import { optionsSchema } from '../../domain/match/game-shapes.js';
import {
  BOT_LEVELS,
  type BotLevel,
  type ClockTerms,
  MAX_CLOCK_SECONDS,
  MAX_DEAL_CARDS,
  MAX_ENTROPY_CODE_POINTS,
  PENALTIES,
  type Penalty,
  type Status,
  STATUSES,
  timeSchema,
  VISIBILITIES,
  type Visibility,
} from '../../domain/match/terms.js';
import { matchVersions } from '../../domain/match/versions.js';
import { occupantSchema, viewSchema } from '../../domain/match/view-schema.js';
import { say } from '../../domain/messages/message.js';
import { catalogue, defaultRulesets } from '../../domain/rules/catalogue.js';
import { MAX_SEATS } from '../../domain/rules/schema.js';
import {
  BooleanField,
  EnumField,
  field,
  fromText,
  IdField,
  IntegerField,
  NestedField,
  rule,
  RulesField,
  ShownTextField,
  TextField,
} from '../../infra/http/fields.js';
import { PageSizeQuery, pageSchema } from '../../infra/http/page.js';
import { WaitField } from '../../infra/http/wait-field.js';
import { LIST_ORDERS, type ListOrder } from './list-orders.js';

export const RULESET_IDS = [...defaultRulesets.keys()];
export const MAX_TITLE_LENGTH = 60;

/** Trimmed, because it is pasted from chats. */
export const InviteField: PropertyDecorator = applyDecorators(
  TextField({ description: 'The game’s invite.', max: 200, optional: true }),
  fromText((text) => text.trim()),
);

export const EntropyField = TextField({
  description: 'Anything that the server cannot guess. It is mixed into the deal, and recorded.',
  max: MAX_ENTROPY_CODE_POINTS,
  optional: true,
  example: 'f3a9c1d07be24586',
});

export class NewClock implements ClockTerms {
  @IntegerField({
    description: 'What each bank starts with.',
    min: 1,
    max: MAX_CLOCK_SECONDS,
    example: 259_200,
  })
  startSeconds!: number;

  @IntegerField({ description: 'What each move adds.', min: 0, max: MAX_CLOCK_SECONDS, example: 86_400 })
  incrementSeconds!: number;

  @IntegerField({
    description: 'The most that a bank holds.',
    min: 1,
    max: MAX_CLOCK_SECONDS,
    example: 604_800,
  })
  capSeconds!: number;

  @EnumField({ description: 'With `autoplay`, the third timeout in a row forfeits.', values: PENALTIES })
  onTimeout!: Penalty;
}

// The terms that a quick game or a tournament takes too.

export const RulesetField = EnumField({
  description: 'Which game.',
  values: RULESET_IDS,
  example: RULESET_IDS[0],
});

export const SeatsField = IntegerField({
  description: 'How many play, the host included.',
  min: 2,
  max: MAX_SEATS,
  example: 2,
});

export const OptionsField = RulesField({
  description: 'The ruleset’s options.',
  schema: optionsSchema,
  optional: true,
});

export const VisibilityField = EnumField({
  description: 'Who can find, watch and join it; `unlisted` if left out.',
  values: VISIBILITIES,
  optional: true,
});

export const ClockField = NestedField({
  description: 'A time bank for each seat; untimed if left out.',
  dto: NewClock,
  optional: true,
});

export const RatedField = BooleanField({
  description: 'A rated game needs a clock and shipped decks, and takes no bot and no arranged deal.',
  optional: true,
});

export const HolidaysField = BooleanField({
  description: 'Whether holidays stop its clocks; true if left out.',
  optional: true,
});

export class CreateGame {
  @RulesetField
  ruleset!: string;

  @SeatsField
  seats!: number;

  @IntegerField({
    description:
      'The version of the rules on seats, leaving and clocks. Send 2, unless a verifier of release 1.0 must read the record. Left out, it is the lowest that the other terms need.',
    min: 1,
    max: matchVersions.length,
    optional: true,
    example: 2,
  })
  matchVersion?: number | null;

  @IntegerField({
    description: 'The version of the ruleset. Left out, it is the lowest that the other terms need.',
    min: 1,
    max: Math.max(...catalogue.map(({ version }) => version)),
    optional: true,
  })
  rulesVersion?: number | null;

  @OptionsField
  options?: object | null;

  @VisibilityField
  visibility?: Visibility | null;

  @EntropyField
  entropy?: string | null;

  @field(
    { description: 'Card ids to put on top of the deck. Every view then says `arranged`.', optional: true },
    { type: 'array', items: { type: 'string' }, maxItems: MAX_DEAL_CARDS },
    rule(
      (field) => say('field.deal', { field, max: MAX_DEAL_CARDS }),
      (value) =>
        Array.isArray(value) && value.length <= MAX_DEAL_CARDS && value.every((id) => typeof id === 'string'),
    ),
  )
  deal?: string[] | null;

  @ClockField
  clock?: NewClock | null;

  @ShownTextField({
    description: 'Tells the game from others, in lists and notices. It is no part of the record.',
    max: MAX_TITLE_LENGTH,
    optional: true,
  })
  title?: string | null;

  @field(
    {
      description: 'Makes it a challenge: a seat is kept for each of these players, and they are told.',
      optional: true,
    },
    { type: 'array', items: { type: 'string', format: 'uuid' }, maxItems: MAX_SEATS },
    rule(
      (field) => say('field.players', { field, max: MAX_SEATS }),
      (value) =>
        Array.isArray(value) && value.length <= MAX_SEATS && value.every((id) => isUUID(id, 'loose')),
    ),
  )
  reserved?: string[] | null;

  @RatedField
  rated?: boolean | null;

  @HolidaysField
  holidays?: boolean | null;
}

export class TakeSeat {
  @InviteField
  invite?: string | null;

  @EntropyField
  entropy?: string | null;

  @EnumField({
    description: 'For the host: fill the seat with this bot.',
    values: BOT_LEVELS,
    optional: true,
  })
  bot?: BotLevel | null;
}

export class GamesQuery extends PageSizeQuery {
  @field(
    { description: 'The `next` of the page before.', optional: true },
    { type: 'string' },
    rule((field) => say('field.string', { field }), isString),
  )
  after?: string;

  @EnumField({
    description:
      'The newest first, which is the default; the last changed first; the nearest deadline first, and then those with none; or by `playedAt`, the latest first.',
    values: LIST_ORDERS,
    optional: true,
  })
  order: ListOrder = 'created';

  @IdField({ description: 'Only games in which this player has a seat.', optional: true })
  player?: string;

  @IntegerField({
    description: 'Only games of so many seats.',
    min: 2,
    max: MAX_SEATS,
    optional: true,
    inQuery: true,
  })
  seats?: number;

  @EnumField({ description: 'Only games with this status.', values: STATUSES, optional: true })
  status?: Status;

  @EnumField({ description: 'Only games of this ruleset.', values: RULESET_IDS, optional: true })
  ruleset?: string;

  @BooleanField({ description: 'Only rated games, or only the others.', optional: true, inQuery: true })
  rated?: boolean;
}

export class MyGamesQuery extends GamesQuery {
  @BooleanField({
    description: 'Only the games that wait for me, or that do not.',
    optional: true,
    inQuery: true,
  })
  waiting?: boolean;

  @BooleanField({
    description: 'Only the games that I have resigned or forfeited, or only the others.',
    optional: true,
    inQuery: true,
  })
  left?: boolean;

  @WaitField('a game waits for me. It needs `waiting=true`')
  wait = 0;
}

export const gameSummarySchema = viewSchema
  .pick({
    id: true,
    ruleset: true,
    status: true,
    version: true,
    arranged: true,
    visibility: true,
    options: true,
    clock: true,
    rematchOf: true,
    title: true,
    rated: true,
    pairing: true,
    createdAt: true,
    updatedAt: true,
    you: true,
    waitingFor: true,
    result: true,
    cancellation: true,
  })
  .extend({
    seats: z.array(occupantSchema),
    playedAt: timeSchema.describe(
      'As `updatedAt`, but a holiday or a restart of the service does not change it.',
    ),
    deadline: timeSchema.nullable().describe('When the caller’s time runs out, if it is running.'),
  })
  .meta({ id: 'GameSummary', description: 'A game in a list. It holds no cards.' });

export const gamePageSchema = pageSchema('GamePage', gameSummarySchema);

export type GameSummary = z.infer<typeof gameSummarySchema>;
