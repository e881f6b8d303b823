import { at } from '../../rules/lists.js';
import { ninjitsuV2 as ninjitsu } from '../../rules/ninjitsu/ninjitsu.js';
import { EVERYONE, type State } from '../../rules/ninjitsu/state.js';
import type { Ninjitsu } from '../../rules/ninjitsu/types.js';
import { LocalPlay } from '../local-play.js';
import { Rng } from '../rng.js';
import type { Glance } from '../strategy.js';
import { loreFor, moveCasually } from './casual.js';
import type { Lore } from './lore.js';

/** About a hundred games with the shipped decks. */
const WORK_IN_ALL = 150_000;
const WORK_A_GAME = 5000;
/** The share of a rival's play that is put down to other habits than the casual bot's. */
const UNEXPLAINED_SHARE = 0.2;

/** By card id: how much likelier than the average card it is to be found in that place. */
export interface Habits {
  readonly hand: ReadonlyMap<string, number>;
  readonly secret: ReadonlyMap<string, number>;
}

const learnt = new WeakMap<Lore, Habits>();

/** Which cards sensible players keep, and which they lay face down: learnt from casual games with this deck. */
export function habitsFor(setup: Glance<Ninjitsu>['setup']): Habits {
  const lore = loreFor(setup);
  const habits = learnt.get(lore) ?? watchGames(setup, lore);
  learnt.set(lore, habits);
  return habits;
}

function watchGames({ seats, options, decks }: Glance<Ninjitsu>['setup'], lore: Lore): Habits {
  const rng = new Rng('habits');
  const setup = {
    seats,
    options: { decks: options.decks, victory: 'automatic' as const },
    decks,
    deal: null,
  };
  const sightings = { hand: new Map<string, number>(), secret: new Map<string, number>() };
  for (let spent = 0; spent < WORK_IN_ALL;) {
    const play = new LocalPlay(ninjitsu, ninjitsu.initial(setup), rng.chance());
    ninjitsu.start(play, setup);
    let work = 0;
    while (ninjitsu.advance(play) === null && work + play.eventCount < WORK_A_GAME) {
      const { state } = play;
      const seat = at(ninjitsu.waitingFor(state), 0);
      if (state.question?.kind === 'turn') note(state, seat, sightings);
      work += moveCasually(play, seat, lore, rng);
    }
    spent += work + play.eventCount;
  }
  const cards = ninjitsu.cards(setup);
  const total = cards.reduce((sum, { copies }) => sum + copies, 0);
  const leanings = (counts: Map<string, number>): Map<string, number> => {
    const perCopy = [...counts.values()].reduce((sum, count) => sum + count, 1) / total;
    return new Map(
      cards.map(({ id, copies }) => [id, UNEXPLAINED_SHARE + (counts.get(id) ?? 0) / copies / perCopy]),
    );
  };
  return { hand: leanings(sightings.hand), secret: leanings(sightings.secret) };
}

function note(state: State, seat: number, sightings: Record<keyof Habits, Map<string, number>>): void {
  const { hand, collection } = at(state.seats, (seat + 1) % state.seats.length);
  for (const card of hand) sightings.hand.set(card, (sightings.hand.get(card) ?? 0) + 1);
  for (const { card, seenBy } of collection) {
    if (seenBy !== EVERYONE) sightings.secret.set(card, (sightings.secret.get(card) ?? 0) + 1);
  }
}
