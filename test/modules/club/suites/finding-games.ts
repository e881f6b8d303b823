import { type Json, type Player, refusal } from '../../../support/api.js';
import { auditFailure, clockOf } from '../../../support/clocks.js';
import { eventually } from '../../../support/eventually.js';
import { startGame } from '../../../support/games.js';
import { addChannel, deliver } from '../../../support/notices.js';
import { useReceiver } from '../../../support/receiver.js';
import type { TestServer } from '../../../support/server.js';
import { TestStream } from '../../../support/stream.js';
import { DAY, HOUR, MINUTE } from '../../../support/test-clock.js';
import { BY_POST } from '../support.js';

const DUEL = { ruleset: 'ninjan', seats: 2 };
const openGames = async (player: Player): Promise<string[]> =>
  (await player.ok('GET', '/v1/me/games?status=open')).items.map(({ id }: Json) => id);

export function findingGames(server: TestServer) {
  const [clock, endpoint] = [server.options.clock!, useReceiver()];
  const three = async () => (await server.players(3)) as [Player, Player, Player];

  it('a challenge keeps a seat, reaches the guest in every way, and needs no invite', async () => {
    const [host, guest, stranger] = await three();
    const [hook, stream] = [endpoint(), await TestStream.open(guest, '/v1/me/stream')];
    await addChannel(guest, hook, { topics: ['challenges'] });

    const game = await host.create({
      ...DUEL,
      reserved: [guest.id.toUpperCase()],
      visibility: 'private',
      clock: BY_POST,
      rated: true,
    });
    await deliver(server);

    expect(game).toMatchObject({ reserved: [guest.id], rated: true, matchVersion: 2 });
    expect(hook.bodies).toMatchObject([
      { type: 'game.challenge', data: { title: 'Player 0 challenges you to a rated game of Ninjan' } },
    ]);
    await eventually(() =>
      expect(stream.of('challenge')).toEqual([{ gameId: game.id, ruleset: 'ninjan', tournamentId: null }]),
    );
    stream.close();
    expect(await openGames(guest)).toEqual([game.id]);
    expect(refusal(await stranger.post(`/v1/games/${game.id}/seats`, { invite: game.invite }))).toBe(
      '409 game-full',
    );
    expect((await guest.join({ id: game.id })).status).toBe('running');
  });

  it('a challenge expires, in half an hour on a short clock and in two weeks by post', async () => {
    const [host, guest] = await three();
    const challenge = (more: object) =>
      host.create({ ...DUEL, reserved: [guest.id], matchVersion: 2, ...more });
    const [live, slow] = [await challenge({ clock: clockOf(5 * MINUTE) }), await challenge({})];

    await clock.advance(30 * MINUTE);
    expect(await openGames(guest)).toEqual([slow.id]);
    await clock.advance(14 * DAY + HOUR);

    expect(await openGames(guest)).toEqual([]);
    expect([(await host.view(live.id)).cancellation, await auditFailure(host, live.id)]).toEqual([
      'expired',
      null,
    ]);
  });

  it('refuses terms that cannot be kept, at the field', async () => {
    const [host, guest, third] = await three();
    const faultOf = async (terms: object) =>
      (await host.post('/v1/games', { ...DUEL, ...terms })).body.errors[0].pointer;
    const rated = await host.create({ ...DUEL, rated: true, clock: BY_POST });

    expect(await faultOf({ reserved: [guest.id, third.id] })).toBe('/reserved');
    expect(await faultOf({ reserved: ['00000000-0000-7000-8000-000000000000'] })).toBe('/reserved/0');
    expect(await faultOf({ rated: true })).toBe('/clock');
    expect(await faultOf({ rated: true, clock: BY_POST, deal: ['rock:1'] })).toBe('/deal');
    expect(await faultOf({ holidays: false, matchVersion: 1 })).toBe('/matchVersion');
    expect(refusal(await host.post(`/v1/games/${rated.id}/seats`, { bot: 'random' }))).toBe(
      '403 not-allowed',
    );
    expect((await host.create({ ...DUEL, rated: false, holidays: true })).matchVersion).toBe(1);
  });

  it('a holiday stops no clock of a game without holidays', async () => {
    const players = await three();
    const games = [
      await startGame(server, { clock: BY_POST, holidays: false }, players),
      await startGame(server, { clock: BY_POST }, players),
    ];

    await players[0].ok('POST', '/v1/me/holiday', { days: 3 });

    const views = await Promise.all(games.map(({ id }) => players[0].view(id)));
    expect(views.map(({ seats }) => seats[0].holidayUntil)).toEqual([null, clock.iso(3 * DAY)]);
  });

  it('a block keeps challenges, rematches and chat away, and does not show', async () => {
    const [me, pest, friend] = await three();
    const { id } = await startGame(server, {}, [me, pest, friend]);
    const hook = endpoint();
    await addChannel(me, hook, { notices: ['game.rematch'], topics: ['challenges'] });
    await me.ok('PUT', `/v1/me/blocks/${pest.id}`);
    const streams = [
      await TestStream.open(me, '/v1/me/stream'),
      await TestStream.open(me, `/v1/games/${id}/stream?chatAfter=0`),
    ];

    const challenge = await pest.create({ ...DUEL, reserved: [me.id] });
    for (const player of [pest, friend]) await player.resign(id);
    await pest.ok('POST', `/v1/games/${id}/rematch`);
    for (const player of [pest, friend])
      await player.ok('POST', `/v1/games/${id}/messages`, { text: player.account.name });
    await deliver(server);

    const heard = async () =>
      (await me.ok('GET', `/v1/games/${id}/messages`)).items.map(({ text }: Json) => text);
    expect([await openGames(me), hook.types, await heard()]).toEqual([[], [], ['Player 2']]);
    await eventually(() =>
      expect(streams.map((stream) => stream.of('chat').map((said) => (said.message ?? said).text))).toEqual([
        ['Player 2'],
        ['Player 2'],
      ]),
    );
    expect([...streams[0]!.of('challenge'), ...streams[0]!.of('rematch')]).toEqual([]);
    for (const stream of streams) stream.close();
    expect((await pest.ok('GET', `/v1/games/${challenge.id}/reservations`)).items).toMatchObject([
      { status: 'waiting' },
    ]);
    expect((await me.ok('GET', '/v1/me/blocks')).items).toEqual([{ playerId: pest.id, name: 'Player 1' }]);

    await me.ok('DELETE', `/v1/me/blocks/${pest.id}`);
    expect(await heard()).toEqual(['Player 1', 'Player 2']);
  });

  it('a quick game is the oldest open one on the same terms whose host is still there, or a new one', async () => {
    const [first, second, third, fourth] = (await server.players(4)) as [Player, Player, Player, Player];
    const terms = { ruleset: 'ninjitsu', seats: 3, clock: clockOf(7 * MINUTE) };
    const quick = (player: Player, more = {}) => player.ok('POST', '/v1/quick-games', { ...terms, ...more });
    await fourth.create({ ...terms, visibility: 'public' });
    await clock.advance(HOUR);
    for (const other of [
      {},
      { visibility: 'public', options: { firstSeat: 0 } },
      { visibility: 'public', reserved: [third.id] },
    ])
      await fourth.create({ ...terms, ...other });

    const opened = await quick(first, { entropy: 'mine' });
    const [again, rated, joined] = [
      await quick(first),
      await quick(second, { rated: true }),
      await quick(second),
    ];

    expect(opened).toMatchObject({ you: 0, visibility: 'public', matchVersion: 2 });
    expect([again.id, joined.id, rated.you]).toEqual([opened.id, opened.id, 0]);
    expect(await quick(third)).toMatchObject({ id: opened.id, status: 'running' });
    expect(refusal(await first.post('/v1/quick-games', { ...DUEL, rated: true }))).toBe('400 invalid-terms');
  });
}
