import type { Chance } from '../chance.js';
import { at } from '../lists.js';
import type { Viewer } from '../ruleset.js';
import { candidateCards, notYetPicked, topOfDeck } from './effects/candidates.js';
import type { Handful, Held } from './progress-schemas.js';
import { seesHand } from './sight.js';
import { clone, hasSeen, isAmong, stepOf, type State } from './state.js';

/** Keeps those of the cards that the pool has, and replaces the others from it. */
function fitted(cards: readonly (string | null)[], pool: readonly string[]): string[] {
  const left = pool.slice();
  const kept = cards.map((card) =>
    card !== null && left.includes(card) ? at(left.splice(left.indexOf(card), 1), 0) : null,
  );
  return kept.map((card) => card ?? at(left.splice(0, 1), 0));
}

function fittedToHands(state: State, held: readonly Held[]): Held[] {
  const bySeat = state.seats.map(({ hand }, seat) =>
    fitted(
      held.filter(({ of }) => of === seat).map(({ card }) => card),
      hand,
    ),
  );
  return held.map((each) => ({ ...each, card: bySeat[each.of ?? -1]?.shift() ?? each.card }));
}

function fittedHandful(state: State, handful: Handful): Handful {
  const { zone, cards } = handful;
  if (zone === 'hand') return { zone, cards: fittedToHands(state, cards) };
  const top = topOfDeck(state, cards.length);
  return zone === 'deck'
    ? { zone, cards: cards.map((each, index) => ({ ...each, card: at(top, index) })) }
    : handful;
}

/** After hidden cards have been dealt anew, makes the effects in progress speak of cards that are there. */
export function refit(state: State): void {
  for (const effect of state.effects) {
    const { notes } = effect;
    if (notes === null) continue;
    const [it, given] = [fittedHandful(state, notes.it), fittedHandful(state, notes.given)];
    effect.notes = {
      ...notes,
      it,
      given,
      passed: fittedToHands(state, notes.passed),
    };
  }
  const effect = state.effects.at(-1);
  if (!effect || state.question?.kind !== 'card' || effect.picked.length === 0) return;
  const pool = candidateCards(state, stepOf(state, effect), state.question.of ?? effect.seat, effect);
  effect.picked = fitted(effect.picked as readonly string[], pool);
}

/** The cards of a hand that a step has shown to all, and still speaks of. */
export function shownInHand({ effects }: State, seat: number): string[] {
  let shown: string[] = [];
  for (const { zone, cards } of effects.flatMap(({ notes }) => (notes ? [notes.it, notes.given] : []))) {
    const open = cards.flatMap(({ of, card, isOpen }) =>
      zone === 'hand' && of === seat && isOpen && card ? [card] : [],
    );
    shown = [...shown, ...notYetPicked(open, shown)];
  }
  return shown;
}

/**
 * Deals anew every card that the viewer's table does not show. That includes cards it could remember,
 * such as a hand that it looked at, since the state keeps no such memory.
 */
export function redeal(state: State, viewer: Viewer, chance: Chance): State {
  const twin = clone(state);
  if (viewer === 'all') return twin;
  const knownHands = twin.seats.map(({ hand }, seat) =>
    seesHand(state, viewer, seat) ? hand : shownInHand(state, seat),
  );
  const isKnownOnDeck = (index: number): boolean =>
    isAmong(state.deckSeenBy[state.deck.length - 1 - index] ?? 0, viewer);
  const unseen = twin.seats.flatMap(({ hand, collection }, seat) => [
    ...notYetPicked(hand, at(knownHands, seat)),
    ...collection.filter((placed) => !hasSeen(placed, viewer)).map(({ card }) => card),
  ]);
  const announced = state.announcements.flatMap((each) =>
    each.card === null || hasSeen(each, viewer) ? [] : [each.card],
  );
  const pool = chance.shuffle([
    ...twin.deck.filter((_card, index) => !isKnownOnDeck(index)),
    ...unseen,
    ...announced,
  ]).items;
  const dealt = <Card extends { card: string | null; seenBy: number }>(each: Card): Card =>
    each.card === null || hasSeen(each, viewer) ? each : { ...each, card: at(pool.splice(-1), 0) };

  twin.seats.forEach((seat, index) => {
    const known = at(knownHands, index);
    seat.collection = seat.collection.map(dealt);
    seat.hand = [...known, ...pool.splice(0, seat.hand.length - known.length)].sort();
  });
  twin.announcements = twin.announcements.map((each) => ({
    ...dealt(each),
    reactions: each.reactions.filter(({ seat }) => seat === viewer),
  }));
  twin.deck = twin.deck.map((card, index) => (isKnownOnDeck(index) ? card : at(pool.splice(0, 1), 0)));
  refit(twin);
  return twin;
}
