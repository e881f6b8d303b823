import type { Api, Json } from '../../support/api.js';
import { play, slowDeal, startGame } from '../../support/games.js';
import type { TestServer } from '../../support/server.js';
import { SECOND, type TestClock } from '../../support/test-clock.js';

const ids = async (api: Api, path: string) => (await api.ok('GET', path)).items.map(({ id }: Json) => id);

export function lists(server: TestServer, clock: TestClock) {
  const tick = () => clock.advance(SECOND, { runJobs: false });

  it.each(['/v1/games', '/v1/me/games'])('pages %s newest first, unmoved by newer games', async (path) => {
    const host = await server.player();
    const create = async () => {
      await tick();
      return (await host.create({ ruleset: 'ninjan', seats: 2, visibility: 'public' })).id;
    };
    const created = [await create(), await create(), await create(), await create()].reverse();

    const first = await host.ok('GET', `${path}?limit=2`);
    await create();
    const second = await host.ok('GET', `${path}?limit=2&after=${first.next}`);

    expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(created);
    expect((await host.ok('GET', `${path}?limit=200`)).next).toBeNull();
  });

  it('filters by status and ruleset', async () => {
    const players = await server.players(2);
    const host = players[0]!;
    const open = await host.create({ ruleset: 'ninjitsu', seats: 2, visibility: 'public' });
    const running = await startGame(server, { ruleset: 'ninjitsu', visibility: 'public' }, players);
    const finished = await startGame(server, { ruleset: 'ninjan', visibility: 'public' }, players);
    await host.resign(finished.id);
    const ours = [open.id, running.id, finished.id];

    for (const path of ['/v1/games', '/v1/me/games']) {
      const found = async (query: string) =>
        (await ids(host, `${path}?limit=200&${query}`)).filter((id: string) => ours.includes(id));
      expect(await found('status=open')).toEqual([open.id]);
      expect(await found('ruleset=ninjan')).toEqual([finished.id]);
      expect(await found('status=running&ruleset=ninjitsu')).toEqual([running.id]);
      expect(await found('status=cancelled')).toEqual([]);
    }
  });

  it.each(['ninjan', 'ninjitsu'])('has a game of %s wait for exactly those whom it asks', async (ruleset) => {
    const table = await startGame(server, { ruleset, seats: 3, deal: slowDeal(ruleset) });
    const onMove = async ({ waitingFor }: Json) => {
      for (const [seat, player] of table.players.entries()) {
        const expected = waitingFor.includes(seat) ? [table.id] : [];
        expect(await ids(player, '/v1/me/games?waiting=true')).toEqual(expected);
        expect(await ids(player, '/v1/me/games?waiting=false')).toHaveLength(1 - expected.length);
      }
    };

    await play(table, { moves: 6, onMove });
    await onMove(await table.players[0]!.resign(table.id));
    await onMove(await table.players[1]!.resign(table.id));
  });

  it('keeps a game that I resigned, and drops a lobby that I left', async () => {
    const [host, guest] = await server.players(2);
    const resigned = await startGame(server, {}, [host!, guest!]);
    const left = await guest!.join(await host!.create({ ruleset: 'ninjan', seats: 3 }));

    await guest!.resign(resigned.id);
    await guest!.resign(left.id);

    expect((await guest!.ok('GET', '/v1/me/games')).items).toMatchObject([
      { id: resigned.id, you: 1, status: 'finished', result: { winners: [0], reason: 'last-seat' } },
    ]);
  });

  it('pages events by seq', async () => {
    const { id } = await startGame(server);
    const page = async (query: string) => {
      const { items, next } = await server.api.ok('GET', `/v1/games/${id}/events?${query}`);
      return [items.map(({ seq }: Json) => seq), next];
    };

    expect(await page('limit=3')).toEqual([[1, 2, 3], 3]);
    expect(await page('limit=2&after=3')).toEqual([[4, 5], null]);
    expect(await page('after=5')).toEqual([[], null]);
    expect(await page('after=999')).toEqual([[], null]);
  });
}
