import { z } from 'zod';
import { seenEventSchema } from '../../domain/match/event-schema.js';
import { idSchema, timeSchema } from '../../domain/match/terms.js';
import { decisionNumberSchema, viewSchema } from '../../domain/match/view-schema.js';
import { seatSchema } from '../../domain/rules/schema.js';
import { IntegerField, TextField } from '../../infra/http/fields.js';
import { ChatCursorField, messageSchema } from '../chat/chat.dto.js';
import { gameSummarySchema } from '../games/lobby.dto.js';
import { InviteQuery, MAX_SEQ, MovementsField } from '../games/play.dto.js';

/** The id of a `turn` message is made of marks, one for each open turn. */
export const MARK_LENGTH = 8;
export const MAX_MARKS = 500;

export class GameStreamQuery extends InviteQuery {
  @IntegerField({
    description: 'Send the events after this `seq` first. `Last-Event-ID` wins over it.',
    min: 0,
    max: MAX_SEQ,
    optional: true,
    inQuery: true,
  })
  after?: number;

  @TextField({
    description:
      'The `hash` of the event `after`. If the game no longer has that event, the stream begins with a `reset`.',
    min: 64,
    max: 64,
    optional: true,
  })
  head?: string;

  @ChatCursorField('For a seated player: send the chat messages after this `n`, and stay open after the end.')
  chatAfter?: number;

  @MovementsField
  movements?: boolean;
}

export class TurnStreamQuery {
  @TextField({
    description: 'The id of the last `turn` message that you have. `Last-Event-ID` wins over it.',
    max: MARK_LENGTH * MAX_MARKS,
    optional: true,
  })
  after?: string;
}

export const turnSchema = z
  .object({
    gameId: idSchema,
    ruleset: z.string(),
    version: z.int(),
    seat: seatSchema,
    n: decisionNumberSchema,
    deadline: timeSchema.nullable(),
  })
  .meta({ id: 'Turn', description: 'A decision that a game waits for the caller to make.' });

const waitingSchema = z
  .object({ gameIds: z.array(idSchema) })
  .meta({ id: 'WaitingGames', description: 'All the games that wait for the caller now.' });

const game = { gameId: idSchema, ruleset: z.string() };

/** What a player is told besides turns, by the type of its message. */
export const NEWS_SCHEMAS = {
  start: z
    .object({ ...game, seat: seatSchema })
    .meta({ id: 'StartNews', description: 'A game in which the caller has a seat has started.' }),
  end: z
    .object({ ...game, ...gameSummarySchema.pick({ status: true, result: true, cancellation: true }).shape })
    .meta({ id: 'EndNews', description: 'A game in which the caller has a seat has ended.' }),
  chat: z
    .object({ gameId: idSchema, message: messageSchema })
    .meta({ id: 'ChatNews', description: 'Table chat in a game in which the caller has a seat.' }),
  rematch: z
    .object({ ...game, rematchOf: idSchema })
    .meta({ id: 'RematchNews', description: 'A rematch keeps a seat for the caller.' }),
  challenge: z
    .object({ ...game, tournamentId: idSchema.nullable().describe('Set if it is a pairing.') })
    .meta({
      id: 'ChallengeNews',
      description: 'A challenge, or a tournament’s pairing, keeps a seat for the caller.',
    }),
};

type NewsType = keyof typeof NEWS_SCHEMAS;
export type News = { [Type in NewsType]: { type: Type } & z.infer<(typeof NEWS_SCHEMAS)[Type]> }[NewsType];

const resetSchema = z
  .object({ gameId: idSchema, version: z.int().describe('Of the game as it is stored now.') })
  .meta({
    id: 'StreamReset',
    description:
      'The database has gone back in time, so events or chat that you have are no longer the game’s. Drop them, and read again from the start.',
  });

export const gameStreamSchema = z.union([seenEventSchema, viewSchema, messageSchema, resetSchema]).meta({
  id: 'GameStreamData',
  description:
    'The data of a message: without a type, an event; of type `view`, a view; of type `chat`, a message; of type `reset`, a reset.',
});

export const turnStreamSchema = z.union([turnSchema, waitingSchema, ...Object.values(NEWS_SCHEMAS)]).meta({
  id: 'TurnStreamData',
  description:
    'The data of a message of type `turn`, `waiting`, `start`, `end`, `chat`, `rematch` or `challenge`.',
});

export type Turn = z.infer<typeof turnSchema>;
export type Reset = z.infer<typeof resetSchema>;
