import { z } from 'zod';
import { seenEventSchema } from '../../domain/match/event-schema.js';
import { idSchema } from '../../domain/match/terms.js';
import { viewSchema } from '../../domain/match/view-schema.js';
import { seatSchema } from '../../domain/rules/schema.js';
import { problemSchema } from '../../infra/http/problem.js';
import { MAX_MESSAGES_IN_GAME, messageSchema } from '../chat/chat.dto.js';
import { MAX_SEQ, moveRequestSchema } from '../games/play.dto.js';
import { MARK_LENGTH, MAX_MARKS, NEWS_SCHEMAS, turnSchema } from '../streams/streams.dto.js';

export const MAX_ID_LENGTH = 128;

const id = z
  .union([z.string().max(MAX_ID_LENGTH), z.number()])
  .describe('Your choice. The reply has it too.');
const game = z.string().describe('The game’s id.');

const auth = z
  .strictObject({
    id,
    op: z.literal('auth'),
    token: z.string(),
    turns: z.boolean().optional().describe('False spares you all that `/v1/me/stream` tells.'),
    turnsAfter: z
      .string()
      .max(MARK_LENGTH * MAX_MARKS)
      .optional()
      .describe('The `cursor` of the last `turn` that you have.'),
  })
  .meta({ id: 'AuthRequest', description: 'Signs the socket in. Until then it is a spectator’s.' });

const follow = z
  .strictObject({
    id,
    op: z.literal('follow'),
    game,
    after: z.int().min(0).max(MAX_SEQ).optional().describe('The `seq` of the last event that you have.'),
    views: z
      .enum(['always', 'decisions'])
      .optional()
      .describe(
        'With `decisions`, a view comes only when your legal moves are new or have changed, and at the end.',
      ),
    head: z.string().length(64).optional().describe('The `hash` of the event `after`.'),
    invite: z.string().max(200).optional().describe('For an open private game in which you have no seat.'),
    movements: z.boolean().optional().describe('Adds `movements` to each event: where cards went.'),
    chatAfter: z
      .int()
      .min(0)
      .max(MAX_MESSAGES_IN_GAME)
      .optional()
      .describe('Sends the chat after this `n`, and not only what is new, and goes on after the game’s end.'),
  })
  .meta({ id: 'FollowRequest', description: 'Answered with an update. More follow, until the game ends.' });

const unfollow = z
  .strictObject({ id, op: z.literal('unfollow'), game })
  .meta({ id: 'UnfollowRequest', description: 'Nothing more of the game comes after the reply.' });

const move = z.strictObject({ id, op: z.literal('move'), game, move: z.unknown() });

const ping = z
  .strictObject({ id, op: z.literal('ping') })
  .meta({ id: 'PingRequest', description: 'Does nothing. A browser sees no WebSocket pings, and asks so.' });

/** A move is parsed by its own game, as over REST. */
export const requestSchema = z.compile(z.discriminatedUnion('op', [auth, follow, unfollow, move, ping]));

export type SocketRequest = z.infer<typeof requestSchema>;
export type RequestOf<Op extends SocketRequest['op']> = Extract<SocketRequest, { op: Op }>;
export type RequestId = SocketRequest['id'];

export const REQUEST_SCHEMAS = {
  auth,
  follow,
  unfollow,
  move: move.extend({ move: moveRequestSchema }).meta({
    id: 'MoveRequest',
    description:
      'Answered, once it is committed, with the update that it caused. With `n`, it is safe to repeat.',
  }),
  ping,
};

const standing = {
  game: idSchema,
  version: z.int(),
  status: z.string().describe('As in the view.'),
  waitingFor: z.array(seatSchema),
};

export const REPLY_SCHEMAS = {
  done: z.object({ id }).meta({ id: 'DoneReply', description: 'The request has been carried out.' }),
  refusal: z
    .object({
      id,
      problem: problemSchema,
      retryAfter: z.int().optional().describe('Seconds to wait, with a 429 or 503.'),
    })
    .meta({ id: 'ProblemReply', description: 'The problem that REST would give.' }),
  update: z
    .object({
      id: id.optional(),
      ...standing,
      events: z.array(seenEventSchema).describe('All since the last update, as you may see them.'),
      view: viewSchema.optional(),
      reset: z
        .literal(true)
        .optional()
        .describe(
          'In reply to `follow`: the game lacks what you said you have, and goes on from the present.',
        ),
    })
    .meta({
      id: 'GameUpdate',
      description: 'What has happened in a followed game. With an `id` it is a reply.',
    }),
  moved: z
    .object({ id, ...standing, view: viewSchema })
    .meta({ id: 'MoveReply', description: 'The reply to a move in a game that is not followed.' }),
};

export const NOTICE_SCHEMAS = {
  backlog: z
    .object({ type: z.literal('backlog'), game: idSchema, events: z.array(seenEventSchema) })
    .meta({ id: 'BacklogMessage', description: 'The earlier events of an update that would be too long.' }),
  chat: z
    .object({ type: z.literal('chat'), game: idSchema, message: messageSchema })
    .meta({ id: 'ChatNotice', description: 'Table chat in a game in which you have a seat.' }),
  reset: z.object({ type: z.literal('reset'), game: idSchema, version: z.int() }).meta({
    id: 'ResetMessage',
    description: 'The database has gone back in time. Drop what you have of the game, and follow it anew.',
  }),
  unfollowed: z
    .object({ type: z.literal('unfollowed'), game: idSchema, problem: problemSchema })
    .meta({ id: 'UnfollowedMessage', description: 'You may no longer see the game.' }),
  turn: z
    .object({ type: z.literal('turn'), cursor: z.string(), turn: turnSchema })
    .meta({ id: 'TurnMessage', description: 'A decision waits for you, in any game.' }),
  waiting: z
    .object({ type: z.literal('waiting'), gameIds: z.array(idSchema) })
    .meta({ id: 'WaitingMessage', description: 'All the games that wait for you now.' }),
  start: z
    .object({ type: z.literal('start'), start: NEWS_SCHEMAS.start })
    .meta({ id: 'StartMessage', description: 'A game of yours has started.' }),
  end: z
    .object({ type: z.literal('end'), end: NEWS_SCHEMAS.end })
    .meta({ id: 'EndMessage', description: 'A game of yours has ended.' }),
  rematch: z
    .object({ type: z.literal('rematch'), rematch: NEWS_SCHEMAS.rematch })
    .meta({ id: 'RematchMessage', description: 'A rematch keeps a seat for you.' }),
  challenge: z
    .object({ type: z.literal('challenge'), challenge: NEWS_SCHEMAS.challenge })
    .meta({ id: 'ChallengeMessage', description: 'A challenge or a pairing keeps a seat for you.' }),
};

export type Notice = z.infer<(typeof NOTICE_SCHEMAS)[keyof typeof NOTICE_SCHEMAS]>;
