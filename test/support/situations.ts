import { range } from '../../src/domain/rules/lists.js';
import type { DomainEvent, Ruleset, Setup } from '../../src/domain/rules/ruleset.js';
import { situationOf } from '../../src/domain/strategy/bot-game.js';
import { casualMove } from '../../src/domain/strategy/levels.js';
import { LocalPlay } from '../../src/domain/strategy/local-play.js';
import { Rng } from '../../src/domain/strategy/rng.js';
import { randomDecks } from './random-deck.js';
import { setupFor } from './setups.js';

/** Each decision of a game that is half sensible and half random, and that a seat may leave. */
export function* decisionsOfGame(ruleset: Ruleset, setup: Setup, seed: string | number, limit = 150) {
  const rng = new Rng(seed);
  const events: DomainEvent[] = [];
  const play = new LocalPlay(ruleset, ruleset.initial(setup), rng.chance(), 0, events);
  let mayLeave = setup.seats > 2;
  ruleset.start(play, setup);
  for (let count = 0; count < limit && ruleset.advance(play) === null; count++) {
    const seat = rng.pick(ruleset.waitingFor(play.state));
    const situation = situationOf(ruleset, setup, play.state, events, seat);
    yield { situation, state: play.state };
    if (mayLeave && rng.below(60) === 0) {
      mayLeave = false;
      ruleset.leave(play, rng.below(setup.seats));
    } else {
      ruleset.decide(play, seat, rng.below(2) === 0 ? rng.pick(situation.moves) : casualMove(situation, rng));
    }
  }
}

export function ninjitsuSetups(randomDeckCount: number): Setup[] {
  const mixed = { decks: ['academy', 'night-school', 'harbour'], victory: 'claim' };
  const random = range(randomDeckCount).map((seed) => {
    const decks = randomDecks(seed);
    return { ...setupFor('ninjitsu', 2 + (seed % 4), { decks: mixed.decks.slice(0, decks.length) }), decks };
  });
  return [setupFor('ninjitsu', 2), setupFor('ninjitsu', 5), setupFor('ninjitsu', 3, mixed), ...random];
}
