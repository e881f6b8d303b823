import { type Json, type Player, refusal } from '../../../support/api.js';
import { clockOf, moveFirst } from '../../../support/clocks.js';
import { startGame } from '../../../support/games.js';
import type { TestServer } from '../../../support/server.js';
import { TestSocket } from '../../../support/socket.js';
import { DAY, HOUR } from '../../../support/test-clock.js';

const listOf = async (player: Player, query = ''): Promise<Json[]> =>
  (await player.ok('GET', `/v1/me/games?${query}`)).items;
const idsOf = async (player: Player, query: string) => (await listOf(player, query)).map(({ id }) => id);

export function besideTheChain(server: TestServer) {
  const clock = server.options.clock!;

  it('a title is in views, lists and the rematch, outlasts a restart, and is not in the record', async () => {
    const { id, players } = await startGame(server, { title: '  Tea <b>time</b>\n' });
    const [host, guest] = players as [Player, Player];
    await guest.resign(id);
    await server.restart();
    const socket = await TestSocket.open(guest);

    const titles = [
      await host.view(id),
      (await listOf(guest))[0],
      (await socket.follow(id)).view,
      await guest.ok('POST', `/v1/games/${id}/rematch`),
    ];

    socket.close();
    expect(titles.map(({ title }) => title)).toEqual(titles.map(() => 'Tea <b>time</b>'));
    expect((await host.get(`/v1/games/${id}/record`)).text).not.toContain('Tea');
    expect(
      refusal(await host.post('/v1/games', { ruleset: 'ninjan', seats: 2, title: 'x'.repeat(61) })),
    ).toBe('400 invalid-request');
  });

  it('notes are each player’s own, and go with the account', async () => {
    const { id, players } = await startGame(server, { seats: 3 });
    const [one, other] = players as [Player, Player];
    const path = `/v1/games/${id}/notes`;
    await one.ok('PUT', path, { text: 'Kept the 10' });
    await one.ok('PUT', path, { text: ' کاغذ\n۱۰ ' });

    expect([await one.ok('GET', path), await other.ok('GET', path)]).toEqual([
      { text: ' کاغذ\n۱۰ ' },
      { text: '' },
    ]);
    expect(refusal(await (await server.player()).get(path))).toBe('403 not-seated');
    expect(refusal(await one.request('PUT', path, { body: { text: 'x'.repeat(2001) } }))).toBe(
      '400 invalid-request',
    );

    await one.ok('DELETE', '/v1/me');
    expect(await server.sql('SELECT text FROM notes WHERE game_id = $1', [id])).toEqual([]);
  });

  it('the invite changes when a guest is removed, who cannot find the new one in the past', async () => {
    const [host, guest, again] = (await server.players(3)) as [Player, Player, Player];
    const game = await host.create({ ruleset: 'ninjan', seats: 3 });
    const join = () =>
      guest.post(`/v1/games/${game.id}/seats`, { invite: game.invite }, { 'idempotency-key': 'once' });
    const { version } = (await join()).body;

    const after = await host.ok('DELETE', `/v1/games/${game.id}/seats/1`);

    expect(refusal(await again.post(`/v1/games/${game.id}/seats`, { invite: game.invite }))).toBe(
      '403 invite-required',
    );
    expect([(await guest.view(game.id, `?at=${version}`)).invite, (await join()).body.invite]).toEqual([
      game.invite,
      game.invite,
    ]);
    expect((await again.join(after)).you).toBe(1);
  });

  it('a list goes by the last play, which neither an outage nor a holiday is, and tells what one has left', async () => {
    const players = (await server.players(3)) as [Player, Player, Player];
    const start = async () => {
      await clock.advance(HOUR);
      return (await startGame(server, { clock: clockOf(7 * DAY) }, players)).id;
    };
    const [oldest, idle, left] = [await start(), await start(), await start()];
    const idleSince = (await players[0].view(idle)).updatedAt;
    await players[0].resign(left);
    await clock.advance(HOUR);
    await moveFirst(players[1], oldest);
    await server.stop();
    await clock.outage(DAY);
    await server.start();
    await server.runJobs();
    await players[1].ok('POST', '/v1/me/holiday', { days: 1 });

    const listed = (await listOf(players[0])).find(({ id }) => id === idle);
    expect([listed.playedAt, listed.updatedAt]).toEqual([idleSince, clock.iso()]);
    const first = await players[0].ok('GET', '/v1/me/games?order=played&limit=1');
    expect([first.items[0].id, ...(await idsOf(players[0], `order=played&after=${first.next}`))]).toEqual([
      oldest,
      left,
      idle,
    ]);
    expect([await idsOf(players[0], 'left=true'), await idsOf(players[0], 'left=false')]).toEqual([
      [left],
      [idle, oldest],
    ]);
  });
}
