import { type Player, refusal } from '../../../support/api.js';
import { auditFailure, clockOf, moveFirst } from '../../../support/clocks.js';
import { startGame } from '../../../support/games.js';
import { DAY } from '../../../support/test-clock.js';
import { clock, server } from './server.js';

describe('a nudge', () => {
  const nudge = (player: Player, gameId: string, seat: number, penalty = 'autoplay') =>
    player.post(`/v1/games/${gameId}/nudges`, { seat, penalty });

  it('has a seat autoplayed or forfeited after a week, in a record that verifies', async () => {
    const { id, players } = await startGame(server, { seats: 3 });
    const eager = players[0]!;
    await moveFirst(eager, id);
    await clock.advance(7 * DAY - 1);
    expect(refusal(await nudge(eager, id, 1))).toBe('409 too-early');
    await clock.advance(1);

    expect((await nudge(eager, id, 1)).body.waitingFor).toEqual([2]);
    expect(refusal(await nudge(eager, id, 1))).toBe('409 not-your-turn');
    expect((await nudge(eager, id, 2, 'forfeit')).body.seats[2].left).toBe(true);

    await eager.resign(id);
    expect(await auditFailure(server.api, id)).toBeNull();
  });

  it('is refused with its reason', async () => {
    const { id, players } = await startGame(server);
    const [player, stranger] = [players[0]!, await server.player()];
    const hidden = await startGame(server, { visibility: 'private' }, players);
    const timed = await startGame(server, { clock: clockOf(DAY) }, players);
    const lobby = await player.create({ ruleset: 'ninjan', seats: 2 });

    const replies = await Promise.all([
      nudge(stranger, id, 1),
      nudge(stranger, hidden.id, 1),
      nudge(player, id, 0),
      nudge(player, id, 4),
      nudge(player, id, 1, 'shout'),
      nudge(player, timed.id, 1),
      nudge(player, lobby.id, 1),
    ]);

    expect(replies.map(refusal)).toEqual([
      '403 not-seated',
      '404 game-not-found',
      '403 not-allowed',
      '404 seat-not-found',
      '400 invalid-request',
      '409 game-is-timed',
      '409 game-not-started',
    ]);
  });
});
