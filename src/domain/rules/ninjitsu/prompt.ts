import { say, type Text } from '../../messages/message.js';
import type { Names, Prompt } from '../ruleset.js';
import { drawSizeOf } from './collection.js';
import type { Step } from './decks/compile.js';
import { nounOf, stepText } from './decks/step-text.js';
import type { ChooseMove, NinjitsuMove } from './moves.js';
import {
  hasSeen,
  holderOf,
  innermost,
  placedAt,
  stepOf,
  type Effect,
  type Question,
  type State,
} from './state.js';

function counted(prompt: Text, done: number, count: number): Text {
  return count > 1 ? say('ninjitsu.prompt.counted', { prompt, number: done + 1, count }) : prompt;
}

function sourceOf({ seat, kind, of }: Question, names: Names): Text {
  if (of === null) return say('ninjitsu.fromDiscards');
  if (of === seat) return say('ninjitsu.fromOwn', { zone: kind === 'card' ? 'hand' : 'collection' });
  return say(kind === 'card' ? 'ninjitsu.fromHand' : 'ninjitsu.fromCollection', { player: names.seat(of) });
}

/** A seat that picks a card for another to get is told that it is to be stolen or taken. */
function purposeOf({ seat }: Question, effect: Effect, { verb, to }: Step): string {
  const gains = to === 'you' ? seat === effect.seat : to === 'victim' && seat === effect.victim;
  if (gains) return verb;
  return verb === 'steal' ? 'stolen' : verb === 'take' ? 'taken' : verb;
}

function effectText(state: State, question: Question, names: Names): Text {
  const effect = innermost(state);
  const [card, step] = [names.card(effect.card), stepOf(state, effect)];
  switch (question.kind) {
    case 'accept':
      return say('ninjitsu.prompt.accept', { card, step: stepText(step) });
    case 'seat':
      return say('ninjitsu.prompt.seat', { card, step: stepText({ ...step, may: false }) });
    case 'receiver':
      return say('ninjitsu.prompt.receiver', { card, step: stepText({ ...step, may: false }) });
    case 'play':
      return counted(say('ninjitsu.prompt.play', { card }), effect.played, step.count);
    default: {
      const [source, purpose] = [sourceOf(question, names), purposeOf(question, effect, step)];
      const pick = say('ninjitsu.prompt.pick', { card, noun: nounOf(step), source, purpose });
      return counted(pick, effect.picked.length, step.count);
    }
  }
}

export function prompt(state: State, _seat: number, names: Names): Prompt {
  const { question } = state;
  if (question === null || question.kind === 'turn') {
    return { text: say('ninjitsu.prompt.turn', { canClaim: state.victory === 'claim' }), card: null };
  }
  return { text: effectText(state, question, names), card: innermost(state).card };
}

function slotLabel(verb: 'steal' | 'choose', state: State, seat: number, slot: number, names: Names): Text {
  const holder = holderOf(state, slot);
  const placed = placedAt(state, holder, slot);
  const seen = hasSeen(placed, seat);
  return say('ninjitsu.move.slot', {
    verb,
    own: holder === seat,
    owner: names.seat(holder),
    kind: say('ninjitsu.liesAs', { as: placed.as }),
    seen,
    // A message's parameters are shown too, so an unseen card must not be among them.
    card: seen ? names.card(placed.card) : '',
    slot,
  });
}

function choiceLabel(state: State, seat: number, move: ChooseMove, names: Names): Text {
  if (move.slot !== undefined) return slotLabel('choose', state, seat, move.slot, names);
  if (move.card !== undefined) return say('ninjitsu.move.choose', { choice: names.card(move.card) });
  if (move.seat === undefined || move.seat === seat) return say('ninjitsu.move.chooseYourself');
  return say('ninjitsu.move.choose', { choice: names.seat(move.seat) });
}

export function label(state: State, seat: number, move: NinjitsuMove, names: Names): Text {
  switch (move.type) {
    case 'draw':
      return say('ninjitsu.move.draw', { count: drawSizeOf(state, seat) });
    case 'play':
      return say('ninjitsu.move.play', { card: names.card(move.card), as: move.as });
    case 'steal':
      return slotLabel('steal', state, seat, move.slot, names);
    case 'claim':
      return say('ninjitsu.move.claim');
    case 'choose':
      return choiceLabel(state, seat, move, names);
    case 'accept':
      return say('ninjitsu.move.accept');
    case 'decline':
      return say('ninjitsu.move.decline');
  }
}
