import { type Json, type Player, refusal } from '../../support/api.js';
import { RULESETS } from '../../support/games.js';
import type { TestServer } from '../../support/server.js';

const occupants = (view: Json) => view.seats.map((seat: Json) => seat.playerId ?? seat.bot);

export function lobby(server: TestServer) {
  let host: Player, ben: Player, cleo: Player, dan: Player;
  beforeAll(
    async () => void ([host, ben, cleo, dan] = (await server.players(4)) as [Player, Player, Player, Player]),
  );

  const open = (seats = 3) => host.create({ ruleset: 'ninjan', seats });
  const tryJoin = (player: Player, { id, invite }: Json, more = {}) =>
    player.post(`/v1/games/${id}/seats`, { invite, ...more });
  const free = (player: Player, { id }: Json, seat: number) =>
    player.request('DELETE', `/v1/games/${id}/seats/${seat}`);

  it('lists the rulesets, with defaults that a game accepts', async () => {
    const { items } = await server.api.ok('GET', '/v1/rulesets');

    expect(items.map((ruleset: Json) => ruleset.id)).toEqual(RULESETS);
    for (const { id, seats, defaults } of items) {
      expect(seats).toEqual({ min: 2, max: 5 });
      expect((await host.create({ ruleset: id, seats: 5, options: defaults })).options).toEqual(defaults);
    }
  });

  it('seats the creator as host, with an invite and no table yet', async () => {
    const game = await open();

    expect(game).toMatchObject({
      status: 'open',
      you: 0,
      table: null,
      visibility: 'unlisted',
      arranged: false,
    });
    expect(game.invite).toMatch(/^[\w-]{22}$/);
    expect(occupants(game)).toEqual([host.id, null, null]);
  });

  it('starts when the last seat is taken, and then has no room', async () => {
    const game = await open();

    expect(await ben.join(game)).toMatchObject({ you: 1, status: 'open', invite: game.invite });
    expect(await cleo.join(game)).toMatchObject({ you: 2, status: 'running', invite: null });
    expect(refusal(await tryJoin(dan, game))).toBe('409 game-full');
  });

  it('gives whoever joins again the seat that they have, also after the start', async () => {
    const game = await open();
    const first = await ben.join(game);

    expect(await ben.join({ id: game.id })).toEqual(first);
    const { version } = await cleo.join(game);
    expect(await ben.join(game)).toMatchObject({ you: 1, version });
  });

  it('takes an invite that was pasted with spaces', async () => {
    const game = await open();

    expect(await ben.join({ ...game, invite: ` ${game.invite}\n` })).toMatchObject({ you: 1 });
  });

  it('gives the seat of one who left to the next, and leaves them no hold on it', async () => {
    const game = await open();
    await ben.join(game);

    expect((await free(ben, game, 1)).body).toMatchObject({ you: null, invite: null });
    expect(await cleo.join(game)).toMatchObject({ you: 1 });
    await dan.join(game);

    const [move] = (await cleo.view(game.id)).legalMoves;
    expect(refusal(await ben.post(`/v1/games/${game.id}/moves`, move))).toBe('403 not-seated');
    expect(await ben.view(game.id)).toEqual(await server.api.view(game.id));
    expect(await ben.events(game.id)).toEqual(await server.api.events(game.id));
  });

  it('takes resigning before the start as leaving, and lets the player come back', async () => {
    const game = await open();
    await ben.join(game);

    expect(occupants(await ben.resign(game.id))).toEqual([host.id, null, null]);
    expect(await ben.join(game)).toMatchObject({ you: 1 });
  });

  it('lets only the host remove another player, who then stays out', async () => {
    const game = await open(4);
    await ben.join(game);
    await cleo.join(game);

    expect(refusal(await free(cleo, game, 1))).toBe('403 not-host');
    expect(refusal(await free(host, game, 3))).toBe('404 seat-not-found');
    expect(occupants((await free(host, game, 1)).body)).toEqual([host.id, null, cleo.id, null]);
    expect(refusal(await tryJoin(ben, game))).toBe('403 removed-by-host');
  });

  it('lets only the host add a bot', async () => {
    const game = await open(4);
    await ben.join(game);

    expect(refusal(await tryJoin(ben, game, { bot: 'random' }))).toBe('403 not-host');
    const withBot = await host.join({ id: game.id }, { bot: 'random' });
    expect(occupants(withBot)).toEqual([host.id, ben.id, 'random', null]);
  });

  it('lets the host start early, which closes the gaps between seats', async () => {
    const game = await open(4);
    const start = (player: Player) => player.post(`/v1/games/${game.id}/start`);
    expect(refusal(await start(host))).toBe('409 too-few-players');
    await ben.join(game);
    await cleo.join(game);
    await free(ben, game, 1);

    expect(refusal(await start(cleo))).toBe('403 not-host');
    expect(occupants((await start(host)).body)).toEqual([host.id, cleo.id]);
    expect(await cleo.view(game.id)).toMatchObject({ status: 'running', you: 1 });
    expect((await cleo.ok('GET', '/v1/me/games?limit=200')).items).toContainEqual(
      expect.objectContaining({ id: game.id, you: 1 }),
    );
  });

  it.each([
    ['cancels', (game: Json) => host.post(`/v1/games/${game.id}/cancellation`)],
    ['leaves', (game: Json) => free(host, game, 0)],
  ])('ends the game when the host %s', async (_, end) => {
    const game = await open();
    await ben.join(game);
    expect(refusal(await ben.post(`/v1/games/${game.id}/cancellation`))).toBe('403 not-host');

    expect((await end(game)).body).toMatchObject({ status: 'cancelled', result: null, invite: null });
    expect(refusal(await tryJoin(cleo, game))).toBe('409 game-over');
  });

  it('closes the lobby at the start', async () => {
    const game = await open(2);
    await ben.join(game);

    const replies = [
      await free(ben, game, 1),
      await free(host, game, 1),
      await host.post(`/v1/games/${game.id}/start`),
      await host.post(`/v1/games/${game.id}/cancellation`),
    ];

    expect(replies.map(refusal)).toEqual(replies.map(() => '409 game-started'));
  });

  it.each([
    [{ ruleset: 'chess' }, '/ruleset'],
    [{ seats: 1 }, '/seats'],
    [{ seats: 6 }, '/seats'],
    [{ options: { colour: 'red' } }, '/options/colour'],
    [{ options: { firstSeat: 2 } }, '/options/firstSeat'],
    [{ options: { decks: ['academy', 'nowhere'] } }, '/options/decks/1'],
    [{ options: { decks: [] } }, '/options/decks'],
    [{ entropy: 'x'.repeat(129) }, '/entropy'],
    [
      { clock: { startSeconds: 9, incrementSeconds: 0, capSeconds: 8, onTimeout: 'forfeit' } },
      '/clock/capSeconds',
    ],
  ])('points at the fault in %j', async (terms, pointer) => {
    const { status, body } = await host.post('/v1/games', { ruleset: 'ninjitsu', seats: 2, ...terms });

    expect([status, body.errors[0].pointer]).toEqual([400, pointer]);
  });
}
