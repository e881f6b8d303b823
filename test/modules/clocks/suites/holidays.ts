import { type Player, refusal } from '../../../support/api.js';
import { auditFailure, clockOf, dataOf, moveFirst } from '../../../support/clocks.js';
import { startGame } from '../../../support/games.js';
import { DAY, HOUR, MINUTE } from '../../../support/test-clock.js';
import { clock, server } from './server.js';

const PATH = '/v1/me/holiday';
const take = (player: Player, days: number) => player.ok('POST', PATH, { days });
const seat0 = async (gameId: string) => (await server.api.view(gameId)).seats[0];

describe('a holiday', () => {
  it('stops the player’s slow clocks for all to see, and leaves the quick ones running', async () => {
    const slow = await startGame(server, { clock: clockOf(2 * DAY, 0, 'forfeit') });
    const [away, other] = slow.players as [Player, Player];
    const untimed = await startGame(server, {}, slow.players);
    const quick = await startGame(server, { clock: clockOf(HOUR) }, slow.players);
    await moveFirst(other, slow.id);

    const holiday = await take(away, 10);

    const until = clock.iso(10 * DAY);
    expect(holiday).toEqual({ until, daysLeft: 20, daysAYear: 30, renewsAt: '2028-01-01T00:00:00.000Z' });
    expect(await seat0(slow.id)).toMatchObject({ holidayUntil: until, deadline: clock.iso(12 * DAY) });
    expect(await seat0(untimed.id)).toMatchObject({ holidayUntil: until, nudgeAt: clock.iso(17 * DAY) });
    expect(await seat0(quick.id)).toMatchObject({ holidayUntil: null, deadline: clock.iso(HOUR) });
    await clock.advance(12 * DAY - 1);
    expect((await server.api.view(slow.id)).status).toBe('running');
    expect(await away.ok('GET', PATH)).toMatchObject({ until: null, daysLeft: 20 });
    await clock.advance(1);
    expect((await server.api.view(slow.id)).result.winners).toEqual([1]);
    expect(await auditFailure(server.api, slow.id)).toBeNull();
  });

  it('can be extended and ended early, which gives back the days that have not begun', async () => {
    const { id, players } = await startGame(server, { clock: clockOf(3 * DAY) });
    const player = players[0]!;
    await take(player, 5);

    expect(await take(player, 5)).toMatchObject({ until: clock.iso(10 * DAY), daysLeft: 20 });
    expect((await seat0(id)).deadline).toBe(clock.iso(13 * DAY));
    await clock.advance(DAY + MINUTE);

    expect(await player.ok('DELETE', PATH)).toMatchObject({ until: null, daysLeft: 28 });
    expect(await seat0(id)).toMatchObject({ holidayUntil: null, deadline: clock.iso(3 * DAY) });
    expect(refusal(await player.request('DELETE', PATH))).toBe('404 holiday-not-found');
  });

  it('holds in a game that is joined during it', async () => {
    const players = await server.players(2);
    await take(players[0]!, 4);

    const { id } = await startGame(server, { clock: clockOf(DAY) }, players);
    await server.runJobs();

    expect((await seat0(id)).deadline).toBe(clock.iso(5 * DAY));
  });

  it('is never more than the allowance, however it is asked for', async () => {
    const player = await server.player();
    const key = { 'idempotency-key': 'summer' };
    await player.post(PATH, { days: 2 }, key);
    expect((await player.post(PATH, { days: 2 }, key)).body.daysLeft).toBe(28);

    const replies = await Promise.all([1, 2, 3, 4].map(() => player.post(PATH, { days: 12 })));

    expect(replies.map(({ status }) => status).sort()).toEqual([201, 201, 409, 409]);
    expect(replies.find(({ status }) => status === 409)!.body).toMatchObject({
      code: 'holiday-used-up',
      detail: 'Only 4 of your 30 days for 2027 are left. Ask for fewer.',
    });
    for (const days of [0, 31, 1.5, '3']) expect((await player.post(PATH, { days })).status).toBe(400);
  });

  describe('that a crash kept from the games', () => {
    const stored = (player: Player, days: number, settled: boolean) =>
      server.sql('INSERT INTO holidays VALUES (gen_random_uuid(), $1, $2, $3, $4)', [
        player.id,
        clock.iso(),
        clock.iso(days * DAY),
        settled,
      ]);

    it('reaches them with the next pass', async () => {
      const { id, players } = await startGame(server);
      await stored(players[0]!, 3, false);

      await server.runJobs();

      expect((await seat0(id)).holidayUntil).toBe(clock.iso(3 * DAY));
      expect(await server.sql('SELECT id FROM holidays WHERE NOT settled')).toEqual([]);
    });

    it('is looked up before any timeout or nudge', async () => {
      const timed = await startGame(server, { clock: clockOf(DAY, 0, 'forfeit') });
      const [away, other] = timed.players as [Player, Player];
      const untimed = await startGame(server, {}, timed.players);
      await moveFirst(other, timed.id);
      await server.runJobs();
      await stored(away, 10, true);

      await clock.advance(8 * DAY);

      const nudge = await other.post(`/v1/games/${untimed.id}/nudges`, { seat: 0, penalty: 'forfeit' });
      expect(refusal(nudge)).toBe('409 too-early');
      expect(await dataOf(server.api, timed.id, 'TimeRanOut')).toEqual([]);
    });
  });

  it('over New Year is charged to both years, day by day', async () => {
    const player = await server.player();
    await clock.advance(Date.parse('2027-12-27T12:00:00.000Z') - clock.now);

    expect((await take(player, 20)).daysLeft).toBe(25);
    expect((await player.post(PATH, { days: 16 })).body.detail).toContain('15 of your 30 days for 2028');
    await clock.advance(6 * DAY);

    expect(await player.ok('GET', PATH)).toMatchObject({
      daysLeft: 15,
      renewsAt: '2029-01-01T00:00:00.000Z',
    });
  });
});
