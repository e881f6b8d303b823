import { say } from '../../../../messages/message.js';
import { type Fields, isFields, type Known, type Refuse, within } from './fields.js';

export const NOT_FOR_GUESTS = say('deckRule.guest');

const COMPARISONS = ['atLeast', 'atMost', 'above', 'below'];
const CAN_BE_TAGGED = /-(?:treasures|permanents|curses)$|^(?:discards|those|its-points)$/;

/** For words that read the cards called `it`. */
export function checkIt(known: Known, field: string, refuse: Refuse): void {
  if (known.it === 'none') refuse([field], say('deckRule.noIt'));
  else if (known.it === 'hidden') refuse([field], say('deckRule.hiddenIt'));
}

export function checkCounted(
  fields: Fields,
  field: string,
  tagField: string,
  known: Known,
  refuse: Refuse,
): void {
  const [per, isTagged] = [fields[field], tagField in fields];
  if (typeof per !== 'string') return;
  if (known.guest && per.endsWith('-secrets')) refuse([field], NOT_FOR_GUESTS);
  if (per === 'counters' && !known.isInPlay) refuse([field], say('deckRule.notInPlay'));
  if (per.startsWith('their-') && !known.hasThem) refuse([field], say('deckRule.noThem'));
  if (per === 'its-points' || (per === 'those' && (isTagged || known.it === 'none')))
    checkIt(known, field, refuse);
  if (isTagged && !CAN_BE_TAGGED.test(per)) refuse([tagField], say('deckRule.hiddenTag'));
}

function checkTest(test: Fields, known: Known, refuse: Refuse): void {
  const compares = COMPARISONS.some((field) => field in test);
  if ('count' in test !== compares || !(compares || 'it' in test) || ('tag' in test && !compares)) {
    refuse([], say('deckRule.test'));
  }
  checkCounted(test, 'count', 'tag', known, refuse);
  for (const field of ['above', 'below']) checkCounted(test, field, '', known, refuse);
  if ('it' in test) checkIt(known, 'it', refuse);
  if (isFields(test.it) && test.it.named === true && !known.hasNamed)
    refuse(['it', 'named'], say('deckRule.noName'));
}

export function checkConditions(fields: Fields, known: Known, refuse: Refuse): void {
  for (const field of ['if', 'unless', 'playIf']) {
    const condition = fields[field];
    if (isFields(condition)) checkTest(condition, known, within(refuse, field));
  }
}

/** The counts that an ongoing effect reads, by the field that names each. */
export function countsIn(effect: Fields): [field: string, counted: unknown][] {
  const ofCondition = (field: string): [string, unknown][] => {
    const condition = effect[field];
    if (condition === 'ahead' || condition === 'behind') return [[field, 'your-score']];
    return isFields(condition) ? ['count', 'above', 'below'].map((part) => [field, condition[part]]) : [];
  };
  return [['per', effect.per], ...ofCondition('if'), ...ofCondition('unless')];
}
