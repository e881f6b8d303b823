import { DUE_GAMES } from '../../../../src/modules/games/due-games.js';
import type { Api, Json } from '../../../support/api.js';
import { auditFailure, clockOf, dataOf, moveFirst } from '../../../support/clocks.js';
import { eventually } from '../../../support/eventually.js';
import { RULESETS, slowDeal, startGame } from '../../../support/games.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../../support/test-clock.js';
import { clock, server } from './server.js';

describe('deadlines', () => {
  it.each(RULESETS)('decide a game of %s that nobody attends, in a record that verifies', async (ruleset) => {
    const { id } = await startGame(server, { ruleset, deal: slowDeal(ruleset), clock: clockOf(MINUTE) });

    for (let minute = 0; minute < 8; minute++) await clock.advance(MINUTE);

    const { result } = await server.api.view(id);
    const timeouts = await dataOf(server.api, id, 'TimeRanOut');
    const ofTheLoser = timeouts.filter(({ seat }) => !result.winners.includes(seat));
    expect(ofTheLoser.map(({ penalty }) => penalty)).toEqual(['autoplay', 'autoplay', 'forfeit']);
    expect(await auditFailure(server.api, id)).toBeNull();
  });

  it('keep an autoplayed pick as secret as any other', async () => {
    const { id, players } = await startGame(server, { clock: clockOf(DAY) });
    const hand = (await players[0]!.view(id)).legalMoves.map(({ card }: Json) => `"${card}"`);
    await players[1]!.ok('POST', '/v1/me/holiday', { days: 2 });

    await clock.advance(DAY);

    const cardsSeenBy = async (api: Api) => {
      const seen = JSON.stringify([await api.view(id), await api.events(id)]);
      return hand.filter((card: string) => seen.includes(card));
    };
    expect(await dataOf(server.api, id, 'TimeRanOut')).toEqual([{ seat: 0, penalty: 'autoplay', inARow: 1 }]);
    expect(await cardsSeenBy(players[0]!)).toEqual(hand);
    expect([await cardsSeenBy(players[1]!), await cardsSeenBy(server.api)]).toEqual([[], []]);
  });

  it('cancel a lobby that never fills, and an untimed game that everybody abandoned', async () => {
    const lobby = await (await server.player()).create({ ruleset: 'ninjan', seats: 3 });
    const { id } = await startGame(server);
    const cancellations = async () =>
      Promise.all([lobby.id, id].map(async (game) => (await server.api.view(game)).cancellation));

    await clock.advance(14 * DAY - SECOND);
    expect(await cancellations()).toEqual([null, null]);
    await clock.advance(HOUR + SECOND);
    expect(await cancellations()).toEqual(['expired', null]);
    await clock.advance(16 * DAY);

    expect(await cancellations()).toEqual(['expired', 'abandoned']);
    expect([await auditFailure(server.api, lobby.id), await auditFailure(server.api, id)]).toEqual([
      null,
      null,
    ]);
  });

  it('are not held up by more than a page of broken games, of which the log tells once', async () => {
    await server.sql(
      `INSERT INTO games SELECT gen_random_uuid(), 1, 'broken', 'private', 'running', '{}', '{}', $1, $1
       FROM generate_series(1, 510)`,
      [clock.iso()],
    );
    const { id } = await startGame(server, { clock: clockOf(SECOND, 0, 'forfeit') });

    await clock.advance(SECOND);
    await server.runJobs();

    expect((await server.api.view(id)).status).toBe('finished');
    await eventually(() => expect(server.log.match(/timekeeping failed/g)).toHaveLength(510));
    await server.sql("DELETE FROM games WHERE ruleset = 'broken'");
  });

  it('are found through an index, among any number of stored games', async () => {
    await server.sql(
      `INSERT INTO games SELECT gen_random_uuid(), 1, 'stored', 'private', 'running', '{}', '{}', $1,
         CASE WHEN n % 2 = 0 THEN $2::timestamptz END FROM generate_series(1, 5000) AS n`,
      [clock.iso(), clock.iso(DAY)],
    );
    await server.sql('ANALYZE games');
    const id = '00000000-0000-0000-0000-000000000000';

    const plan = await server.sql(`EXPLAIN ${DUE_GAMES}`, [clock.iso(), clock.iso(-DAY), id]);

    await server.sql("DELETE FROM games WHERE ruleset = 'stored'");
    expect(JSON.stringify(plan)).toMatch(/Index Scan (using|on) games_due/);
  });
});

describe('an outage', () => {
  it('forfeits nobody, shows in the deadlines of idle games, and is credited once', async () => {
    const { id, players } = await startGame(server, { clock: clockOf(MINUTE, 0, 'forfeit') });
    const lobby = await players[0]!.create({ ruleset: 'ninjan', seats: 2 });
    await moveFirst(players[0]!, id);
    await clock.advance(50 * SECOND);
    const outages = [{ from: clock.iso(), to: clock.iso(20 * DAY) }];

    await server.stop('SIGKILL');
    await clock.outage(20 * DAY);
    await server.start();
    await server.runJobs();

    expect((await server.api.view(id)).seats[1].deadline).toBe(clock.iso(10 * SECOND));
    expect((await server.api.view(lobby.id)).expiresAt).toBe(clock.iso(14 * DAY - 50 * SECOND));
    await clock.advance(10 * SECOND);
    expect(await dataOf(server.api, id, 'OutageCredited')).toEqual([{ outages }]);
    expect(await dataOf(server.api, id, 'TimeRanOut')).toEqual([{ seat: 1, penalty: 'forfeit', inARow: 1 }]);
    expect(await auditFailure(server.api, id)).toBeNull();
  });

  it('is credited before the first move after it, and if it is short, to timed games alone', async () => {
    const timed = await startGame(server, { clock: clockOf(MINUTE, 0, 'forfeit') });
    const untimed = await startGame(server, {}, timed.players);

    await clock.outage(10 * MINUTE);
    const view = await moveFirst(timed.players[0]!, timed.id);
    await moveFirst(untimed.players[0]!, untimed.id);
    await server.runJobs();

    expect(view.seats.map(({ bankSeconds }: { bankSeconds: number }) => bankSeconds)).toEqual([60, 60]);
    expect(await dataOf(server.api, untimed.id, 'OutageCredited')).toEqual([]);
  });
});
