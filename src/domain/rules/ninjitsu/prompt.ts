import { say, type Text } from '../../messages/message.js';
import type { Names, Prompt } from '../ruleset.js';
import { isUnderWay, openAnnouncement } from './announcements.js';
import { drawSizeOf } from './collection.js';
import { nameOf } from './counts.js';
import type { Step } from './decks/compile-steps.js';
import { branchText, nounOf, stepText } from './decks/text/steps.js';
import { countOf } from './effects/candidates.js';
import { nameable } from './effects/choosing.js';
import { announcementText } from './narrate-later.js';
import type { ChooseMove, NinjitsuMove } from './moves.js';
import {
  hasSeen,
  holderOf,
  innermost,
  isPicking,
  placedAt,
  stepOf,
  stepsOf,
  type Effect,
  type Question,
  type State,
} from './state.js';
import { viewQuestion } from './view.js';
import { at } from '../lists.js';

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

const OLD_PICKS = ['steal', 'take', 'move', 'swap', 'discard', 'reveal', 'hide'];

function pickText(state: State, question: Question, names: Names): Text {
  const effect = innermost(state);
  const [card, step] = [names.card(effect.card), stepOf(state, effect)];
  const { picking, offered } = viewQuestion(state, question, question.seat);
  const source = offered === 'deck' ? say('ninjitsu.fromDeck') : sourceOf(question, names);
  const isPlain = OLD_PICKS.includes(step.verb) && (step.verb !== 'reveal' || step.cards === 'secret');
  const pick = isPlain
    ? say('ninjitsu.prompt.pick', {
        card,
        noun: nounOf(step),
        source,
        purpose: purposeOf(question, effect, step),
      })
    : say('prompt.pick', {
        card,
        source,
        purpose: step.verb === 'put' && step.said.where === 'bottom' ? 'under' : step.verb,
      });
  return step.verb === 'swap' || step.orFewer
    ? pick
    : counted(pick, picking?.picked ?? 0, picking?.count ?? 1);
}

function effectText(state: State, question: Question, names: Names): Text {
  const effect = innermost(state);
  const [card, step] = [names.card(effect.card), stepOf(state, effect)];
  const said = (may: boolean): Text =>
    stepText({ ...step, may, condition: step.verb === 'if' ? step.condition : null }, stepsOf(state, effect));
  switch (question.kind) {
    case 'accept':
      return say('ninjitsu.prompt.accept', { card, step: said(true) });
    case 'seat':
      return say('ninjitsu.prompt.seat', { card, step: said(false) });
    case 'receiver':
      return say('ninjitsu.prompt.receiver', { card, step: said(false) });
    case 'option':
      return say('prompt.option', {
        card,
        player: names.seat(effect.seat),
        isOwn: question.seat === effect.seat,
      });
    case 'name':
      return say('prompt.name', { card, by: step.said.what ?? 'card' });
    case 'play': {
      const play =
        step.cards === 'hand' ? say('ninjitsu.prompt.play', { card }) : say('prompt.play', { card });
      return counted(play, effect.played, countOf(step, effect));
    }
    default:
      return pickText(state, question, names);
  }
}

export function prompt(state: State, seat: number, names: Names): Prompt {
  const { question } = state;
  const announcement = question === null ? openAnnouncement(state) : undefined;
  if (announcement) {
    const card = hasSeen(announcement, seat) ? announcement.card : null;
    const move = announcementText({ ...announcement, card }, names);
    return {
      text: say('prompt.react', { move }),
      card: isUnderWay(announcement) ? innermost(state).card : card,
    };
  }
  if (question === null || question.kind === 'turn') {
    return { text: say('ninjitsu.prompt.turn', { canClaim: state.victory === 'claim' }), card: null };
  }
  if (question.kind === 'extra-play') return { text: say('prompt.extraPlay'), card: null };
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

function optionLabel(state: State, option: number): Text {
  const effect = innermost(state);
  const step = stepOf(state, effect);
  const { what } = step.said;
  if (what === undefined) return branchText(stepsOf(state, effect), at(step.branches, option));
  return say('move.name', {
    isRank: what === 'rank',
    value: nameOf(state, at(nameable(state, step), option), what),
  });
}

function choiceLabel(state: State, seat: number, move: ChooseMove, names: Names): Text {
  if (move.option !== undefined) return optionLabel(state, move.option);
  if (move.slot !== undefined) return slotLabel('choose', state, seat, move.slot, names);
  if (move.card !== undefined) return say('ninjitsu.move.choose', { choice: names.card(move.card) });
  if (move.seat === undefined || move.seat === seat) return say('ninjitsu.move.chooseYourself');
  return say('ninjitsu.move.choose', { choice: names.seat(move.seat) });
}

export function label(state: State, seat: number, move: NinjitsuMove, names: Names): Text {
  switch (move.type) {
    case 'draw': {
      const count = drawSizeOf(state, seat);
      return count === 0 ? say('move.pass') : say('ninjitsu.move.draw', { count });
    }
    case 'play':
      if (move.seat !== undefined)
        return say('move.curse', { card: names.card(move.card), player: names.seat(move.seat) });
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
      return isPicking(state) ? say('move.stop') : say('ninjitsu.move.decline');
    case 'pass':
      return say('move.pass');
    case 'react':
      return say('move.react', { card: names.card(move.card) });
    case 'cure':
      return say('move.cure', { card: names.card(placedAt(state, seat, move.slot).card) });
  }
}
