import { at } from '../lists.js';
import { picksAtOnce } from './decks/compile-steps.js';
import type { EffectEvent } from './events.js';
import { NO_NOTES, type Notes } from './progress-schemas.js';
import { cardOf, innermost, stepOf, type Choice, type Effect, type Question, type State } from './state.js';

export function putQuestion(state: State, question: Question): void {
  state.question = question;
  at(state.seats, question.seat).decisions++;
}

export function beginEffect(
  state: State,
  {
    card,
    ability,
    seat,
    victim,
    holdsCard,
  }: Pick<Effect, 'card' | 'ability' | 'seat' | 'victim' | 'holdsCard'>,
  notes?: Partial<Notes>,
): void {
  const { answered } = state.traits;
  // A table shows only the hand that the innermost step has shown, so one that waits will have to show it again.
  const waiting = state.effects.at(-1);
  if (waiting?.notes?.looked.some((each) => each !== null)) waiting.notes = { ...waiting.notes, looked: [] };
  state.effects.push({
    card,
    ability,
    seat,
    victim,
    holdsCard,
    notes:
      cardOf(state, card).isFirstLanguage && !answered.hit && !answered.trap
        ? null
        : { ...NO_NOTES, ...notes },
    step: -1,
    seats: [],
    accepted: false,
    receiver: null,
    picked: [],
    pending: null,
    played: 0,
  });
}

/** An event about a later seat's cards also says that the step is done with the seats before it. */
function goOnTo(effect: Effect, seat: number | null): void {
  const index = seat === null ? 0 : effect.seats.indexOf(seat);
  if (index <= 0) return;
  effect.seats = effect.seats.slice(index);
  effect.picked = [];
  effect.pending = null;
}

function pick(effect: Effect, of: number | null, choice: Choice): void {
  goOnTo(effect, of);
  effect.picked = [...effect.picked, choice];
}

/** A trap or an announcement comes between the thefts of one step. */
export function interruptThefts(state: State, victim: number | null, pending: readonly number[]): void {
  const interrupted = state.effects.at(-1);
  if (interrupted === undefined) return;
  goOnTo(interrupted, victim);
  interrupted.picked = [];
  interrupted.pending = pending;
}

/** Folds the events that track how far the effects have got. */
export function evolveEffect(state: State, event: EffectEvent): void {
  state.question = null;
  switch (event.type) {
    case 'StepStarted': {
      const effect = innermost(state);
      // A step that goes on to its next seat has been accepted already, but each round of a `repeat` is offered anew.
      effect.accepted = event.data.step <= effect.step && event.data.verb !== 'repeat';
      effect.step = event.data.step;
      effect.seats = event.data.seats;
      effect.receiver = null;
      effect.picked = [];
      effect.pending = null;
      effect.played = 0;
      state.stepsThisTurn++;
      return;
    }
    case 'ChoiceAsked': {
      const { seat, kind, of } = event.data;
      if (!picksAtOnce(stepOf(state, innermost(state)).verb)) goOnTo(innermost(state), of);
      putQuestion(state, { seat, kind, of });
      return;
    }
    case 'EffectEnded':
      state.effects.splice(event.data.depth, 1);
      if (state.announcements.length > 0) {
        state.announcements = state.announcements.map((each) =>
          each.depth > event.data.depth ? { ...each, depth: each.depth - 1 } : each,
        );
      }
      if (event.data.discarded) state.discards.push(event.data.card);
      return;
    case 'SlotPicked': {
      pick(innermost(state), event.data.of, event.data.slot);
      return;
    }
    case 'CardPicked': {
      const [effect, { of, card }] = [innermost(state), event.data];
      if (effect.notes && picksAtOnce(stepOf(state, effect).verb))
        effect.notes = {
          ...effect.notes,
          passed: [...effect.notes.passed, { of, slot: null, card, isOpen: false }],
        };
      else pick(effect, of, card);
      return;
    }
    case 'SeatChosen':
      innermost(state).seats = [event.data.chosen];
      return;
    case 'ReceiverChosen':
      innermost(state).receiver = event.data.chosen;
      return;
    case 'StepAccepted':
      innermost(state).accepted = true;
      return;
    case 'StepDeclined':
      innermost(state).seats = [];
      return;
    case 'TrapTriggered': {
      const { seat, victim, slot, card, pending } = event.data;
      interruptThefts(state, victim, pending);
      const holdsCard = state.turnedUp !== null;
      beginEffect(state, { card, ability: 'trap', seat, victim, holdsCard }, { slot, them: victim });
      state.turnedUp = null;
      state.sprung = [...state.sprung, slot];
      return;
    }
    case 'TrapAvoided':
      return;
  }
}
