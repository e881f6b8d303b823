import { type Json, type Player, refusal } from '../../support/api.js';
import { play, startGame } from '../../support/games.js';
import type { TestServer } from '../../support/server.js';

export function moves(server: TestServer) {
  async function opening(seats = 2) {
    const { id, players } = await startGame(server, { seats });
    const [me, other] = players as [Player, Player];
    const send = (move: object) => me.post(`/v1/games/${id}/moves`, move);
    return { id, players, me, other, send, legal: (await me.view(id)).legalMoves as Json[] };
  }

  it('takes a move without n, and ignores its label', async () => {
    const { send, legal } = await opening();

    const { body } = await send({ type: 'pick', card: legal[0].card, label: 'Anything' });

    expect([body.table.seats[0].pick, body.waitingFor]).toEqual([legal[0].card, [1]]);
  });

  it.each([
    ['return=minimal', 204],
    ['wait=5, RETURN = "minimal"; x=1', 204],
    ['return=representation, return=minimal', 200],
    ['respond-async', 200],
  ])('answers a move that prefers %s with %i', async (prefer, status) => {
    const { id, me, legal } = await opening();

    const { status: answered, headers } = await me.post(`/v1/games/${id}/moves`, legal[0], { prefer });
    const refused = await me.post(`/v1/games/${id}/moves`, legal[1], { prefer });

    const { version, waitingFor } = await me.view(id);
    expect([answered, waitingFor, refusal(refused)]).toEqual([status, [1], '409 not-your-turn']);
    expect([headers.get('preference-applied'), headers.get('game-version')]).toEqual(
      status === 204 ? ['return=minimal', String(version)] : [null, null],
    );
  });

  it('answers the same move with the same n as a retry, however late', async () => {
    const { id, players, send, legal } = await opening();
    const first = await send(legal[0]);

    expect((await send(legal[0])).body).toEqual(first.body);
    const { version } = await play({ id, players }, { moves: 6 });
    expect(await send(legal[0])).toMatchObject({ status: 200, body: { version } });
  });

  it('answers a retry of the move that ended the game', async () => {
    const table = await startGame(server);
    let last = { seat: 0, move: {} };
    const end = await play(table, { onMove: (_view, seat, move) => (last = { seat, move }) });
    const send = (move: object) => table.players[last.seat]!.post(`/v1/games/${table.id}/moves`, move);

    expect((await send(last.move)).body).toEqual(end);
    expect(refusal(await send({ ...last.move, n: undefined }))).toBe('409 game-over');
  });

  it('refuses another move with a used n, and any with a future one', async () => {
    const { id, me, other, send, legal } = await opening();
    expect(refusal(await send({ ...legal[0], n: 2 }))).toBe('409 wrong-decision');
    await send(legal[0]);

    expect(refusal(await send(legal[1]))).toBe('409 not-your-turn');
    while ((await me.view(id)).legalMoves.length === 0)
      await other.move(id, (await other.view(id)).legalMoves[0]);
    expect(refusal(await send(legal[1]))).toBe('409 wrong-decision');
  });

  it('refuses what the rules forbid with 422, a move of the other game too', async () => {
    const { id, me, other, send } = await opening();
    const before = await me.view(id);

    for (const move of [(await other.view(id)).legalMoves[0], { type: 'place', pile: 0 }, { type: 'draw' }]) {
      expect(refusal(await send(move))).toBe('422 illegal-move');
    }
    expect(await me.view(id)).toEqual(before);
  });

  it('takes no move before the start', async () => {
    const host = await server.player();
    const { id } = await host.create({ ruleset: 'ninjitsu', seats: 2 });

    expect(refusal(await host.post(`/v1/games/${id}/moves`, { type: 'draw' }))).toBe('409 game-not-started');
  });

  it('plays on after a resignation, and ranks the first to leave lowest', async () => {
    const { id, me, other, send, legal } = await opening(3);

    expect(await me.resign(id)).toMatchObject({ status: 'running', waitingFor: [1, 2], legalMoves: [] });
    expect(refusal(await send(legal[0]))).toBe('409 seat-has-left');
    expect(refusal(await me.post(`/v1/games/${id}/resignation`))).toBe('409 seat-has-left');
    expect((await other.resign(id)).result).toMatchObject({
      winners: [2],
      ranks: [3, 2, 1],
      reason: 'last-seat',
    });
  });

  it('finds a game whose id is in capitals', async () => {
    const { id, me, legal } = await opening();

    expect((await me.move(id.toUpperCase(), legal[0])).id).toBe(id);
  });
}
