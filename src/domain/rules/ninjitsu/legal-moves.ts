import { at } from '../lists.js';
import { answers, openAnnouncement } from './announcements.js';
import { isForbidden } from './collection.js';
import { holds, scopeOf } from './conditions.js';
import type { PlayedAs } from './decks/step-schema.js';
import { optionsOf } from './effects/branch.js';
import { candidateCards, candidateSlots, notYetPicked } from './effects/candidates.js';
import { pickedToPass } from './effects/hands.js';
import { seatsToReach } from './effects/task.js';
import type { NinjitsuMove } from './moves.js';
import { cardOf, innermost, opponentsOf, stepOf, type Question, type State } from './state.js';

export function waitingFor(state: State): number[] {
  return state.question ? [state.question.seat] : (openAnnouncement(state)?.asked.slice() ?? []);
}

function lockedCards({ locks, active, turn }: State, seat: number): string[] {
  return locks.flatMap((lock) =>
    lock.seat === seat && seat === active && lock.turn < turn ? [lock.card] : [],
  );
}

/** A locked card counts even if it has left the hand unseen, so that whether a seat can play is public. */
function playable(state: State, seat: number, cards: readonly string[]): readonly string[] {
  if (state.locks.length === 0) return cards;
  const locked = lockedCards(state, seat);
  return at(state.seats, seat).hand.length > locked.length ? notYetPicked(cards, locked) : [];
}

function addPlays(
  state: State,
  seat: number,
  cards: readonly string[],
  moves: NinjitsuMove[],
  only: PlayedAs | null = null,
): NinjitsuMove[] {
  let previous = '';
  for (const card of cards) {
    if (card === previous) continue;
    previous = card;
    const { ways, playIf } = cardOf(state, card);
    for (const as of ways) {
      if (playIf && as !== 'secret' && as !== 'treasure' && !holds(state, scopeOf(seat, null), playIf))
        continue;
      if ((only !== null && as !== only) || isForbidden(state, seat, as)) continue;
      if (as !== 'curse') moves.push({ type: 'play', card, as });
      else
        for (const target of opponentsOf(state, seat)) moves.push({ type: 'play', card, as, seat: target });
    }
  }
  return moves;
}

function turnMoves(state: State, seat: number): NinjitsuMove[] {
  const moves = addPlays(state, seat, playable(state, seat, at(state.seats, seat).hand), [{ type: 'draw' }]);
  const canSteal = !isForbidden(state, seat, 'steal');
  for (let holder = 0; holder < state.seats.length; holder++) {
    for (const { slot, as } of at(state.seats, holder).collection) {
      if (holder !== seat && as === 'secret' && canSteal) moves.push({ type: 'steal', slot });
      else if (holder === seat && as === 'curse') moves.push({ type: 'cure', slot });
    }
  }
  if (state.victory === 'claim') moves.push({ type: 'claim' });
  return moves;
}

/** Any card can be a secret. Where that is ruled out, the seat can decline, whatever its cards are. */
function stepPlays(state: State, seat: number): NinjitsuMove[] {
  const effect = innermost(state);
  const step = stepOf(state, effect);
  const found = candidateCards(state, step, seat, effect);
  const cards = step.cards === 'hand' ? playable(state, seat, found) : found.toSorted();
  const moves = addPlays(state, seat, cards, [], step.as);
  const isLocked = step.cards === 'hand' && lockedCards(state, seat).length > 0;
  if ((step.as ?? 'secret') !== 'secret' || isLocked || isForbidden(state, seat, 'secret'))
    moves.push({ type: 'decline' });
  return moves;
}

function picks(state: State, { kind, of }: Question): NinjitsuMove[] {
  const effect = innermost(state);
  const [step, owner] = [stepOf(state, effect), of ?? effect.seat];
  if (kind === 'slot') {
    const slots = notYetPicked(candidateSlots(state, step, owner, effect), effect.picked);
    return slots.map((slot) => ({ type: 'choose', slot }));
  }
  const picked = step.verb === 'pass' ? pickedToPass(effect, owner) : effect.picked;
  const cards = new Set(notYetPicked(candidateCards(state, step, owner, effect), picked));
  return [...cards].map((card) => ({ type: 'choose', card }));
}

function reactions(state: State, seat: number): NinjitsuMove[] {
  const announcement = openAnnouncement(state);
  if (!announcement?.asked.includes(seat)) return [];
  const cards = [...new Set(at(state.seats, seat).hand)].filter((card) =>
    answers(state, seat, card, announcement),
  );
  return [{ type: 'pass' }, ...cards.map((card): NinjitsuMove => ({ type: 'react', card }))];
}

export function legalMoves(state: State, seat: number): NinjitsuMove[] {
  const { question } = state;
  if (question === null) return reactions(state, seat);
  if (question.seat !== seat) return [];
  switch (question.kind) {
    case 'turn':
      return turnMoves(state, seat);
    case 'extra-play':
      return addPlays(state, seat, playable(state, seat, at(state.seats, seat).hand), [{ type: 'decline' }]);
    case 'play':
      return stepPlays(state, seat);
    case 'accept':
      return [{ type: 'accept' }, { type: 'decline' }];
    case 'seat':
      return seatsToReach(state, innermost(state)).map((chosen) => ({ type: 'choose', seat: chosen }));
    case 'receiver':
      return opponentsOf(state, seat).map((chosen) => ({ type: 'choose', seat: chosen }));
    case 'option':
      return optionsOf(stepOf(state, innermost(state))).map((option) => ({ type: 'choose', option }));
    case 'name':
      return Object.keys(state.cards)
        .sort()
        .map((card) => ({ type: 'choose', card }));
    case 'slot':
    case 'card':
      return stepOf(state, innermost(state)).orFewer
        ? [...picks(state, question), { type: 'decline' }]
        : picks(state, question);
  }
}
