import { say } from '../../../../messages/message.js';
import { FILTER_FIELDS } from '../compile-steps.js';
import { SEVERAL_SEATS } from '../step-fields.js';
import {
  checkCondition,
  checkConditions,
  checkCounted,
  checkFilterWords,
  checkIt,
  checkPer,
  NOT_FOR_GUESTS,
} from './counts.js';
import { checkCompany, eachOf, type Fields, isOneOf, type Known, type Refuse, within } from './fields.js';
import { checkApply } from './ongoing.js';
import { checkSeats } from './seats.js';
import { branchesOf, cardsOf, FACE_UP, namesThem } from './step-words.js';

const OF_A_SEAT = [...FACE_UP, 'secret', 'collection', 'hand'];

const filtersIn = (step: Fields): string[] =>
  FILTER_FIELDS.filter((field) => (step[field] ?? false) !== false);

const takesHalf = (step: Fields): boolean => isOneOf(step.count, 'half', 'half-up');

/** Whether the step picks one card that its picker sees, or none, so that it can be asked whatever the cards are. */
function isVoluntary(step: Fields): boolean {
  const { of = 'you', by = 'you', count = 1 } = step;
  if (step.do === 'play') return true;
  const sees =
    cardsOf(step) === 'deck'
      ? by === 'you'
      : by === 'owner' || step.look === true || (by === of && isOneOf(by, 'you', 'them', 'victim'));
  return step.orFewer === true && count === 1 && !('per' in step) && sees;
}

/** Whether all are told what it finds in a hand, and nobody picks. */
function isTold(step: Fields): boolean {
  const isCounted = !('downTo' in step || 'orFewer' in step || takesHalf(step));
  const isByName = filtersIn(step).join() === 'named';
  return (step.tell === true || isByName) && cardsOf(step) === 'hand' && step.do !== 'swap' && isCounted;
}

/** To select among hidden cards would show the others what those cards are. */
function checkFilter(step: Fields, known: Known, refuse: Refuse): void {
  const cards = cardsOf(step);
  const isShown = step.open === true || step.do === 'copy' || isTold(step) || isVoluntary(step);
  checkFilterWords(step, known, refuse);
  for (const field of filtersIn(step)) {
    if (isOneOf(cards, 'secret', 'collection')) refuse([field], say('deckRule.hiddenSecrets'));
    else if (step.do === 'reveal' && cards !== 'hand')
      refuse([field], say('deckRule.onlyWithCards', { cards: 'hand' }));
    else if (isOneOf(cards, 'hand', 'deck') && !isShown) refuse([field], say('deckRule.hiddenCards'));
    else if (cards === 'it') checkIt(known, field, refuse);
  }
  const asksOtherwise = ['by', 'look', 'open'].some((field) => field in step);
  if (step.tell === true && (filtersIn(step).length === 0 || asksOtherwise || !isTold(step)))
    refuse(['tell'], say('deckRule.tell'));
}

