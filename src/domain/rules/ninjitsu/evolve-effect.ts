import { at } from '../lists.js';
import type { EffectEvent } from './events.js';
import { innermost, type Choice, type Effect, type Question, type State } from './state.js';

export function putQuestion(state: State, question: Question): void {
  state.question = question;
  at(state.seats, question.seat).decisions++;
}

/** A trap if it has a victim, else an action. */
export function beginEffect(
  state: State,
  card: string,
  seat: number,
  victim: number | null,
  holdsCard: boolean,
): void {
  state.effects.push({
    card,
    ability: victim === null ? 'action' : 'trap',
    seat,
    victim,
    holdsCard,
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

/** Folds the events that track how far the effects have got. */
export function evolveEffect(state: State, event: EffectEvent): void {
  state.question = null;
  switch (event.type) {
    case 'StepStarted': {
      const effect = innermost(state);
      effect.step = event.data.step;
      effect.seats = event.data.seats;
      effect.accepted = false;
      effect.receiver = null;
      effect.picked = [];
      effect.pending = null;
      effect.played = 0;
      state.stepsThisTurn++;
      return;
    }
    case 'ChoiceAsked': {
      const { seat, kind, of } = event.data;
      goOnTo(innermost(state), of);
      putQuestion(state, { seat, kind, of });
      return;
    }
    case 'EffectEnded':
      state.effects.splice(event.data.depth, 1);
      if (event.data.discarded) state.discards.push(event.data.card);
      return;
    case 'SlotPicked': {
      pick(innermost(state), event.data.of, event.data.slot);
      return;
    }
    case 'CardPicked': {
      pick(innermost(state), event.data.of, event.data.card);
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
      const interrupted = state.effects.at(-1);
      if (interrupted !== undefined) {
        goOnTo(interrupted, victim);
        interrupted.picked = [];
        interrupted.pending = pending;
      }
      beginEffect(state, card, seat, victim, state.turnedUp !== null);
      state.turnedUp = null;
      state.sprung = [...state.sprung, slot];
      return;
    }
    case 'TrapAvoided':
      return;
  }
}
