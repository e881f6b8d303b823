// Compiled and run beside the installed package by `npm run check:package`.
import { type GameView, MakimonoClient } from 'makimono/client';
import { type Report, Unreadable, verify } from 'makimono/record';
import { LocalGame, rulesets } from 'makimono/rules';

for (const { id, seats } of rulesets) {
  const game = new LocalGame({ ruleset: id, seats: seats.min, seed: 'package' });
  for (let seat = game.waitingFor[0]; seat !== undefined; seat = game.waitingFor[0]) {
    game.move(seat, game.view(seat).legalMoves[0]);
  }
  console.log(id, game.view().result?.scores);
}

try {
  const report: Report = verify('no record');
  throw new Error(`It was judged: ${report.valid}`);
} catch (error) {
  if (!(error instanceof Unreadable)) throw error;
}

/** Never called. Were the declarations missing or loose, the expected errors would not come. */
export async function misuse(client: MakimonoClient, game: LocalGame): Promise<GameView> {
  // @ts-expect-error A view has no such field.
  console.log(game.view().seed);
  // @ts-expect-error A report has no such field.
  console.log(verify('').seed);
  // @ts-expect-error There is no such route.
  await client.api.GET('/v1/seeds');
  // @ts-expect-error There is no such move.
  return client.move('id', { type: 'cheat' });
}
