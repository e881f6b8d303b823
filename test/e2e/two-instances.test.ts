import { type Json, type Player, refusal } from '../support/api.js';
import { RULESETS, startGame } from '../support/games.js';
import { TestServer } from '../support/server.js';
import { createStore, describeWithPostgres, type Store } from '../support/store.js';
import { races } from './api/races.js';

describeWithPostgres('two instances on one PostgreSQL database', () => {
  const servers = [new TestServer(), new TestServer()] as const;
  const [first, second] = servers;
  let store: Store;

  // Together, so that both find the database empty and set out to migrate it.
  beforeAll(async () => {
    store = await createStore('postgres');
    for (const server of servers) server.options.store = store;
    await Promise.all(servers.map((server) => server.start()));
  });
  afterAll(async () => {
    await Promise.all(servers.map((server) => server.dispose()));
    await store.drop();
  });

  describe('races', () => races(servers));

  it.each(RULESETS)('serve a game of %s turn about, with no stale answer', async (ruleset) => {
    const { id, players } = await startGame(first, { ruleset, seats: 3 });
    let view = await players[0]!.view(id);

    for (let turn = 0; turn < 30 && view.status === 'running'; turn++) {
      const [mover, reader] = turn % 2 ? [first, second] : [second, first];
      const player = players[view.waitingFor[0]]!;
      // The instance that takes the move has not been asked since the other changed the game.
      const { legalMoves } = await player.at(reader).view(id);
      view = await player.at(mover).move(id, legalMoves[turn % legalMoves.length]);

      if (turn % 3 === 0) expect(await player.at(reader).view(id)).toEqual(view);
      if (turn % 3 === 1) expect((await player.at(reader).events(id)).at(-1).hash).toBe(view.head);
    }
    expect(view.version).toBeGreaterThan(20);
  });

  it('refuse only on the current state', async () => {
    const [host, guest] = (await first.players(2)) as [Player, Player];
    const game = await host.create({ ruleset: 'ninjan', seats: 2, visibility: 'private' });
    const { legalMoves } = await guest.at(second).join(game);

    // As the first instance last saw it, the game is open, and hidden from this guest.
    expect((await guest.move(game.id, legalMoves[0])).waitingFor).toEqual([0]);
    await host.at(second).resign(game.id);
    expect(refusal(await guest.post(`/v1/games/${game.id}/moves`, legalMoves[1]))).toBe('409 game-over');
  });

  it('both show a new name as soon as one has answered', async () => {
    const { id, players } = await startGame(first);
    await second.api.view(id);

    await players[0]!.ok('PATCH', '/v1/me', { name: 'Renamed' });

    expect((await second.api.view(id)).seats[0].name).toBe('Renamed');
  });

  it('notice that a failover has put another history under the same version', async () => {
    const { id, players } = await startGame(first);
    const before = await players[0]!.view(id);
    const [lost, kept] = before.legalMoves as Json[];
    await players[0]!.move(id, lost);
    await first.sql('DELETE FROM events WHERE game_id = $1 AND seq > $2', [id, before.version]);
    await first.sql('UPDATE game_heads SET version = $2, head = $3 WHERE game_id = $1', [
      id,
      before.version,
      before.head,
    ]);
    await players[0]!.at(second).move(id, kept);

    await players[1]!.move(id, (await players[1]!.at(second).view(id)).legalMoves[0]);

    const revealed = (await first.api.events(id)).find(({ type }) => type === 'PicksRevealed');
    expect(revealed.data.picks).toContainEqual({ seat: 0, card: kept.card });
  });
});
