import { type Json, type Player, refusal } from '../../../support/api.js';
import { auditFailure, clockOf } from '../../../support/clocks.js';
import { startGame } from '../../../support/games.js';
import type { TestServer } from '../../../support/server.js';
import { DAY, MINUTE } from '../../../support/test-clock.js';

export function offers(server: TestServer) {
  const clock = server.options.clock!;

  async function offered(game: Json) {
    const { id, players } = await startGame(server, game);
    for (const player of players.slice(1)) await player.resign(id);
    const rematch = await players[0]!.ok('POST', `/v1/games/${id}/rematch`);
    const answers = async () =>
      (await players[0]!.ok('GET', `/v1/games/${rematch.id}/reservations`)).items.map(
        ({ status }: Json) => status,
      );
    const decline = (player: Player) => player.request('DELETE', `/v1/games/${rematch.id}/reservation`);
    return { id, rematch, answers, decline, players: players as [Player, Player, Player] };
  }

  it.each([
    [1, 'operator'],
    [2, 'declined'],
  ])('that is declined is called off, in match version %i', async (matchVersion, cancellation) => {
    const { rematch, players, decline, answers } = await offered({ matchVersion, visibility: 'private' });

    expect([(await decline(players[1])).status, (await decline(players[1])).status]).toEqual([204, 204]);

    expect(await players[0].view(rematch.id)).toMatchObject({ status: 'cancelled', cancellation });
    expect(await answers()).toEqual(['seated', 'declined']);
    expect(await auditFailure(players[0], rematch.id)).toBeNull();
  });

  it('stays for the others, leaves the lists of whoever declined, and can still be taken', async () => {
    const { rematch, players, decline, answers } = await offered({ seats: 3 });
    const open = async (player: Player) => (await player.ok('GET', '/v1/me/games?status=open')).items.length;

    await decline(players[1]);

    expect([await open(players[1]), await open(players[2])]).toEqual([0, 1]);
    expect(await answers()).toEqual(['seated', 'declined', 'waiting']);
    expect([refusal(await decline(players[0])), refusal(await decline(await server.player()))]).toEqual([
      '403 not-seated',
      '403 not-seated',
    ]);
    await players[1].join({ id: rematch.id });
    expect([await open(players[1]), await answers()]).toEqual([1, ['seated', 'seated', 'waiting']]);
  });

  it.each([1, 2])(
    'on a short clock does not start days later on a host who has gone, in match version %i',
    async (matchVersion) => {
      const game = { matchVersion, clock: clockOf(5 * MINUTE) };
      const [asked, joined, soon] = [await offered(game), await offered(game), await offered(game)];
      await clock.advance(29 * MINUTE);
      expect((await soon.players[1].join({ id: soon.rematch.id })).status).toBe('running');
      await clock.advance(13 * DAY);

      const fresh = await asked.players[1].ok('POST', `/v1/games/${asked.id}/rematch`);

      expect(fresh).toMatchObject({ status: 'open', you: 0 });
      expect(refusal(await joined.players[1].post(`/v1/games/${joined.rematch.id}/seats`))).toBe(
        '409 game-over',
      );
      for (const { players, rematch } of [asked, joined])
        expect((await players[0].view(rematch.id)).status).toBe('cancelled');
    },
  );

  it('of a rematch leaves the first seat to chance, so that fewer can start it', async () => {
    const { rematch, players } = await offered({ ruleset: 'ninjitsu', seats: 3, options: { firstSeat: 2 } });
    await players[1].join({ id: rematch.id });

    expect(rematch.options.firstSeat).toBeUndefined();
    expect((await players[0].ok('POST', `/v1/games/${rematch.id}/start`)).status).toBe('running');
  });
}
