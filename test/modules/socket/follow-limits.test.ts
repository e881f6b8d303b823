import '../../../src/domain/messages/english.js';
import { range } from '../../../src/domain/rules/lists.js';
import { Overloaded } from '../../../src/infra/platform/overloaded.js';
import { FollowLimits } from '../../../src/modules/socket/follow-limits.js';
import type { Json } from '../../support/api.js';

const session = (holder: string, size = 0): Json => ({ holder, followings: { size } });
/** It is reckoned at a little over 30 MiB. */
const LARGE = { decks: ['x'.repeat(4_000_000)] };
const game = (id: unknown, terms: object = LARGE): Json => ({ id: String(id), terms });

it('lets a socket follow 1,000 games', () => {
  const limits = new FollowLimits();

  limits.take(session('a', 999), game(1, { decks: [] }));

  expect(() => limits.take(session('a', 1000), game(2, { decks: [] }))).toThrow('may follow 1000 games');
});

it('bounds one holder’s games by their size, at no cost to another, and frees the room again', () => {
  const limits = new FollowLimits();
  const [free] = range(4).map((id) => limits.take(session('a'), game(id)));

  expect(() => limits.take(session('a'), game(4))).toThrow('too large');
  limits.take(session('b'), game(4));
  free!();
  limits.take(session('a'), game(4));
});

it('counts a game once for the instance, until its last follower has gone', () => {
  const limits = new FollowLimits();
  const frees = range(100).map((holder) => limits.take(session(`${holder}`), game('popular')));
  for (const id of range(15)) limits.take(session(`${id}`), game(id));

  for (const free of frees.slice(1)) free();
  expect(() => limits.take(session('late'), game('late'))).toThrow(Overloaded);
  frees[0]!();
  limits.take(session('late'), game('late'));
});
