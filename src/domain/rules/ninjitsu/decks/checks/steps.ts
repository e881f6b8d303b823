import { say } from '../../../../messages/message.js';
import { BRANCHES } from '../step-schema.js';
import { checkConditions, checkCounted, checkIt, NOT_FOR_GUESTS } from './counts.js';
import { eachOf, type Fields, FILTER_FIELDS, isOneOf, type Known, type Refuse, within } from './fields.js';

const FACE_UP = ['treasure', 'permanent', 'face-up', 'curse'];
const IMPLIED_CARDS: Readonly<Record<string, string>> = { play: 'hand', reveal: 'secret', hide: 'treasure' };
const CHOOSES = ['opponent', 'anyone', 'richest', 'poorest', 'next', 'previous'];

const cardsOf = (step: Fields): unknown => step.cards ?? IMPLIED_CARDS[String(step.do)];

function branchesOf(step: Fields): readonly string[] {
  return Object.entries(BRANCHES).find(([verb]) => verb === step.do)?.[1] ?? [];
}

function checkTransfer(step: Fields, refuse: Refuse): void {
  const { of = 'you', to = 'you' } = step;
  const isOfFirstLanguage =
    isOneOf(of, 'victim', 'opponent', 'opponents') && isOneOf(to, 'victim', 'opponent');
  if (of === 'anyone' || of === 'everyone') {
    refuse(['of'], say('deckRule.ownCardsOf', { of }));
  } else if (of === 'you' && to === 'you') {
    refuse(['of'], say('deckRule.ownCards'));
  } else if (isOfFirstLanguage || of === to) {
    refuse(['to'], say('deckRule.ownCardsTo'));
  }
}

function checkSeats(step: Fields, known: Known, refuse: Refuse): void {
  const cards = cardsOf(step);
  const namesThem =
    isOneOf(step.of, ...CHOOSES) || step.to === 'opponent' || (branchesOf(step).length > 0 && 'of' in step);
  for (const field of ['of', 'to', 'by']) {
    if (step[field] === 'victim' && known.ability !== 'trap') refuse([field], say('deckRule.victim'));
    if (step[field] === 'them' && !known.hasThem && !(field === 'by' && namesThem))
      refuse([field], say('deckRule.noThem'));
  }
  if (isOneOf(cards, 'discards', 'deck')) {
    if (step.by === 'owner')
      refuse(['by'], say(cards === 'deck' ? 'deckRule.deckOwner' : 'deckRule.discardsOwner'));
    if ('of' in step) refuse(['of'], say(cards === 'deck' ? 'deckRule.deckOwner' : 'deckRule.discardsOf'));
  } else if (isOneOf(cards, 'it', 'this')) {
    if ('of' in step) refuse(['of'], say('deckRule.itOf'));
  } else if (step.do === 'steal' || step.do === 'move' || (step.do === 'take' && cards === 'hand')) {
    checkTransfer(step, refuse);
  }
  if (step.do === 'swap' && isOneOf(step.of, undefined, 'you', 'anyone', 'opponents', 'everyone')) {
    refuse(['of'], say('deckRule.swap'));
  }
}

/** To select among hidden cards would show the others what those cards are. */
function checkFilter(step: Fields, known: Known, refuse: Refuse): void {
  const cards = cardsOf(step);
  if (step.named === true && !known.hasNamed) refuse(['named'], say('deckRule.noName'));
  for (const field of FILTER_FIELDS.filter((name) => name in step)) {
    const asksForName =
      field === 'named' && cards === 'hand' && !isOneOf(step.do, 'play', 'swap') && !('downTo' in step);
    const isShown = step.open === true || step.do === 'copy' || asksForName;
    if (isOneOf(cards, 'secret', 'collection')) refuse([field], say('deckRule.hiddenSecrets'));
    else if (isOneOf(cards, 'hand', 'deck') && !isShown) refuse([field], say('deckRule.hiddenCards'));
    else if (cards === 'it') checkIt(known, field, refuse);
  }
}

