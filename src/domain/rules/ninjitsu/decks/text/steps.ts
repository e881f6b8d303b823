import { joined, say, type Text } from '../../../../messages/message.js';
import { DIE_SIDES } from '../../limits.js';
import { ALL, isBlock, isGiven, isSifting, listFrom, type Step } from '../compile-steps.js';
import type { Whose } from '../step-fields.js';
import { applyText, blockText, haveText } from './blocks.js';
import { clausesOf, conditioned, eachOf, filtered, numberOf } from './counts.js';

type Noun = 'secret' | 'treasure' | 'permanent' | 'curse' | 'card';

/** What one of the step's cards is called. */
export function nounOf({ cards }: Step): Noun {
  return cards === 'secret' || cards === 'treasure' || cards === 'permanent' || cards === 'curse'
    ? cards
    : 'card';
}

function cardsOf(step: Step): Text {
  return step.others ? say('filter.others', { cards: fittingCards(step) }) : fittingCards(step);
}

function fittingCards(step: Step): Text {
  const { count, cards, guest, level } = step;
  const noun = cards === 'face-up' || (guest && cards === 'collection') ? 'faceUp' : nounOf(step);
  if (step.half !== null) {
    return say('step.half', {
      cards: filtered(say('step.someCards', { noun }), step.filter),
      isUp: step.half === 'up',
    });
  }
  if (level !== null) return filtered(say('step.someCards', { noun }), step.filter);
  return filtered(
    count === ALL ? say('step.allCards', { noun }) : say(`step.cards.${noun}`, { count }),
    step.filter,
  );
}

const ownerOf = (who: Whose): Text => say('step.owner', { who });

function placeOf({ cards, of, top }: Step): Text {
  if (cards === 'deck')
    return top === ALL ? say('step.deck') : say('step.topOf', { top: top ?? 0, isDeck: true });
  if (cards === 'discards')
    return top === null || top === ALL ? say('step.discards') : say('step.topOf', { top, isDeck: false });
  return say('step.place', {
    own: of === 'you',
    owner: ownerOf(of),
    zone: cards === 'hand' ? 'hand' : 'collection',
  });
}

/** Who picks, unless it is you and you are also the one who acts. */
function pickerOf(step: Step, actor: Whose): string {
  if (
    (step.count === ALL && step.level === null && !step.orFewer) ||
    (isGiven(step) && step.cards !== 'it') ||
    (isSifting(step) && !step.orFewer)
  )
    return 'unsaid';
  if (step.cards === 'deck' && (step.top ?? 0) <= step.count) return 'unsaid';
  const by = step.by === 'owner' && (step.of === 'you' || step.of === 'victim') ? step.of : step.by;
  const isBlind = step.cards === 'hand' && step.shownTo === null;
  if (isBlind && by !== 'owner' && by !== 'chance' && by !== step.of) {
    if (by === 'them') return step.namesThem ? by : 'chance';
    const seesOwn = step.of === 'anyone' || step.of === 'everyone' || (by === 'victim' && step.of !== 'you');
    if (!seesOwn) return 'chance';
    return by === 'you' ? 'chanceButYou' : 'chanceButVictim';
  }
  return by === 'you' && actor === 'you' && (step.cards !== 'hand' || step.shownTo === null) ? 'unsaid' : by;
}

const pickedBy = (step: Step, actor: Whose): Text => say('step.picked', { by: pickerOf(step, actor) });

function picking(step: Step, actor: Whose): { cards: Text; place: Text; picked: Text } {
  return { cards: cardsOf(step), place: placeOf(step), picked: pickedBy(step, actor) };
}

/** For the verbs that another seat can carry out. */
function acting({ may }: Step, who: Whose): { mood: string; seat: Text } {
  if (who === 'you') return { mood: may ? 'may' : 'must', seat: '' };
  return may
    ? { mood: 'mayMake', seat: say('step.made', { who }) }
    : { mood: 'does', seat: say('step.subject', { who }) };
}

/** The step's cards, with where they are. */
function whatOf(step: Step): Text {
  const { cards, count, top, filter } = step;
  if (cards === 'this' || cards === 'host') return say(`step.${cards}`);
  if (cards === 'it')
    return (count === ALL || !step.followsSeveral) && !filter
      ? say('step.it', { isSeveral: step.followsSeveral })
      : say('step.among', { cards: cardsOf(step) });
  const depth = cards === 'deck' && step.verb === 'peek' ? (top ?? 1) : (top ?? count);
  const isWholeTop =
    (cards === 'deck' || (cards === 'discards' && top !== null)) && depth <= count && depth !== ALL;
  if (isWholeTop && !filter) return say('step.topCards', { count: depth, isDeck: cards === 'deck' });
  return say('step.from', {
    cards: cardsOf(step),
    place: placeOf(cards === 'deck' ? { ...step, top: depth } : step),
  });
}

