import type { Json, Player } from './api.js';
import { eventually } from './eventually.js';

/** A started game: the player in seat 0, then these bots. */
export async function gameWithBots(player: Player, ruleset: string, bots: string[], more: object = {}) {
  let view = await player.create({ ruleset, seats: bots.length + 1, ...more });
  for (const bot of bots) view = await player.join(view, { bot });
  return view.id as string;
}

/** The player's view, once the game waits for no bot. */
export function afterBots(player: Player, gameId: string): Promise<Json> {
  return eventually(async () => {
    const view = await player.view(gameId);
    expect(view.waitingFor.filter((seat: number) => view.seats[seat].bot)).toStrictEqual([]);
    return view;
  });
}

/** The player makes the first legal move until the game ends. Returns the last view. */
export async function playAgainstBots(player: Player, gameId: string) {
  for (;;) {
    const view = await afterBots(player, gameId);
    if (view.status !== 'running') return view;
    await player.move(gameId, view.legalMoves[0]);
  }
}

export const movesOf = (events: Json[], seat: number) =>
  events
    .filter(({ cause }) => cause?.command.type === 'move' && cause.command.seat === seat)
    .map(({ cause }) => cause);

/** For a whole game of Ninjan, in which a seat is asked for at least eight picks. */
export function expectEachTurnTakenOnce(events: Json[], seats: number[]) {
  for (const seat of seats) {
    const numbers = movesOf(events, seat).map(({ command }) => command.n);
    expect(numbers.length).toBeGreaterThanOrEqual(8);
    expect(numbers).toStrictEqual(numbers.map((_, index) => index + 1));
  }
}
