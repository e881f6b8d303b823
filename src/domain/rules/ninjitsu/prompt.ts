import type { Names, Prompt } from '../ruleset.js';
import { drawSizeOf } from './collection.js';
import type { Step } from './decks/compile.js';
import type { Verb } from './decks/schema.js';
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
import { capitalised } from './words.js';

const PURPOSE: Partial<Record<Verb, string>> = {
  steal: 'to be stolen',
  move: 'to be moved',
  swap: 'to swap',
  discard: 'to discard',
  reveal: 'to turn up',
  hide: 'to turn down',
  take: 'to be taken',
};

const progress = (done: number, count: number): string => (count > 1 ? ` (${done + 1} of ${count})` : '');

function pickText({ seat, kind, of }: Question, effect: Effect, step: Step, names: Names): string {
  const owner = of === null ? null : of === seat ? 'your' : `${names.seat(of)}'s`;
  const place = owner === null ? 'the discards' : `${owner} ${kind === 'card' ? 'hand' : 'collection'}`;
  const gains = step.to === 'you' ? seat === effect.seat : step.to === 'victim' && seat === effect.victim;
  const purpose =
    gains && (step.verb === 'steal' || step.verb === 'take') ? `to ${step.verb}` : PURPOSE[step.verb];
  return `Choose a ${nounOf(step)} from ${place} ${purpose ?? ''}${progress(effect.picked.length, step.count)}`;
}

function effectText(state: State, question: Question, names: Names): string {
  const effect = innermost(state);
  const step = stepOf(state, effect);
  switch (question.kind) {
    case 'accept':
      return `${stepText(step)} Will you?`;
    case 'seat':
      return `${stepText({ ...step, may: false })} Choose the player`;
    case 'receiver':
      return `${stepText({ ...step, may: false })} Choose the opponent`;
    case 'play':
      return `Play a card from your hand${progress(effect.played, step.count)}`;
    default:
      return pickText(question, effect, step, names);
  }
}

export function prompt(state: State, _seat: number, names: Names): Prompt {
  const { question } = state;
  if (question === null || question.kind === 'turn') {
    const last = state.victory === 'claim' ? ', steal a secret or claim victory' : ' or steal a secret';
    return { text: `Your turn: draw, play a card${last}`, card: null };
  }
  const { card } = innermost(state);
  return { text: `${names.card(card)}: ${effectText(state, question, names)}`, card };
}

function slotText(state: State, seat: number, slot: number, names: Names): string {
  const holder = holderOf(state, slot);
  const placed = placedAt(state, holder, slot);
  const name = hasSeen(placed, seat) ? ` ${names.card(placed.card)}` : '';
  return `${holder === seat ? 'your' : `${names.seat(holder)}'s`} ${placed.as}${name} in slot ${slot}`;
}

function choiceText(state: State, seat: number, move: ChooseMove, names: Names): string {
  if (move.slot !== undefined) return slotText(state, seat, move.slot, names);
  if (move.card !== undefined) return names.card(move.card);
  return move.seat === undefined || move.seat === seat ? 'yourself' : names.seat(move.seat);
}

export function label(state: State, seat: number, move: NinjitsuMove, names: Names): string {
  switch (move.type) {
    case 'draw':
      return `Draw ${drawSizeOf(state, seat)} cards`;
    case 'play':
      return `Play ${names.card(move.card)} as ${move.as === 'action' ? 'an' : 'a'} ${move.as}`;
    case 'steal':
      return `Steal ${slotText(state, seat, move.slot, names)}`;
    case 'claim':
      return 'Claim victory';
    case 'choose':
      return `Choose ${choiceText(state, seat, move, names)}`;
    case 'accept':
    case 'decline':
      return capitalised(move.type);
  }
}
