import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LocalGame, type LocalTerms, readDeck, rulesets } from '../../src/domain/offline/index.js';
import { Rng } from '../../src/domain/strategy/rng.js';
import { holdToSchema } from '../support/contract.js';
import { ROOT } from '../support/store.js';

function playOut(terms: LocalTerms) {
  const [game, rng] = [new LocalGame(terms), new Rng(1)];
  while (game.waitingFor.length > 0) {
    const seat = rng.pick(game.waitingFor);
    game.move(seat, rng.pick(game.view(seat).legalMoves));
  }
  return game;
}

it.each(rulesets.map(({ id }) => id))(
  'plays %s to the end, with the views and events of the API',
  (ruleset) => {
    const terms = { ruleset, seats: 3, seed: 'one' };
    const game = playOut(terms);

    expect(game.view().status).toBe('finished');
    holdToSchema('GameView', new LocalGame(terms).view(0));
    for (const event of game.events(1)) holdToSchema('GameEvent', event);
    expect(game.events('all', 5)[0]!.seq).toBe(6);
    expect(playOut(terms).view().head).toBe(game.view().head);
    // One hand of four cards can come again by chance.
    const tables = (dealt: LocalGame) => [0, 1, 2].map((seat) => dealt.view(seat).table);
    expect(tables(new LocalGame({ ...terms, seed: undefined }))).not.toEqual(tables(new LocalGame(terms)));
  },
);

it('plays with a deck from a file', () => {
  const { deck } = readDeck(readFileSync(join(ROOT, 'examples/decks/dojo.yaml')));
  const game = playOut({
    ruleset: 'ninjitsu',
    seats: 2,
    options: { decks: ['academy', 'dojo'] },
    decks: { dojo: deck! },
  });
  expect(game.cards().map(({ name }) => name)).toEqual(
    expect.arrayContaining(deck!.cards.map(({ name }) => name)),
  );
});

it.each([
  [{ ruleset: 'chess' }, '/ruleset'],
  [{ seats: 9 }, '/seats'],
  [{ seats: undefined }, '/seats'],
  [{ options: { decks: ['nowhere'] } }, '/options/decks/0'],
  [{ options: { decks: ['own'] }, decks: { own: {} } }, '/decks/own'],
  [{ deal: ['no-such-card'] }, '/deal'],
])('refuses the terms %j', (terms, pointer) => {
  const faults = expect.arrayContaining([
    expect.objectContaining({ pointer: expect.stringContaining(pointer) }),
  ]);
  expect(() => new LocalGame({ ruleset: 'ninjitsu', seats: 2, ...terms } as LocalTerms)).toThrow(
    expect.objectContaining({ code: 'invalid-terms', faults }),
  );
});

it('refuses an illegal move and an absent seat, and goes on', () => {
  const game = new LocalGame({ ruleset: 'ninjan', seats: 2 });
  expect(() => game.move(0, { type: 'draw' })).toThrow(expect.objectContaining({ code: 'illegal-move' }));
  expect(() => game.resign(2)).toThrow(expect.objectContaining({ code: 'seat-not-found' }));
  expect(game.resign(0).result).toMatchObject({ winners: [1] });
});
