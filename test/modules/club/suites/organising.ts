import { type Json, type Player, refusal } from '../../../support/api.js';
import { auditFailure } from '../../../support/clocks.js';
import type { TestServer } from '../../../support/server.js';
import { DAY, HOUR } from '../../../support/test-clock.js';
import { all, BY_POST, entered } from '../support.js';

export function organising(server: TestServer) {
  const clock = server.options.clock!;

  it('lets in those who are invited, until the start, and nobody who was removed', async () => {
    const [first, second, third, late] = (await server.players(4)) as [Player, Player, Player, Player];
    const { path, invite, organiser, start, standings } = await entered(server, [first]);
    const enter = (player: Player, body: object = { invite }) => player.post(`${path}/entries`, body);

    expect([refusal(await enter(second, {})), refusal(await organiser.post(`${path}/start`))]).toEqual([
      '403 invite-required',
      '409 too-few-players',
    ]);
    for (const player of [second, second, third, late])
      expect((await enter(player)).body).toMatchObject({ entered: true, invite });
    expect(refusal(await second.request('DELETE', `${path}/entries/${third.id}`))).toBe('403 not-organiser');
    await organiser.ok('DELETE', `${path}/entries/${third.id}`);
    await late.ok('DELETE', `${path}/entries/${late.id}`);
    expect([refusal(await enter(third)), refusal(await first.post(`${path}/start`))]).toEqual([
      '403 removed-by-host',
      '403 not-organiser',
    ]);

    expect(await start()).toMatchObject({ status: 'running', players: 2, round: 1, rounds: 1, invite: null });
    expect(refusal(await enter(late))).toBe('409 tournament-started');
    expect((await standings()).map(({ playerId }) => playerId)).toEqual([first.id, second.id]);
    expect([
      (await all(first, '/v1/me/tournaments')).length,
      (await all(late, '/v1/me/tournaments')).length,
    ]).toEqual([1, 0]);
  });

  it('keeps a private one from strangers as if there were none, and lets its organiser watch without seeing cards', async () => {
    const [players, stranger] = [await server.players(2), await server.player()];
    const { path, invite, organiser, start, games } = await entered(server, players, {
      visibility: 'private',
    });
    expect((await stranger.get(`${path}/standings?invite=${invite}`)).status).toBe(200);
    await start();
    const [game] = await games();
    for (const player of players) await player.join(game);

    for (const part of ['', '/games', '/standings', '/events']) {
      const [hidden, missing] = [
        await stranger.get(`${path}${part}?invite=${invite}`),
        await stranger.get(`/v1/tournaments/${game.id}${part}`),
      ];
      expect([hidden.status, hidden.text]).toEqual([404, missing.text]);
    }
    expect((await stranger.get(`/v1/games/${game.id}`)).status).toBe(404);
    const [watched, own] = [await organiser.view(game.id), await players[0]!.view(game.id)];
    expect(watched).toMatchObject({ you: null, title: 'Cup', legalMoves: [] });
    expect(own.legalMoves.filter(({ card }: Json) => JSON.stringify(watched).includes(`"${card}"`))).toEqual(
      [],
    );
  });

  it('lists the public ones, and cancels one that nobody starts', async () => {
    const { id, view } = await entered(server, [], { visibility: 'public' });
    expect(await all(server.api, '/v1/tournaments?status=open')).toMatchObject([
      { id, organiserName: 'Organiser', invite: null },
    ]);

    await clock.advance(90 * DAY + HOUR);

    expect((await view()).status).toBe('cancelled');
  });

  it('refuses terms on which its games could not be played', async () => {
    const organiser = await server.player();
    const faultOf = async (terms: object) =>
      (
        await organiser.post('/v1/tournaments', {
          name: 'Cup',
          ruleset: 'ninjitsu',
          seats: 3,
          format: 'swiss',
          clock: BY_POST,
          ...terms,
        })
      ).body.errors[0].pointer;

    expect(await faultOf({ clock: null })).toBe('/clock');
    expect(await faultOf({ format: 'round-robin', rounds: 3 })).toBe('/rounds');
    expect(await faultOf({ options: { decks: ['nothing'] } })).toBe('/options/decks/0');
  });

  it('changes points by a public ruling, which leaves the record alone', async () => {
    const players = await server.players(2);
    const { path, organiser, start, games, decide, standings, history } = await entered(server, players);
    await start();
    const [game] = await games();
    const ruling = { gameId: game.id, points: [0, 1], reason: 'Was shown <the> cards.' };
    const rule = (by: Player, more = {}) => by.post(`${path}/rulings`, { ...ruling, ...more });
    expect(refusal(await rule(organiser))).toBe('409 game-in-progress');
    await decide(game);
    const record = (await organiser.get(`/v1/games/${game.id}/record`)).text;

    expect([refusal(await rule(players[1]!)), refusal(await rule(organiser, { points: [1] }))]).toEqual([
      '403 not-organiser',
      '400 invalid-request',
    ]);
    for (let times = 0; times < 2; times++) expect((await rule(organiser)).body.status).toBe('finished');

    expect(await standings()).toMatchObject([
      { playerId: game.reserved[1], points: 1, wins: 1 },
      { points: 0 },
    ]);
    expect(await games()).toMatchObject([
      { ranks: [1, 2], points: [0, 1], ruling: { reason: ruling.reason } },
    ]);
    expect((await history()).filter(({ type }) => type === 'RulingMade')).toMatchObject([
      { text: expect.stringMatching(/\(0\) and .* \(1\)\. The reason: Was shown <the> cards\.$/) },
    ]);
    expect((await organiser.get(`/v1/games/${game.id}/record`)).text).toBe(record);
  });

  it('cancels its games with it, whether they have started or not', async () => {
    const { path, organiser, start, games, playerOf } = await entered(server, await server.players(4));
    await start();
    const [first] = await games();
    for (const id of first.reserved) await playerOf(id).join(first);
    expect(refusal(await playerOf(first.reserved[0]).post(`/v1/games/${first.id}/cancellation`))).toBe(
      '403 not-host',
    );

    await organiser.ok('POST', `${path}/cancellation`);

    for (const { id } of await games())
      expect([(await organiser.view(id)).cancellation, await auditFailure(organiser, id)]).toEqual([
        'tournament',
        null,
      ]);
  });

  it('gives the standings as CSV in which every name stays text', async () => {
    const names = [
      '=1+1',
      '@SUM(A1)',
      'a;=1+1',
      '007',
      '1/2',
      'Mar 3',
      'true',
      'Ann, "Ace"',
      'نیکا',
      'Алёна 2',
    ];
    const players = [];
    for (const name of names) players.push(await server.player(name));
    const { path } = await entered(server, players);

    const response = await fetch(`${server.url}${path}/standings`, { headers: { accept: 'text/csv' } });
    const text = Buffer.from(await response.arrayBuffer()).toString();

    expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
    expect(text.split('\r\n').map((line) => line.replace(/^1,|,0,0,0,0,0,0,,[\w-]+$/g, ''))).toEqual([
      '\ufeffrank,name,points,played,wins,byes,buchholz,sonnebornBerger,out,playerId',
      ...[
        "'=1+1",
        "'@SUM(A1)",
        "a;'=1+1",
        "'007",
        "'1/2",
        "'Mar 3",
        "'true",
        '"Ann, ""Ace"""',
        'نیکا',
        'Алёна 2',
        '',
      ],
    ]);
    expect((await server.api.get(`${path}/standings?format=csv`)).text).toBe(text.slice(1));
  });
}
