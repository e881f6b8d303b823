import { play, startGame } from '../../support/games.js';
import type { TestServer } from '../../support/server.js';
import { snapshot } from '../../support/snapshot.js';

const NO_GAME = '00000000-0000-7000-8000-000000000000';

export function rebuild(server: TestServer) {
  it('makes lost, wrong and stray rows as the appends had them, while the service runs', async () => {
    const table = await startGame(server, { ruleset: 'ninjitsu', seats: 3 });
    await play(table, { moves: 5 });
    const before = await snapshot(server, ['games', 'game_players', 'game_heads', 'events']);
    await server.sql('DELETE FROM games WHERE game_id <> $1', [table.id]);
    await server.sql(`UPDATE games SET status = 'open', waiting = '{}'`);
    await server.sql(`UPDATE game_heads SET head = 'wrong'`);
    await server.sql('DELETE FROM game_heads WHERE game_id <> $1', [table.id]);
    await server.sql('DELETE FROM game_players');
    await server.sql('INSERT INTO game_players VALUES ($1, $1, 0, true)', [NO_GAME]);

    const { code, stdout } = await server.cli('rebuild');

    expect([code, stdout]).toEqual([
      0,
      expect.stringContaining(`read models of ${before.games!.length} game`),
    ]);
    expect(await snapshot(server, ['games', 'game_players', 'game_heads', 'events'])).toEqual(before);
    expect((await play(table)).status).toBe('finished');
  });
}
