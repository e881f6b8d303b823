import type { Api, Player } from '../../../support/api.js';
import { startGame } from '../../../support/games.js';
import type { TestServer } from '../../../support/server.js';
import { SECOND, type TestClock } from '../../../support/test-clock.js';

const timed = (startSeconds: number) => ({
  clock: { startSeconds, incrementSeconds: 0, capSeconds: startSeconds, onTimeout: 'forfeit' },
});

export function listOrders(server: TestServer, clock: TestClock) {
  const names = new Map<string, string>();
  let me: Player, third: Player;

  /** The names of the games, read one to a page so that every cursor is used. */
  async function listed(api: Api, path: string) {
    const found: string[] = [];
    for (let after: string | null = ''; after !== null;) {
      const page = await api.ok('GET', `${path}&limit=1${after && `&after=${after}`}`);
      found.push(...page.items.map(({ id }: { id: string }) => names.get(id)));
      after = page.next;
    }
    return found.join(' ');
  }

  beforeAll(async () => {
    const players = await server.players(3);
    [me, third] = [players[0]!, players[2]!];
    const start = async (name: string, terms: object, seats = 2) => {
      await clock.advance(SECOND, { runJobs: false });
      const { id } = await startGame(server, { visibility: 'public', ...terms }, players.slice(0, seats));
      names.set(id, name);
      return id;
    };
    const ended = await start('ended', {});
    await start('slow', timed(9000));
    const picked = await start('picked', timed(1000));
    await start('three', timed(5000), 3);
    await start('unlisted', { visibility: 'unlisted', ...timed(4999) });
    await start('untimed', {});
    await clock.advance(SECOND, { runJobs: false });
    await me.resign(ended);
    await me.move(picked, (await me.view(picked)).legalMoves[0]);
  });

  it.each([
    ['/v1/games?order=created', 'untimed three picked slow ended'],
    ['/v1/games?order=updated', 'picked ended untimed three slow'],
    ['/v1/games?order=updated&status=finished', 'ended'],
    ['/v1/games?order=deadline', 'picked three slow untimed ended'],
    ['/v1/games?seats=3', 'three'],
    ['/v1/me/games?order=updated', 'picked ended untimed unlisted three slow'],
    ['/v1/me/games?order=deadline', 'unlisted three slow untimed picked ended'],
    ['/v1/me/games?order=deadline&waiting=true&seats=2', 'unlisted slow untimed'],
  ])('at %s has: %s', async (path, expected) => {
    expect(await listed(me, path)).toBe(expected);
  });

  it('filters by player, and shows none of their games that are not public', async () => {
    expect(await listed(me, `/v1/me/games?player=${third.id}`)).toBe('three');
    expect(await listed(third, `/v1/games?player=${me.id}&seats=2`)).toBe('untimed picked slow ended');
  });

  it('refuses the cursor of another order, and a made-up one', async () => {
    const { next } = await me.ok('GET', '/v1/games?order=updated&limit=1');

    for (const query of [
      `after=${next}`,
      `order=deadline&after=${next}`,
      'order=updated&after=updated_1_x',
    ]) {
      expect((await me.get(`/v1/games?${query}`)).body.errors).toMatchObject([{ pointer: '/after' }]);
    }
  });
}
