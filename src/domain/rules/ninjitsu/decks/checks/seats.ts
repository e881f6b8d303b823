import { say } from '../../../../messages/message.js';
import { SEVERAL_SEATS } from '../step-fields.js';
import { checkCondition, checkCounted } from './counts.js';
import { checkCompany, type Fields, isOneOf, type Known, type Refuse, within } from './fields.js';
import { cardsOf, namesThem } from './step-words.js';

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

export function checkSeats(step: Fields, known: Known, refuse: Refuse): void {
  const cards = cardsOf(step);
  const among = { ...known, hasThem: true };
  checkCompany(step, { most: ['of'], fewest: ['of'], who: ['of'] }, refuse);
  checkCondition(step.who, among, within(refuse, 'who'));
  for (const field of ['most', 'fewest']) {
    checkCounted(step, field, among, refuse);
    if (field in step && !String(step[field]).startsWith('their-')) refuse([field], say('deckRule.theirs'));
  }
  for (const field of ['of', 'to', 'by']) {
    if (step[field] === 'victim' && known.ability !== 'trap') refuse([field], say('deckRule.victim'));
    if (step[field] === 'winner' && !known.hasBid) refuse([field], say('deckRule.noBid'));
    if (isOneOf(step[field], 'them', 'rest') && !known.hasThem && !(field === 'by' && namesThem(step)))
      refuse([field], say('deckRule.noThem'));
  }
  if (isOneOf(cards, 'discards', 'deck')) {
    if (step.by === 'owner')
      refuse(['by'], say(cards === 'deck' ? 'deckRule.deckOwner' : 'deckRule.discardsOwner'));
    if ('of' in step) refuse(['of'], say(cards === 'deck' ? 'deckRule.deckOwner' : 'deckRule.discardsOf'));
  } else if (isOneOf(cards, 'it', 'this', 'host')) {
    if ('of' in step) refuse(['of'], say('deckRule.itOf'));
  } else if (step.do === 'steal' || step.do === 'move' || (step.do === 'take' && cards === 'hand')) {
    checkTransfer(step, refuse);
  }
  if (step.do === 'swap' && isOneOf(step.of, undefined, 'you', 'anyone', ...SEVERAL_SEATS)) {
    refuse(['of'], say('deckRule.swap'));
  }
}
