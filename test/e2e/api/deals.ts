import { refusal } from '../../support/api.js';
import { startGame } from '../../support/games.js';
import type { TestServer } from '../../support/server.js';

const PILES = ['paper:1', 'paper:2', 'paper:3'];
const HAND = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((value) => `rock:${value}`);

export function deals(server: TestServer) {
  it('puts the cards on top in order, and tells everyone that it did', async () => {
    const { id, players } = await startGame(server, { deal: [...PILES, ...HAND], visibility: 'public' });

    const { table } = await players[0]!.view(id);

    expect([table.piles.flat(), table.seats[0].hand]).toEqual([PILES, HAND]);
    for (const viewer of [server.api, ...players]) expect((await viewer.view(id)).arranged).toBe(true);
    expect((await players[1]!.ok('GET', '/v1/me/games')).items[0].arranged).toBe(true);
  });

  it('keeps the list secret until the end', async () => {
    const { id, players } = await startGame(server, { deal: [...PILES, ...HAND] });
    const guest = players[1]!;

    const seen = [await guest.view(id), await guest.view(id, '?at=1'), await guest.events(id)];

    for (const card of HAND) expect(JSON.stringify(seen)).not.toContain(`"${card}"`);
    expect((await players[0]!.events(id))[0].data).not.toHaveProperty('deal');
    await guest.resign(id);
    expect((await guest.events(id, '&as=all'))[0].data.deal).toEqual([...PILES, ...HAND]);
  });

  it('takes an empty list as no arrangement', async () => {
    const { id } = await startGame(server, { deal: [] });

    expect((await server.api.view(id)).arranged).toBe(false);
  });

  it.each([
    ['ninjan', ['rock:1', 'rock:0']],
    ['ninjan', ['rock:1', 'rock:1']],
    ['ninjitsu', ['typhoon', 'typhoon']],
  ])('points at the card that a deck of %s cannot give: %j', async (ruleset, deal) => {
    const reply = await (await server.player()).post('/v1/games', { ruleset, seats: 2, deal });

    expect([refusal(reply), reply.body.errors[0].pointer]).toEqual(['400 invalid-terms', '/deal/1']);
  });
}
