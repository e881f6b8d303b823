import { type Json, type Player, refusal } from '../../support/api.js';
import { startGame } from '../../support/games.js';
import type { TestServer } from '../../support/server.js';

const times = <Item>(count: number, make: (index: number) => Promise<Item>) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** The racing requests are spread over the instances given. */
export function races(servers: readonly TestServer[]) {
  const server = servers[0]!;
  const via = (player: Player, index: number) => player.at(servers[index % servers.length]!);
  const stored = async (id: string, type: string) =>
    (await server.api.events(id)).filter((event) => event.type === type);

  it('lands the picks of all seats at once, at several tables at once', async () => {
    const players = await server.players(5);
    const tables = await times(4, () => startGame(server, {}, players));

    await times(tables.length, async (table) => {
      const { id } = tables[table]!;
      const picks = await times(5, async (seat) => (await via(players[seat]!, seat).view(id)).legalMoves[0]);

      await times(5, (seat) => via(players[seat]!, seat).move(id, picks[seat]));

      expect(await stored(id, 'CardPicked')).toHaveLength(5);
      const [revealed] = await stored(id, 'PicksRevealed');
      const bySeat = revealed.data.picks.toSorted((a: Json, b: Json) => a.seat - b.seat);
      expect(bySeat).toEqual(picks.map(({ card }, seat) => ({ seat, card })));
    });
  });

  it('seats one of twenty who ask for the last seat', async () => {
    const [host, ...guests] = await server.players(21);
    const { id, invite } = await host!.create({ ruleset: 'ninjitsu', seats: 2 });

    const replies = await times(20, (index) =>
      via(guests[index]!, index).post(`/v1/games/${id}/seats`, { invite }),
    );

    expect(replies.filter((reply) => refusal(reply) === '409 game-full')).toHaveLength(19);
    const winner = guests[replies.findIndex((reply) => reply.status === 201)]!;
    expect((await stored(id, 'SeatTaken')).map(({ data }) => data.playerId)).toEqual([host!.id, winner.id]);
  });

  it('gives one seat to a player who joins many times at once', async () => {
    const [host, guest] = await server.players(2);
    const game = await host!.create({ ruleset: 'ninjan', seats: 5 });

    const views = await times(8, (index) => via(guest!, index).join(game));

    expect(views.map(({ you, version }) => [you, version])).toEqual(views.map(() => [1, 3]));
  });

  it('applies a move once that is sent many times at once', async () => {
    const { id, players } = await startGame(server);
    const { legalMoves, version } = await players[0]!.view(id);

    const views = await times(8, (index) => via(players[0]!, index).move(id, legalMoves[0]));

    expect(views.map((view) => view.version)).toEqual(views.map(() => version + 1));
    expect(await stored(id, 'CardPicked')).toHaveLength(1);
  });

  it('takes one of several different answers to one decision', async () => {
    const { id, players } = await startGame(server);
    const { legalMoves } = await players[0]!.view(id);

    const replies = await times(8, (index) =>
      via(players[0]!, index).post(`/v1/games/${id}/moves`, legalMoves[index]),
    );

    expect(replies.filter((reply) => refusal(reply) === '409 not-your-turn')).toHaveLength(7);
    const taken = legalMoves[replies.findIndex((reply) => reply.status === 200)];
    expect((await players[0]!.view(id)).table.seats[0].pick).toBe(taken.card);
  });

  it('creates one game for one Idempotency-Key that is sent many times at once', async () => {
    const host = await server.player();
    const [game, key] = [{ ruleset: 'ninjan', seats: 2 }, { 'idempotency-key': 'race' }];

    const replies = await times(8, (index) => via(host, index).post('/v1/games', game, key));

    const { items } = await host.ok('GET', '/v1/me/games');
    expect(items).toHaveLength(1);
    for (const { body } of replies)
      expect([items[0].id, 'idempotency-key-in-use']).toContain(body.id ?? body.code);
  });
}
