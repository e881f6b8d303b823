import { GameCache, MAX_ENDED_GAMES } from '../../../src/modules/games/game-cache.js';
import type { Game } from '../../../src/modules/games/game.js';

const game = (id: string, status: string) =>
  ({ state: { id, status, terms: { decks: [] } } }) as unknown as Game;

it('keeps a game played by post while thousands of quick ones end, and only the last of those', () => {
  const cache = new GameCache();
  const slow = game('slow', 'running');
  const ids = Array.from({ length: 10_000 }, (_, index) => String(index));
  cache.set(slow);

  for (const id of ids) for (const status of ['open', 'running', 'finished']) cache.set(game(id, status));

  expect(cache.get('slow')).toBe(slow);
  expect(ids.filter((id) => cache.get(id))).toEqual(ids.slice(-MAX_ENDED_GAMES));
});

it('has one version of a game, also when a restore takes it back from its end', () => {
  const cache = new GameCache();
  for (const status of ['running', 'finished', 'running', 'cancelled']) {
    cache.set(game('one', status));
    expect(cache.get('one')?.state.status).toBe(status);
  }
  cache.delete('one');
  expect(cache.get('one')).toBeUndefined();
});
