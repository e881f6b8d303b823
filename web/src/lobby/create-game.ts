import { api, ApiError, at, client, randomHex, unwrap } from '../api/client.js';
import { session } from '../api/session.js';
import type { GameView, Schemas } from '../api/types.js';
import { keepCommitment, withEntropy } from '../fairness/kept.js';
import { Saved } from '../platform/saved.js';
import { SECONDS_IN } from '../platform/time.js';

interface Attempt {
  /** The terms and the bots. */
  readonly wish: string;
  readonly playerId: string | undefined;
  readonly key: string;
  readonly body: Schemas['CreateGame'];
  readonly began: number;
}

/** Well within the day for which the server knows a key. */
const RESUMABLE_MS = SECONDS_IN.hour * 1000;

/** A creation that was cut short may have left a game. The next one finishes that, or calls it off. */
const unfinished = new Saved<Attempt | null>('unfinished-game', null);

async function send({ key, body }: Attempt): Promise<GameView> {
  try {
    return await unwrap(api.POST('/v1/games', { body, params: { header: { 'Idempotency-Key': key } } }));
  } catch (error) {
    if (error instanceof ApiError && error.isRefusal && error.status !== 409) unfinished.set(null);
    throw error;
  }
}

async function resume(wish: string): Promise<GameView | undefined> {
  const attempt = unfinished.get();
  if (!attempt || attempt.playerId !== session.get()?.id || Date.now() - attempt.began > RESUMABLE_MS) return;
  const game = await client.getGame((await send(attempt)).id);
  if (attempt.wish === wish && (game.status === 'open' || game.status === 'running')) {
    keepCommitment(game);
    return game;
  }
  const hasGuests = game.seats.slice(1).some(({ playerId }) => playerId !== null);
  if (game.status === 'open' && !hasGuests)
    await unwrap(api.POST('/v1/games/{id}/cancellation', at(game.id)));
  return undefined;
}

/** Each bot is added by a request of its own, so that its entropy comes after the commitment. */
export async function createGame(terms: Schemas['CreateGame'], bot?: Schemas['BotLevel']): Promise<GameView> {
  const wish = JSON.stringify([terms, bot]);
  const begin = (entropy: string): Promise<GameView> => {
    const body = { ...terms, matchVersion: 2, entropy };
    const attempt = { wish, playerId: session.get()?.id, key: randomHex(), body, began: Date.now() };
    unfinished.set(attempt);
    return send(attempt);
  };
  let game = (await resume(wish)) ?? (await withEntropy(begin));
  const { id } = game;
  while (bot && game.status === 'open')
    game = await withEntropy((entropy) => client.takeSeat(id, { bot, entropy }));
  unfinished.set(null);
  return game;
}
