import { cardOf, type State } from '../../rules/ninjitsu/state.js';
import { cardFeatures } from './features.js';
import { SUSPICION } from './learnt/suspicion.js';
import { Net } from './net.js';

/** The share of a rival's play that is put down to other habits than the casual bot's. */
const UNEXPLAINED_SHARE = 0.1;

/** By card id: how much likelier than the average unseen card it is to be found in one place. */
export type Leanings = ReadonlyMap<string, number>;

const net = new Net(SUSPICION);

/** Judges which of the unseen cards a place holds, from the `tells` of that place. */
export function leaningsFor(state: State, tells: readonly number[], unseen: readonly string[]): Leanings {
  const shared = net.feed(net.begin(), tells);
  const ratings = [...new Set(unseen)].map(
    (id) =>
      [id, net.output(net.feed(shared.slice(), cardFeatures(cardOf(state, id)), tells.length))] as const,
  );
  const best = Math.max(...ratings.map(([, rating]) => rating));
  const odds = new Map(ratings.map(([id, rating]) => [id, Math.exp(rating - best)]));
  const mean = unseen.reduce((sum, id) => sum + (odds.get(id) ?? 0), 0) / unseen.length;
  return new Map([...odds].map(([id, odd]) => [id, UNEXPLAINED_SHARE + odd / mean]));
}
