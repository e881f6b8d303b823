import { at } from '../lists.js';
import type { Names, Prompt } from '../ruleset.js';
import { nameOf, sumOf, type Card } from './cards.js';
import { nextCard } from './moves.js';
import type { Bout, NinjanEvent, NinjanMove } from './schemas.js';
import type { NinjanState } from './state.js';
import { placementOf } from './view.js';

const PILE_NAMES = ['first', 'second', 'third'];

function pileName(pile: number): string {
  return `the ${at(PILE_NAMES, pile)} pile`;
}

function points(count: number): string {
  return `${count} ${Math.abs(count) === 1 ? 'point' : 'points'}`;
}

function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1) ?? ''}`;
}

function listedCards(cards: readonly Card[]): string {
  return listed(cards.map(nameOf));
}

function listedSeats(seats: readonly number[], names: Names): string {
  return listed(seats.map((seat) => names.seat(seat)));
}

export function prompt(state: NinjanState): Prompt {
  if (state.phase === 'tiebreak') return { text: 'Throw rock, paper or scissors', card: null };
  const card = nextCard(state);
  if (card === null) return { text: 'Pick a card', card: null };
  const task = placementOf(state) === 'capture' ? 'to capture with' : 'on which to stack';
  return { text: `Choose a pile ${task} ${nameOf(card)}`, card };
}

export function label(state: NinjanState, _seat: number, move: NinjanMove): string {
  switch (move.type) {
    case 'pick':
      return `Pick ${nameOf(move.card)}`;
    case 'place': {
      const verb = placementOf(state) === 'capture' ? 'Capture' : 'Stack on';
      return `${verb} ${pileName(move.pile)} (${points(sumOf(at(state.piles, move.pile)))})`;
    }
    case 'throw':
      return `Throw ${move.suit}`;
  }
}

export function narrate({ type, data }: NinjanEvent, names: Names): string {
  switch (type) {
    case 'CardsDealt': {
      const hands = data.hands.flatMap(({ seat, cards }) =>
        cards === undefined ? [] : [`; ${names.seat(seat)} holds ${listedCards(cards)}`],
      );
      return `The cards are dealt, and the piles start with ${listedCards(data.piles)}${hands.join('')}.`;
    }
    case 'CardPicked': {
      const unseen = data.forced ? 'their last card' : 'a card';
      return `${names.seat(data.seat)} picks ${data.card === undefined ? unseen : nameOf(data.card)}.`;
    }
    case 'PicksRevealed': {
      const picks = data.picks.map(({ seat, card }) => `${names.seat(seat)} shows ${nameOf(card)}`);
      return `Round ${data.round}: ${listed(picks)}.`;
    }
    case 'PileCaptured':
      return `${names.seat(data.seat)} captures ${pileName(data.pile)} with ${nameOf(data.card)}, for ${points(data.points)}.`;
    case 'CardStacked':
      return `${names.seat(data.seat)} stacks ${nameOf(data.card)} on ${pileName(data.pile)}.`;
    case 'TiebreakStarted':
      return `${listedSeats(data.seats, names)} are tied on ${points(data.score)}, and play rock-paper-scissors.`;
    case 'SuitThrown':
      return `${names.seat(data.seat)} throws ${data.suit ?? 'in secret'}.`;
    case 'ThrowsRevealed':
      return narrateBout(data, names);
    case 'HandWithdrawn':
      return `The unplayed cards of ${names.seat(data.seat)} go out of the game.`;
  }
}

function narrateBout({ number, throws, eliminated }: Bout, names: Names): string {
  const shown = listed(throws.map(({ seat, suit }) => `${names.seat(seat)} shows ${suit}`));
  const losers = eliminated.length === 0 ? 'nobody' : listedSeats(eliminated, names);
  return `Bout ${number}: ${shown}, so ${losers} ${eliminated.length > 1 ? 'drop' : 'drops'} out.`;
}
