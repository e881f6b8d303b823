import type { GameCommands, Plan } from './game-commands.js';
import type { Game } from './game.js';

/** Submits the plan again and again, until it finds nothing to do in the game as it then is. */
export async function submitAll(commands: GameCommands, gameId: string, plan: Plan): Promise<Game> {
  for (;;) {
    const last = { acted: false };
    const game = await commands.submit(gameId, async (current, now) => {
      const cause = await plan(current, now);
      last.acted = cause !== null;
      return cause;
    });
    if (!last.acted) return game;
  }
}
