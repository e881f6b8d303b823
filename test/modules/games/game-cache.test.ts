import { GameCache, MAX_ENDED_GAMES } from '../../../src/modules/games/game-cache.js';
import type { Game } from '../../../src/modules/games/game.js';

const game = (id: string, status: string, host = id, decks: string[] = []) =>
  ({ state: { id, status, seats: [{ playerId: host }], terms: { decks } } }) as unknown as Game;

describe.each(['running', 'finished'])('games that are %s', (status) => {
  const ordinary = Array.from({ length: 300 }, (_, index) => game(`ordinary ${index}`, status));

  it.each([
    ['eight with huge decks', 8, 618_000, () => 'one'],
    ['eight with huge decks and a host each', 8, 618_000, String],
    ['thousands of one host', 6000, 0, () => 'one'],
    ['hundreds of one host, with decks of middling size', 500, 30_000, () => 'one'],
  ])('stay beside %s', (_, count, characters, hostOf) => {
    const cache = new GameCache();
    const decks = ['x'.repeat(characters)];
    const heavy = Array.from({ length: count }, (_, index) =>
      game(`heavy ${index}`, status, hostOf(index), decks),
    );

    for (const each of [...ordinary, ...heavy]) cache.set(each);

    expect(ordinary.filter(({ state }) => !cache.get(state.id))).toEqual([]);
    expect(cache.get('heavy 0')).toBeUndefined();
    expect(cache.get(`heavy ${count - 1}`)).toBe(heavy.at(-1));
  });
});

it('keeps one host’s large game beside any number of another’s', () => {
  const cache = new GameCache();
  const decks = ['x'.repeat(618_000)];
  cache.set(game('modest', 'running', 'modest', decks));

  for (let index = 0; index < 20; index++) cache.set(game(String(index), 'running', 'greedy', decks));

  expect(cache.get('modest')).toBeDefined();
});

it('keeps a game that is in use, however many come after it', () => {
  const cache = new GameCache();
  cache.set(game('busy', 'running'));

  for (let index = 0; index < 12_000; index++) {
    cache.set(game(String(index), 'running'));
    if (index % 1000 === 0) cache.get('busy');
  }

  expect([cache.get('busy')?.state.id, cache.get('0')]).toEqual(['busy', undefined]);
});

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
