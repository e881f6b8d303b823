import { type Json, type Player, refusal } from '../../support/api.js';
import type { TestServer } from '../../support/server.js';

export function visibility(server: TestServer) {
  let host: Player, guest: Player, stranger: Player;
  beforeAll(
    async () => void ([host, guest, stranger] = (await server.players(3)) as [Player, Player, Player]),
  );

  const open = (visibility: string) => host.create({ ruleset: 'ninjan', seats: 2, visibility });
  const tryJoin = ({ id }: Json, invite?: string) => guest.post(`/v1/games/${id}/seats`, { invite });
  const isListed = async ({ id }: Json) => (await server.api.get('/v1/games?limit=200')).text.includes(id);

  it('lists a public game, and lets anyone join with no body at all', async () => {
    const game = await open('public');

    expect(await isListed(game)).toBe(true);
    expect((await guest.post(`/v1/games/${game.id}/seats`)).status).toBe(201);
  });

  it('lets anyone watch an unlisted game, and only the invited join', async () => {
    const game = await open('unlisted');

    expect(await isListed(game)).toBe(false);
    expect(await server.api.view(game.id)).toMatchObject({ you: null, invite: null });
    expect(refusal(await tryJoin(game))).toBe('403 invite-required');
    expect(refusal(await tryJoin(game, (await open('unlisted')).invite))).toBe('403 invite-required');
    expect((await tryJoin(game, game.invite)).status).toBe(201);
  });

  it('shows a private game to the invited while it is open, and then to its players alone', async () => {
    const game = await open('private');
    const peek = () => stranger.get(`/v1/games/${game.id}?invite=${game.invite}`);

    expect(await isListed(game)).toBe(false);
    expect(refusal(await stranger.get(`/v1/games/${game.id}?invite=wrong`))).toBe('404 game-not-found');
    expect(refusal(await tryJoin(game, 'wrong'))).toBe('404 game-not-found');
    expect((await peek()).body).toMatchObject({ status: 'open', you: null, invite: null });

    await guest.join(game);
    expect(refusal(await peek())).toBe('404 game-not-found');
    await guest.resign(game.id);
    expect(refusal(await peek())).toBe('404 game-not-found');
    expect(await guest.view(game.id)).toMatchObject({ status: 'finished', you: 1 });
  });

  it('shows a spectator no hand, prompt or move', async () => {
    const { id } = await guest.join(await open('public'));

    const view = await stranger.view(id);

    expect(view).toMatchObject({ you: null, prompt: null, legalMoves: [], waitingFor: [0, 1] });
    expect(view.table.seats).toMatchObject([0, 1].map(() => ({ hand: null, handSize: 9 })));
    expect(await server.api.view(id)).toEqual(view);
  });

  it('refuses a wrong token, where none would have shown a spectator’s view', async () => {
    const { id } = await open('public');

    const reply = await server.api.get(`/v1/games/${id}`, { authorization: 'Bearer mk_wrong' });

    expect(refusal(reply)).toBe('401 unauthenticated');
  });
}
