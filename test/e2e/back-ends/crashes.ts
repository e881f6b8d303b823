import type { Json } from '../../support/api.js';
import { play, RULESETS, slowDeal, startGame } from '../../support/games.js';
import type { TestServer } from '../../support/server.js';

const TABLES = 8;
const MOVES_BEFORE_THE_KILL = 32;

export function crashes(server: TestServer) {
  it('by kill -9 under load loses no acknowledged move, and the games play on', async () => {
    const players = await server.players(3);
    const rulesets = Array.from({ length: TABLES }, (_, index) => RULESETS[index % RULESETS.length]!);
    const games = rulesets.map((ruleset) => ({ ruleset, deal: slowDeal(ruleset) }));
    const tables = await Promise.all(games.map((game) => startGame(server, game, players)));
    const acknowledged: { view: Json; seat: number; move: Json }[] = [];
    let killed: Promise<unknown> | undefined;
    const onMove = (view: Json, seat: number, move: Json) => {
      if (acknowledged.push({ view, seat, move }) === MOVES_BEFORE_THE_KILL) killed = server.stop('SIGKILL');
    };

    const outcomes = await Promise.allSettled(tables.map((table, seed) => play(table, { seed, onMove })));
    await killed;
    await server.start();

    const cutOff = outcomes.filter((outcome) => outcome.status === 'rejected');
    expect(cutOff.length).toBeGreaterThanOrEqual(TABLES / 2);
    for (const { reason } of cutOff) expect(reason.code).toMatch(/^(ECONNRESET|ECONNREFUSED|EPIPE)$/);
    for (const { view, seat, move } of acknowledged) {
      expect(await players[seat]!.view(view.id, `?at=${view.version}`)).toEqual(view);
      const { version } = await server.api.view(view.id);
      expect((await players[seat]!.move(view.id, move)).version).toBe(version);
    }
    for (const table of tables) {
      const { version } = await server.api.view(table.id);
      expect((await play(table, { moves: 2 })).version).toBeGreaterThan(version);
    }
    expect((await play(tables[0]!)).status).toBe('finished');
  });
}
