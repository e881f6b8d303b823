import { type Api, type Json, type Player, refusal } from '../../../support/api.js';
import { auditFailure, clockOf, dataOf, moveFirst } from '../../../support/clocks.js';
import { startGame } from '../../../support/games.js';
import { HOUR } from '../../../support/test-clock.js';
import { clock, server } from './server.js';

const ORDER = { capture: 'richest', stack: 'poorest' };
const path = (gameId: string) => `/v1/games/${gameId}/standing-order`;

/** Picks until somebody is asked where to place a card, and gives that player. */
async function untilPlacing(id: string, players: Player[]) {
  for (;;) {
    const player = players[(await server.api.view(id)).waitingFor[0]]!;
    const [move] = (await player.view(id)).legalMoves;
    if (move.type === 'place') return player;
    await player.move(id, move);
  }
}

describe('a standing order', () => {
  it('makes a round cost each player one visit, in a record that verifies', async () => {
    const { id, players } = await startGame(server, { seats: 3 });
    for (const player of players) await player.ok('PUT', path(id), ORDER);

    for (let view = await server.api.view(id); view.status === 'running';) {
      view = await moveFirst(players[view.waitingFor[0]]!, id);
    }

    const moves = (await server.api.events(id, '&as=all')).flatMap(({ cause }) =>
      cause?.command.type === 'move' ? `${cause.command.move.type} by ${cause.by}` : [],
    );
    expect(moves).toContain('place by standing-order');
    expect(moves).not.toContain('place by player');
    expect(await auditFailure(server.api, id)).toBeNull();
  });

  it('answers a decision that is open already, and is shown to its own seat alone', async () => {
    const { id, players } = await startGame(server);
    const player = await untilPlacing(id, players);
    const other = players.find((candidate) => candidate !== player)!;

    const view = await player.ok('PUT', path(id), ORDER);

    expect(view.legalMoves.filter(({ type }: Json) => type === 'place')).toEqual([]);
    const sees = async (api: Api) =>
      JSON.stringify([await api.view(id), await api.events(id)]).includes('poorest');
    expect([await sees(player), await sees(other), await sees(server.api)]).toEqual([true, false, false]);
  });

  it('is stored once if it is sent twice, and can be withdrawn', async () => {
    const { id, players } = await startGame(server);
    const player = players[0]!;

    for (const method of ['PUT', 'PUT']) await player.ok(method, path(id), { stack: 'poorest' });
    for (const method of ['DELETE', 'DELETE']) await player.ok(method, path(id));

    expect(await dataOf(player, id, 'StandingOrderSet')).toEqual([
      { seat: 0, order: { capture: 'ask', stack: 'poorest' } },
      { seat: 0, order: null },
    ]);
  });

  it('does not keep an absent player in the game', async () => {
    const { id, players } = await startGame(server, { clock: clockOf(HOUR, HOUR) });
    for (const player of players) await player.ok('PUT', path(id), ORDER);

    for (let round = 0; round < 3; round++) {
      await moveFirst(players[0]!, id);
      await clock.advance(HOUR);
    }

    expect((await server.api.view(id)).result).toMatchObject({ winners: [0], reason: 'last-seat' });
  });

  it('is refused if it is misspelt, or the game has none', async () => {
    const { id, players } = await startGame(server);
    const other = await startGame(server, { ruleset: 'ninjitsu' }, players);
    const put = async (gameId: string, body: object) =>
      refusal(await players[0]!.request('PUT', path(gameId), { body }));

    expect([await put(id, { capture: 'best' }), await put(other.id, ORDER)]).toEqual([
      '400 invalid-request',
      '422 no-standing-orders',
    ]);
  });
});
