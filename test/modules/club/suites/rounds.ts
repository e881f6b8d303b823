import type { Json, Player } from '../../../support/api.js';
import { auditFailure, clockOf, dataOf } from '../../../support/clocks.js';
import { addChannel, deliver, verified } from '../../../support/notices.js';
import { type Endpoint, useReceiver } from '../../../support/receiver.js';
import type { TestServer } from '../../../support/server.js';
import { DAY, HOUR, MINUTE } from '../../../support/test-clock.js';
import { entered } from '../support.js';

const titles = (hook: Endpoint) => hook.bodies.map((notice: Json) => notice.data.title);

export function rounds(server: TestServer) {
  const [clock, endpoint] = [server.options.clock!, useReceiver()];

  it('as a round-robin opens all its games at once, and breaks ties as stated', async () => {
    const players = await server.players(4);
    const [a, b, c, d] = players.map(({ id }) => id);
    const { start, games, decide, standings, view } = await entered(server, players, {
      format: 'round-robin',
      ruleset: 'ninjitsu',
    });
    await start();
    const results = [
      [a, b],
      [a, c],
      [d, a],
      [b, c],
      [b, d],
      [c, d],
    ] as string[][];

    for (const game of await games())
      await decide(
        game,
        results.find((pair) => pair.every((id) => game.reserved.includes(id))),
      );
    await server.runJobs();

    expect((await view()).status).toBe('finished');
    expect(
      (await standings()).map(({ playerId, rank, points, played, buchholz, sonnebornBerger }) => [
        playerId,
        rank,
        points,
        played,
        buchholz,
        sonnebornBerger,
      ]),
    ).toEqual([
      [a, 1, 2, 3, 4, 3],
      [b, 2, 2, 3, 4, 2],
      [d, 3, 1, 3, 5, 2],
      [c, 4, 1, 3, 5, 1],
    ]);
    expect((await server.api.view((await games())[0].id)).options.firstSeat).toBe(0);
  });

  it('tells its players of pairings, byes and their places, and the club of rounds, results and the end', async () => {
    const players = await server.players(3);
    const [club, hooks] = [endpoint(), players.map(() => endpoint())];
    for (const [index, player] of players.entries())
      await addChannel(player, hooks[index]!, { notices: [], topics: ['tournaments'] });
    const { id, path, organiser, start, games, decide, playerOf } = await entered(server, players, {
      rounds: 1,
    });
    const { secret } = await organiser.ok('PUT', `${path}/channel`, { kind: 'webhook', url: club.url });
    await start();
    await deliver(server);
    const [game] = await games();
    await decide(game);
    await server.runJobs();
    await deliver(server);

    const [winner, loser] = game.reserved.map(playerOf) as [Player, Player];
    const idle = players.find((player) => !game.reserved.includes(player.id))!;
    const heard = (player: Player) => titles(hooks[players.indexOf(player)]!);
    expect(heard(loser)).toEqual([
      'You are paired for round 1 in Ninjan: take your seat within 48 hours (Cup)',
      `${loser.account.name}, Cup is over, and you are in place 3 of 3`,
    ]);
    expect(heard(idle)[0]).toBe(`${idle.account.name}, you sit out round 1 of Cup, and get a point for it`);
    expect(club.types.toSorted()).toEqual(['game.ended', 'tournament.ended', 'tournament.round']);
    expect(club.bodies[0].data.events).toMatchObject([
      { text: `Table 1: ${winner.account.name} and ${loser.account.name}` },
    ]);
    const last = verified(club.received[club.types.indexOf('tournament.ended')]!, secret, clock.now);
    expect(last.data).toMatchObject({
      url: `${server.url}/tournaments/${id}`,
      tournament: { id, status: 'finished' },
    });
  });

  it('seats whoever has not come, says so in the audit, and finishes a late game by autoplay, holidays or not', async () => {
    const players = await server.players(2);
    const { start, games, view, playerOf, organiser } = await entered(server, players, {
      joinHours: 6,
      roundDays: 2,
      clock: clockOf(7 * DAY, 0, 'forfeit'),
    });
    await start();
    const [{ id, reserved }] = (await games()) as [Json];
    await playerOf(reserved[1]).join({ id }, { entropy: 'came' });
    await clock.advance(6 * HOUR - MINUTE);
    expect((await organiser.view(id)).status).toBe('open');
    await clock.advance(MINUTE);
    await playerOf(reserved[1]).ok('POST', '/v1/me/holiday', { days: 10 });

    await clock.advance(2 * DAY);
    await server.runJobs();

    expect([(await view()).status, await dataOf(organiser, id, 'SeatLeft')]).toEqual(['finished', []]);
    expect(await dataOf(organiser, id, 'SeatTaken')).toMatchObject([
      { seat: 1, entropy: 'came' },
      { seat: 0, absent: true },
    ]);
    const audit = await organiser.ok(
      'POST',
      '/v1/audits',
      await organiser.ok('GET', `/v1/games/${id}/record`),
    );
    expect([
      audit.failure,
      audit.unproven.filter((text: string) => text.includes('seat 0 did not come')).length,
    ]).toEqual([null, 1]);
  });

  it('goes on at once without a player whom the organiser removes', async () => {
    const { path, organiser, start, games, playerOf, standings } = await entered(
      server,
      await server.players(3),
      { seats: 3, rounds: 2 },
    );
    await start();
    const [{ id, reserved }] = (await games()) as [Json];
    await organiser.ok('DELETE', `${path}/entries/${reserved[0]}`);

    for (const playerId of reserved.slice(1)) await playerOf(playerId).join({ id });
    await server.runJobs();
    await playerOf(reserved[1]).resign(id);
    await server.runJobs();

    expect([await dataOf(organiser, id, 'SeatLeft'), await auditFailure(organiser, id)]).toMatchObject([
      [{ seat: 0, reason: 'removed' }, { seat: 1 }],
      null,
    ]);
    expect((await games('?round=2'))[0].reserved.toSorted()).toEqual(reserved.slice(1).sort());
    expect((await standings()).at(-1)).toMatchObject({ playerId: reserved[0], out: 'removed', played: 1 });
  });
}