function checkAmount(step: Fields, refuse: Refuse): void {
  const cards = cardsOf(step);
  const isHalf = takesHalf(step);
  for (const level of ['upTo', 'downTo'].filter((field) => field in step)) {
    if ('count' in step || 'per' in step) refuse([level], say('deckRule.oneAmount'));
  }
  if (isHalf && !isOneOf(cards, ...OF_A_SEAT))
    refuse(['count'], say('deckRule.onlyWithCards', { cards: OF_A_SEAT.join(', ') }));
  if ('orFewer' in step && ('downTo' in step || isHalf)) refuse(['orFewer'], say('deckRule.oneAmount'));
  if ('orFewer' in step && (isOneOf(step.of, ...SEVERAL_SEATS) || isOneOf(cards, 'it', 'this', 'host')))
    refuse(['orFewer'], say('deckRule.oneSeat'));
  if ('orFewer' in step && cards === 'deck' && !('top' in step))
    refuse(['orFewer'], say('deckRule.onlyWith', { fields: 'top' }));
  if ('per' in step && (step.count === 'all' || isHalf)) refuse(['per'], say('deckRule.oneAmount'));
  checkCompany(step, { perTag: ['per'] }, refuse);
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
  needs('lock', ...FACE_UP, 'it', 'this', 'host');
  if (step.do === 'peek') needs('count', 'secret');
  if (step.look === true && !isOneOf(step.by, undefined, 'you')) refuse(['by'], say('deckRule.looker'));
  needs('downTo', ...OF_A_SEAT);
  if (step.do === 'reveal') needs('orFewer', 'secret', 'hand');
  if (step.do === 'swap') needs('count', ...FACE_UP, 'secret', 'collection');
  if (step.do === 'put' && cards === 'deck' && step.where === 'top')
    refuse(['where'], say('deckRule.backOnTop'));
  if (step.do === 'cancel' && known.ability !== 'reaction') refuse(['do'], say('deckRule.cancel'));
  if (isOneOf(step.do, 'dodge', 'redirect') && !known.answersHit) refuse(['do'], say('deckRule.dodge'));
  if (cards === 'host' && !known.hasHost) refuse(['cards'], say('deckRule.noHost'));
  if (step.like === 'it') checkIt(known, 'like', refuse);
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
  if (cards === undefined || isOneOf(step.do, 'shuffle', 'copy'))
    return isOneOf(step.do, 'cancel', 'bid') ? 'open' : null;
  if (isOneOf(step.do, 'discard', 'reveal', 'steal', 'hide') || isOneOf(step.as, 'treasure', 'curse'))
    return 'open';
  if (step.do === 'play') return isOneOf(step.as, undefined, 'secret') ? 'hidden' : 'open';
  if (step.as === 'secret') return 'hidden';
  if (cards === 'it') return before;
  return isOneOf(cards, ...FACE_UP, 'discards', 'this') || step.open === true || filtersIn(step).length > 0
    ? 'open'
    : 'hidden';
}

const lessKnown = (a: Known['it'], b: Known['it']): Known['it'] => (a === 'hidden' || b === 'none' ? a : b);

/** Another seat carries these out, and is told only what all know. */
function checkHanded(step: Fields, known: Known, refuse: Refuse): void {
  const ability = known.ability === 'trap' ? 'trap' : 'trigger';
  const it = known.it === 'open' ? 'open' : 'none';
  checkSteps(
    step.steps,
    { ...known, ability, answersHit: false, hasThem: true, it },
    within(refuse, 'steps'),
  );
}

function checkBranches(step: Fields, known: Known, refuse: Refuse): void {
  const before = { ...known };
  for (const field of branchesOf(step)) {
    const inner = { ...before };
    checkSteps(step[field], inner, within(refuse, field));
    checkCondition(step.until, inner, within(refuse, 'until'));
    for (const flag of ['hasThem', 'hasNamed', 'hasNumber', 'hasBid'] as const) known[flag] ||= inner[flag];
    known.it = isOneOf(step.do, 'for', 'repeat') ? inner.it : lessKnown(known.it, inner.it);
  }
}

function checkStep(step: Fields, known: Known, refuse: Refuse): void {
  checkSeats(step, known, refuse);
  checkFilter(step, known, refuse);
  checkFields(step, known, refuse);
  checkAmount(step, refuse);
  checkPer(step, known, refuse);
  checkCounted(step, 'number', known, refuse, 'matching');
  if (known.guest) checkGuest(step, refuse);
  if (step.do === 'if') known.hasThem ||= 'of' in step;
  checkConditions(step, known, refuse);
  if (step.do === 'apply') checkApply(step, known.guest, refuse);
  if (step.do === 'have') checkHanded(step, known, refuse);

  known.hasThem ||= namesThem(step);
  known.hasNamed ||= step.do === 'name';
  known.hasNumber ||= isOneOf(step.do, 'remember', 'roll');
  known.hasBid ||= step.do === 'bid';
  const it = step.do === 'cancel' && known.guardsSecret ? 'hidden' : itAfter(step, known.it);
  if (it !== null) known.it = 'if' in step || 'unless' in step ? lessKnown(known.it, it) : it;
  checkBranches(step, known, refuse);
}

export function checkSteps(steps: unknown, known: Known, refuse: Refuse): void {
  eachOf(steps, (step, index) => checkStep(step, known, within(refuse, index)));
}

export function countSteps(steps: unknown): number {
  let count = 0;
  eachOf(steps, (step) => {
    const lists = step.do === 'have' ? ['steps'] : branchesOf(step);
    count += lists.reduce((sum, field) => sum + countSteps(step[field]), 1);
    eachOf(step.effects, (effect) => (count += countSteps(effect.steps)));
  });
  return count;
}
