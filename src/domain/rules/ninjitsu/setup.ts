import { say } from '../../messages/message.js';
import { dealFaults, shuffleDeck } from '../deal.js';
import type { Fault, Setup } from '../ruleset.js';
import { unshuffled } from './decks/compile.js';
import { languageOf } from './decks/first-language.js';
import type { Deck } from './decks/schema.js';
import { deckName } from './decks/shipped-names.js';
import { CARDS_PER_DRAW, HAND_DEALT, MAX_CARDS } from './limits.js';
import type { Ninjitsu, NinjitsuPlay } from './types.js';

function sharedIdFaults(decks: readonly Deck[]): Fault[] {
  const owners = new Map<string, Deck>();
  return decks.flatMap((deck, index) => {
    const shared = deck.cards.map(({ id }) => id).filter((id) => owners.has(id));
    const earlier = owners.get(shared[0] ?? '');
    for (const { id } of deck.cards) owners.set(id, deck);
    if (!earlier) return [];
    const examples = shared.slice(0, 5).join(', ') + (shared.length > 5 ? ', …' : '');
    const detail = say('terms.sharedIds', { deck: deckName(deck), earlier: deckName(earlier), examples });
    return [{ pointer: `/options/decks/${index}`, detail }];
  });
}

/** The decks that version 1 of the rules cannot play. */
export function laterDeckFaults({ decks }: Setup<Ninjitsu>): Fault[] {
  return decks.flatMap((deck, index) =>
    languageOf(deck) === 1
      ? []
      : [{ pointer: `/options/decks/${index}`, detail: say('terms.laterDeck', { deck: deckName(deck) }) }],
  );
}

export function faults({ seats, options, decks, deal }: Setup<Ninjitsu>): Fault[] {
  const found = sharedIdFaults(decks);
  const cards = unshuffled(decks);
  const needed = seats * HAND_DEALT + CARDS_PER_DRAW;
  if (cards.length > MAX_CARDS || cards.length < needed) {
    const detail = say('terms.cardCount', { count: cards.length, seats, needed, max: MAX_CARDS });
    found.push({ pointer: '/options/decks', detail });
  }
  if (options.firstSeat !== undefined && options.firstSeat >= seats) {
    found.push({ pointer: '/options/firstSeat', detail: say('terms.firstSeat', { last: seats - 1 }) });
  }
  return [...found, ...dealFaults(cards, deal)];
}

export function start(play: NinjitsuPlay, { seats, options, decks, deal }: Setup<Ninjitsu>): void {
  const { stream, items } = shuffleDeck(play.chance, unshuffled(decks), deal);
  play.emit({ type: 'DeckShuffled', data: { size: items.length, stream, cards: items } });
  for (let seat = 0; seat < seats; seat++) {
    const cards = items.slice(seat * HAND_DEALT, (seat + 1) * HAND_DEALT);
    play.emit({ type: 'CardsDealt', data: { seat, count: HAND_DEALT, cards } });
  }
  if (options.firstSeat === undefined) {
    const first = play.chance.below(seats);
    play.emit({ type: 'FirstSeatDrawn', data: { seat: first.value, stream: first.stream } });
  }
}