/** For what deck language 1 could not say. */
function handling(step: Step): Text {
  const { verb, to, of, count, said } = step;
  const handled = { what: whatOf(step), picked: pickedBy(step, 'you') };
  const given = { ...handled, toYou: to === 'you', receiver: ownerOf(to) };
  const seat = { isYou: of === 'you', seat: of === 'you' ? '' : say('step.subject', { who: of }) };
  switch (verb) {
    case 'steal':
    case 'move':
    case 'take':
      return say(`handle.given.${verb}`, given);
    case 'place':
      if (step.as === 'curse') return say('handle.placeCurse', given);
      return say('handle.place', { ...given, isSecret: step.as === 'secret' });
    case 'put':
      return say('handle.put', { ...handled, isUnder: said.where === 'bottom' });
    case 'reveal':
      return step.cards === 'hand' ? say('handle.show', handled) : say('handle.cards.reveal', handled);
    case 'swap':
      return say('handle.swapHands', { owner: ownerOf(of) });
    case 'pass':
      return say('handle.pass', { isWhole: count === ALL, count, to });
    case 'mark':
      return say('handle.mark', { removes: said.remove ?? false, count });
    case 'arrange':
      return say('handle.arrange', { count: step.top ?? 0 });
    case 'shuffle':
      return say('handle.shuffle', { withDiscards: step.cards === 'discards' });
    case 'extra-turn':
    case 'win':
    case 'lose':
      return say(`handle.seat.${verb}`, seat);
    case 'name':
      return say('handle.name', { by: said.what ?? 'card', isGiven: said.like !== undefined });
    case 'remember':
      return say('handle.remember', {
        change: said.change ?? 'set',
        number: numberOf(said.number ?? 'once', undefined, said.matching),
      });
    case 'roll':
      return say('handle.roll', { sides: said.sides ?? DIE_SIDES });
    case 'bid':
      return say('handle.bid', {
        seat: say('step.subject', { who: of }),
        isLowest: said.wins === 'lowest',
        keep: said.keep ?? 'none',
      });
    case 'redirect':
      return of === 'them'
        ? say('handle.plain.reflect')
        : say('handle.redirect', { seat: say('step.made', { who: of }) });
    case 'have':
      return haveText(step);
    case 'apply':
      return applyText(step);
    case 'end-turn':
    case 'dodge':
    case 'reverse':
    case 'cancel':
      return say(`handle.plain.${verb}`);
    case 'return':
    case 'discard':
    case 'hide':
    case 'peek':
    case 'play':
    case 'copy':
    case 'pick':
    case 'attach':
      return say(`handle.cards.${verb}`, handled);
    default:
      throw new RangeError(`The verb ${verb} has a sentence of its own.`);
  }
}

function firstLanguageText(step: Step): Text | null {
  const { may, of, to, cards } = step;
  if (isGiven(step) || cards === 'deck' || step.top !== null) return null;
  switch (step.verb) {
    case 'draw':
      return say('step.draw', { ...acting(step, of), cards: cardsOf(step) });
    case 'skip':
      return say('step.skip', acting(step, of));
    case 'steal':
      return say('step.steal', { ...acting(step, to), ...picking(step, to) });
    case 'take':
      return cards === 'hand' || cards === 'discards'
        ? say('step.take', { ...acting(step, to), ...picking(step, to) })
        : null;
    case 'play':
      return cards === 'hand' ? say('step.play', { may, cards: cardsOf(step) }) : null;
    case 'move':
      return say('step.move', { may, ...picking(step, 'you'), toYou: to === 'you', receiver: ownerOf(to) });
    case 'swap':
      return cards === 'hand' ? null : say('step.swap', { may, cards: cardsOf(step), owner: ownerOf(of) });
    case 'discard':
      return say('step.discard', { may, ...picking(step, 'you') });
    case 'reveal':
      return cards === 'secret' ? say('step.reveal', { may, ...picking(step, 'you') }) : null;
    case 'hide':
      return say('step.hide', { may, ...picking(step, 'you') });
    case 'peek':
      return step.count === ALL
        ? say('step.peek', { may, owner: ownerOf(of), zone: cards === 'hand' ? 'hand' : 'secrets' })
        : null;
    default:
      return null;
  }
}

/** Which seats are meant. */
function selection({ said: { who, most, fewest } }: Step): Text[] {
  return [
    who !== undefined && say('aside.who', { clauses: clausesOf(who) }),
    most !== undefined && say('aside.most', { isMost: true, number: numberOf(most) }),
    fewest !== undefined && say('aside.most', { isMost: false, number: numberOf(fewest) }),
  ].filter((aside) => aside !== false);
}

/** What the step's other fields add. */
function asides(step: Step): Text[] {
  const { verb, shownTo, followsPeek, level, as, cards, top, count } = step;
  const { lock = false } = step.said;
  const isWorthSaying =
    verb !== 'arrange' && !followsPeek && (shownTo === 'all' || cards === 'hand' || (top ?? 0) > count);
  return [
    shownTo !== null &&
      isWorthSaying &&
      say('aside.shown', { toAll: shownTo === 'all', isDeck: cards === 'deck' }),
    level !== null && say('aside.level', { isDraw: verb === 'draw', level }),
    as !== null && verb === 'play' && say('aside.as', { as }),
    lock && say('aside.lock'),
    step.said.gather === true && say('aside.gather'),
    step.orFewer && say('aside.orFewer'),
    isSifting(step) && verb !== 'reveal' && say('aside.sifted'),
  ].filter((aside) => aside !== false);
}

export function branchText(steps: readonly Step[], start: number): Text {
  return joined(
    'text.sentences',
    listFrom(steps, start).map((step) => stepText(step, steps)),
  );
}

/** One or more sentences, addressed to whoever carries the step out. `steps` is the ability that it belongs to. */
export function stepText(step: Step, steps: readonly Step[]): Text {
  let text = firstLanguageText(step);
  if (text === null) {
    text = isBlock(step.verb) ? blockText(step, steps) : handling(step);
    if (step.may && step.verb !== 'repeat') text = say('step.optional', { text });
  }
  text = joined('text.sentences', [...selection(step), text, ...asides(step)]);
  if (step.per !== null && step.verb !== 'apply') text = say('step.per', { each: eachOf(step.said), text });
  return step.verb === 'if' ? text : conditioned(text, step.condition);
}
