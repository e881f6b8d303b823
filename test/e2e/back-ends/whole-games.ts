import { play, RULESETS, startGame } from '../../support/games.js';
import type { TestServer } from '../../support/server.js';

export function wholeGames(server: TestServer) {
  const games = RULESETS.flatMap((ruleset) => [2, 3, 4, 5].map((seats) => [ruleset, seats] as const));
  it.each(games)('finishes %s with %i seats', async (ruleset, seats) => {
    const table = await startGame(server, { ruleset, seats });

    const end = await play(table, { seed: seats });

    expect(end).toMatchObject({ status: 'finished', waitingFor: [], legalMoves: [], prompt: null });
    expect(end.result.scores).toHaveLength(seats);
    for (const winner of end.result.winners) expect(end.result.ranks[winner]).toBe(1);

    const stored = await server.sql('SELECT seq, type, hash FROM events WHERE game_id = $1 ORDER BY seq', [
      table.id,
    ]);
    expect(stored.at(-1)).toEqual({ seq: end.version, type: 'GameFinished', hash: end.head });
    for (const viewer of [server.api, ...table.players]) {
      const events = await viewer.events(table.id);
      expect(events.map(({ seq, type, hash }) => ({ seq, type, hash }))).toEqual(stored);
      for (const { text } of events) expect(text).toMatch(/^(?!.*(undefined|\[object)).+[.!]$/);
    }
    const unredacted = await server.api.events(table.id, '&as=all');
    expect(unredacted[0].cause.command.type).toBe('create');
    await server.api.ok('GET', `/v1/games/${table.id}/cards`);
  });
}