function checkFields(step: Fields, known: Known, refuse: Refuse): void {
  const cards = cardsOf(step);
  const needs = (field: string, ...zones: string[]): void => {
    if (field in step && !isOneOf(cards, ...zones))
      refuse([field], say('deckRule.onlyWithCards', { cards: zones.join(', ') }));
  };
  if (step.do !== 'arrange') needs('top', 'deck', 'discards');
  needs('open', 'hand', 'deck');
  needs('look', 'hand');
  needs('others', ...FACE_UP, 'secret', 'collection');
  if (step.do === 'mark' && !known.isInPlay) refuse(['do'], say('deckRule.notInPlay'));
  if (step.do === 'place' && cards === 'this' && known.isInPlay) refuse(['cards'], say('deckRule.inPlay'));
  needs('lock', ...FACE_UP, 'it', 'this');
  if (step.do === 'peek') needs('count', 'secret');
  if (step.look === true && !isOneOf(step.by, undefined, 'you')) refuse(['by'], say('deckRule.looker'));
  for (const level of ['upTo', 'downTo'].filter((field) => field in step)) {
    if ('count' in step || 'per' in step) refuse([level], say('deckRule.oneAmount'));
  }
  needs('downTo', ...FACE_UP, 'secret', 'collection', 'hand');
  if ('orFewer' in step && 'downTo' in step) refuse(['orFewer'], say('deckRule.oneAmount'));
  if ('orFewer' in step && (isOneOf(step.of, 'opponents', 'everyone') || isOneOf(cards, 'it', 'this')))
    refuse(['orFewer'], say('deckRule.oneSeat'));
  if ('orFewer' in step && cards === 'deck' && !('top' in step))
    refuse(['orFewer'], say('deckRule.onlyWith', { fields: 'top' }));
  if ('per' in step && step.count === 'all') refuse(['per'], say('deckRule.oneAmount'));
  if ('perTag' in step && !('per' in step)) refuse(['perTag'], say('deckRule.onlyWith', { fields: 'per' }));
  if (step.do === 'put' && cards === 'deck' && step.where === 'top')
    refuse(['where'], say('deckRule.backOnTop'));
  if (step.do === 'cancel' && known.ability !== 'reaction') refuse(['do'], say('deckRule.cancel'));
  if (step.do === 'if' && !('if' in step || 'unless' in step)) refuse(['if'], say('deck.required'));
  if (cards === 'it' && known.it === 'none') refuse(['cards'], say('deckRule.noIt'));
  if (cards === 'it' && step.do === 'copy') checkIt(known, 'cards', refuse);
}

function checkGuest(step: Fields, refuse: Refuse): void {
  if (step.do === 'hide' || (step.do === 'reveal' && !('cards' in step))) refuse(['do'], NOT_FOR_GUESTS);
  for (const field of ['cards', 'as']) if (step[field] === 'secret') refuse([field], NOT_FOR_GUESTS);
}

/** Whether all have seen the cards that the step deals with. Null if it leaves `it` as it was. */
function itAfter(step: Fields, before: Known['it']): Known['it'] | null {
  const cards = cardsOf(step);
  if (step.do === 'draw' || step.do === 'peek') return 'hidden';
  if (cards === undefined || isOneOf(step.do, 'shuffle', 'copy')) return step.do === 'cancel' ? 'open' : null;
  if (isOneOf(step.do, 'discard', 'reveal', 'steal', 'hide') || isOneOf(step.as, 'treasure', 'curse'))
    return 'open';
  if (step.do === 'play') return isOneOf(step.as, undefined, 'secret') ? 'hidden' : 'open';
  if (step.as === 'secret') return 'hidden';
  if (cards === 'it') return before;
  return isOneOf(cards, ...FACE_UP, 'discards', 'this') || step.open === true || step.named === true
    ? 'open'
    : 'hidden';
}

const lessKnown = (a: Known['it'], b: Known['it']): Known['it'] => (a === 'hidden' || b === 'none' ? a : b);

function checkStep(step: Fields, known: Known, refuse: Refuse): void {
  const branches = branchesOf(step);
  checkSeats(step, known, refuse);
  checkFilter(step, known, refuse);
  checkFields(step, known, refuse);
  checkCounted(step, 'per', 'perTag', known, refuse);
  if (known.guest) checkGuest(step, refuse);
  if (step.do === 'if') known.hasThem ||= 'of' in step;
  checkConditions(step, known, refuse);

  known.hasThem ||=
    isOneOf(step.of, ...CHOOSES) || step.to === 'opponent' || (branches.length > 0 && 'of' in step);
  known.hasNamed ||= step.do === 'name';
  const it = step.do === 'cancel' && known.guardsSecret ? 'hidden' : itAfter(step, known.it);
  if (it !== null) known.it = 'if' in step || 'unless' in step ? lessKnown(known.it, it) : it;
  const before = { ...known };
  for (const field of branches) {
    const inner = { ...before };
    checkSteps(step[field], inner, within(refuse, field));
    known.hasThem ||= inner.hasThem;
    known.hasNamed ||= inner.hasNamed;
    known.it = step.do === 'for' ? inner.it : lessKnown(known.it, inner.it);
  }
}

export function checkSteps(steps: unknown, known: Known, refuse: Refuse): void {
  eachOf(steps, (step, index) => checkStep(step, known, within(refuse, index)));
}

export function countSteps(steps: unknown): number {
  let count = 0;
  eachOf(steps, (step) => {
    count += branchesOf(step).reduce((sum, field) => sum + countSteps(step[field]), 1);
  });
  return count;
}
