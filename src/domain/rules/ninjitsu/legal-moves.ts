import { at } from '../lists.js';
import { answers, openAnnouncement } from './announcements.js';
import { isForbidden } from './collection.js';
import { holds, scopeOf } from './conditions.js';
import { isSifting, picksAtOnce, type Step } from './decks/compile-steps.js';
import type { PlayedAs } from './decks/step-fields.js';
import { optionsOf } from './effects/branch.js';
import { candidateCards, candidateSlots, notYetPicked } from './effects/candidates.js';
import { nameable } from './effects/choosing.js';
import { pickedToPass } from './effects/hands.js';
import { seatsToReach } from './effects/task.js';
import type { NinjitsuMove } from './moves.js';
import { isSpared, protectedSlots, threatBy } from './protection.js';
import { cardOf, innermost, opponentsOf, stepOf, type Effect, type Question, type State } from './state.js';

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

const cursable = (state: State, seat: number): number[] =>
  opponentsOf(state, seat).filter((other) => !isSpared(state, other, threatBy(seat, 'curse')));

function canSteal(state: State, seat: number, victim: number, slot: number): boolean {
  if (state.traits.isFirstLanguage) return true;
  const threat = threatBy(seat, 'steal');
  return (
    !isForbidden(state, seat, 'steal') &&
    !isSpared(state, victim, threat) &&
    !protectedSlots(state, victim, threat).includes(slot)
  );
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
    const { ways, playIf, treasureIf } = cardOf(state, card);
    for (const as of ways) {
      const condition = as === 'secret' ? null : as === 'treasure' ? treasureIf : playIf;
      if (condition && !holds(state, scopeOf(seat, null), condition)) continue;
      if ((only !== null && as !== only) || isForbidden(state, seat, as, card)) continue;
      if (as !== 'curse') moves.push({ type: 'play', card, as });
      else for (const target of cursable(state, seat)) moves.push({ type: 'play', card, as, seat: target });
    }
  }
  return moves;
}

function turnMoves(state: State, seat: number): NinjitsuMove[] {
  const moves = addPlays(state, seat, playable(state, seat, at(state.seats, seat).hand), [{ type: 'draw' }]);
  for (let holder = 0; holder < state.seats.length; holder++) {
    for (const { slot, as, card } of at(state.seats, holder).collection) {
      if (holder !== seat && as === 'secret' && canSteal(state, seat, holder, slot))
        moves.push({ type: 'steal', slot });
      else if (holder === seat && as === 'curse' && !isForbidden(state, seat, 'cure', card))
        moves.push({ type: 'cure', slot });
    }
  }
  if (state.victory === 'claim') moves.push({ type: 'claim' });
  return moves;
}

function isInSight(step: Step, { notes }: Effect): boolean {
  if (step.cards === 'it') return notes?.given.cards.every(({ isOpen }) => isOpen) ?? false;
  return step.cards === 'discards' || (step.cards === 'deck' && step.shownTo === 'all');
}

/** Any card can be a secret. Where that is ruled out, or none may pass the filter, the seat can decline, whatever its hidden cards are. */
function stepPlays(state: State, seat: number): NinjitsuMove[] {
  const effect = innermost(state);
  const step = stepOf(state, effect);
  const found = candidateCards(state, step, seat, effect);
  const cards = step.cards === 'hand' ? playable(state, seat, found) : found.toSorted();
  const moves = addPlays(state, seat, cards, [], step.as);
  if (isInSight(step, effect)) return moves.length > 0 ? moves : [{ type: 'decline' }];
  const isLocked = step.cards === 'hand' && lockedCards(state, seat).length > 0;
  if ((step.as ?? 'secret') !== 'secret' || isLocked || isSifting(step) || isForbidden(state, seat, 'secret'))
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
  const picked = picksAtOnce(step.verb) ? pickedToPass(effect, owner) : effect.picked;
  const cards = new Set(notYetPicked(candidateCards(state, step, owner, effect), picked));
  return [...cards].map((card) => ({ type: 'choose', card }));
}

function names(state: State): NinjitsuMove[] {
  const step = stepOf(state, innermost(state));
  const isByCard = (step.said.what ?? 'card') === 'card';
  return nameable(state, step).map((card, option) =>
    isByCard ? { type: 'choose', card } : { type: 'choose', option },
  );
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
      return names(state);
    case 'slot':
    case 'card':
      return stepOf(state, innermost(state)).orFewer
        ? [...picks(state, question), { type: 'decline' }]
        : picks(state, question);
  }
}
