import { client } from '../api/client.js';
import type { GameView, Schemas } from '../api/types.js';
import { withEntropy } from '../fairness/kept.js';

/** Each bot is added by a request of its own, so that its entropy comes after the commitment. */
export async function createGame(terms: Schemas['CreateGame'], bot?: Schemas['BotLevel']): Promise<GameView> {
  const game = await withEntropy((entropy) => client.createGame({ ...terms, matchVersion: 2, entropy }));
  for (let seat = 1; bot && seat < terms.seats; seat++) {
    await withEntropy((entropy) => client.takeSeat(game.id, { bot, entropy }));
  }
  return game;
}
