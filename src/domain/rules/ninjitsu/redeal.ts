import type { Chance } from '../chance.js';
import { at } from '../lists.js';
import type { Viewer } from '../ruleset.js';
import { clone, hasSeen, stepOf, type State } from './state.js';

/**
 * Deals anew every card that the viewer's table does not show. That includes cards it could remember,
 * such as a hand that it looked at, since the state keeps no such memory.
 */
export function redeal(state: State, viewer: Viewer, chance: Chance): State {
  const twin = clone(state);
  if (viewer === 'all') return twin;
  const unseen = twin.seats.flatMap(({ hand, collection }, seat) => [
    ...(seat === viewer ? [] : hand),
    ...collection.filter((placed) => !hasSeen(placed, viewer)).map(({ card }) => card),
  ]);
  const pool = chance.shuffle([...twin.deck, ...unseen]).items;
  const effect = twin.effects.at(-1);
  const picksFromHand = effect !== undefined && effect.step >= 0 && stepOf(twin, effect).cards === 'hand';

  twin.seats.forEach((seat, index) => {
    seat.collection = seat.collection.map((placed) =>
      hasSeen(placed, viewer) ? placed : { ...placed, card: at(pool.splice(-1), 0) },
    );
    if (index === viewer) return;
    const hand = pool.splice(0, seat.hand.length);
    if (picksFromHand && effect.seats[0] === index) effect.picked = hand.slice(0, effect.picked.length);
    seat.hand = hand.sort();
  });
  twin.deck = pool;
  return twin;
}
