/** Every error's stable `code`, with its status and what it means. Codes are added, never changed. */
export const PROBLEM_KINDS = {
  'malformed-request': [400, 'The request is not valid HTTP'],
  'malformed-json': [400, 'The body is not valid JSON'],
  'invalid-request': [400, 'A field is missing, unknown or wrong'],
  'invalid-terms': [400, 'No game can be played on these terms'],
  'invalid-deck': [400, 'The deck has faults'],

  unauthenticated: [401, 'The token is missing, unknown or revoked'],

  'insufficient-scope': [403, 'This token may not do that'],
  'sign-up-code-required': [403, 'Signing up here needs the operator’s code'],
  'invalid-code': [403, 'The code is wrong, used or out of date'],
  banned: [403, 'The operator has banned this player'],
  'invite-required': [403, 'Joining needs the invite'],
  'not-seated': [403, 'You have no seat in this game'],
  'not-host': [403, 'Only the host may do that'],
  'not-allowed': [403, 'That is not yours to do'],
  'removed-by-host': [403, 'The host removed you'],
  'game-not-over': [403, 'That stays secret until the game has ended'],

  'route-not-found': [404, 'No such route'],
  'game-not-found': [404, 'No such game'],
  'token-not-found': [404, 'No such token'],
  'seat-not-found': [404, 'No such seat'],
  'deck-not-found': [404, 'No such deck'],
  'event-not-found': [404, 'No such event'],

  'request-timeout': [408, 'The request took too long to arrive'],

  'already-seated': [409, 'You have a seat already'],
  'game-full': [409, 'The game is full'],
  'game-started': [409, 'The game has started'],
  'game-not-started': [409, 'The game has not started'],
  'game-over': [409, 'The game is over'],
  'too-few-players': [409, 'Too few seats are filled'],
  'seat-has-left': [409, 'The seat has left the game'],
  'not-your-turn': [409, 'The game is not waiting for this seat'],
  'wrong-decision': [409, 'That decision is not the open one'],
  'game-is-timed': [409, 'The game has a clock'],
  'too-early': [409, 'The seat still has time'],
  'too-many-decks': [409, 'You have as many decks as a player can keep'],
  'too-many-changes': [409, 'The game has had too many changes of this kind'],
  'too-many-tokens': [409, 'You have as many tokens as a player may'],
  'mail-not-configured': [409, 'This server sends no mail'],
  'idempotency-key-in-use': [409, 'A request with this key is still running'],

  'body-too-large': [413, 'The body is too large'],
  'unsupported-media-type': [415, 'The body is of a type that this route does not take'],

  'illegal-move': [422, 'The rules forbid this move'],
  'no-standing-orders': [422, 'This game has no such standing order'],
  'idempotency-key-reused': [422, 'This key was used for another request'],

  'rate-limited': [429, 'Too many requests'],
  'headers-too-large': [431, 'The headers are too large'],

  'internal-error': [500, 'The service has a bug'],
  'database-unavailable': [503, 'The database cannot be reached'],
  'outcome-unknown': [503, 'The change may or may not have been stored'],
  overloaded: [503, 'The service is too busy'],
  'shutting-down': [503, 'This instance is stopping'],
} as const satisfies Record<string, readonly [status: number, title: string]>;

export type ProblemCode = keyof typeof PROBLEM_KINDS;
