import { say } from '../../../../messages/message.js';
import { checkCompany, type Fields, isFields, type Known, type Refuse, within } from './fields.js';

export const NOT_FOR_GUESTS = say('deckRule.guest');

export const COMPARED = ['above', 'below', 'equalTo'];
const COMPARISONS = ['atLeast', 'atMost', 'parity', ...COMPARED];
export const GROUPS = ['allOf', 'anyOf', 'noneOf'];
const CAN_BE_NARROWED =
  /-(?:treasures|permanents|curses|points|highest|lowest|pairs|values)$|^(?:discards|those)$/;

/** For words that read the cards called `it`. */
export function checkIt(known: Known, field: string, refuse: Refuse): void {
  if (known.it === 'none') refuse([field], say('deckRule.noIt'));
  else if (known.it === 'hidden') refuse([field], say('deckRule.hiddenIt'));
}

/** `narrowers` are the fields that can say which cards are counted. */
export function checkCounted(
  fields: Fields,
  field: string,
  known: Known,
  refuse: Refuse,
  ...narrowers: string[]
): void {
  const [per, narrowing] = [fields[field], narrowers.filter((name) => name in fields)];
  if (typeof per !== 'string') return;
  if (known.guest && /-(?:secrets|cards)$/.test(per)) refuse([field], NOT_FOR_GUESTS);
  if (per === 'counters' && !known.isInPlay) refuse([field], say('deckRule.notInPlay'));
  if (per === 'remembered' && !known.hasNumber) refuse([field], say('deckRule.noNumber'));
  if (per.startsWith('their-') && !known.hasThem)
    refuse([field], say(known.ability === 'key' ? 'deckRule.noSeat' : 'deckRule.noThem'));
  if (per === 'its-points' || (per === 'those' && (narrowing.length > 0 || known.it === 'none')))
    checkIt(known, field, refuse);
  for (const name of narrowing) {
    if (!CAN_BE_NARROWED.test(per)) refuse([name], say('deckRule.hiddenTag'));
    checkFilterWords(fields[name], known, within(refuse, name));
  }
}

export function checkPer(fields: Fields, known: Known, refuse: Refuse): void {
  checkCounted(fields, 'per', known, refuse, 'perTag', 'perMatching');
  checkCompany(fields, { perMatching: ['per'], perEvery: ['per'], perLimit: ['per'] }, refuse);
}

/** What a filter refers to must be there. */
export function checkFilterWords(filter: unknown, known: Known, refuse: Refuse): void {
  if (!isFields(filter)) return;
  if (filter.named === true && !known.hasNamed) refuse(['named'], say('deckRule.noName'));
  for (const field of COMPARED) checkCounted(filter, field, known, refuse);
}

function checkTest(test: Fields, known: Known, refuse: Refuse): void {
  const compares = COMPARISONS.some((field) => field in test);
  const asks = compares || ['it', 'happened', ...GROUPS].some((field) => field in test);
  if ('count' in test !== compares || !asks) refuse([], say('deckRule.test'));
  const goesWith = {
    tag: ['count'],
    matching: ['count'],
    margin: ['above', 'below'],
    for: ['happened'],
    during: ['happened'],
  };
  checkCompany(test, goesWith, refuse);
  checkCounted(test, 'count', known, refuse, 'tag', 'matching');
  for (const field of COMPARED) checkCounted(test, field, known, refuse);
  if ('it' in test) checkIt(known, 'it', refuse);
  checkFilterWords(test.it, known, within(refuse, 'it'));
  if (test.for === 'them' && !known.hasThem) refuse(['for'], say('deckRule.noThem'));
  for (const group of GROUPS) {
    const members = test[group];
    if (Array.isArray(members))
      members.forEach((member, index) => checkCondition(member, known, within(refuse, group, index)));
  }
}

export function checkCondition(condition: unknown, known: Known, refuse: Refuse): void {
  if (isFields(condition)) checkTest(condition, known, refuse);
  else if (condition === 'won' && !known.hasBid) refuse([], say('deckRule.noBid'));
  else if (condition === 'it-is-host' && !known.hasHost) refuse([], say('deckRule.noHost'));
}

export function checkConditions(fields: Fields, known: Known, refuse: Refuse): void {
  for (const field of ['if', 'unless']) checkCondition(fields[field], known, within(refuse, field));
}

function countsInCondition(condition: unknown): unknown[] {
  if (condition === 'ahead' || condition === 'behind') return ['your-score'];
  if (!isFields(condition)) return [];
  return [
    ...['count', ...COMPARED].map((field) => condition[field]),
    ...GROUPS.flatMap((group) => condition[group]).flatMap(countsInCondition),
  ];
}

/** The counts that an ongoing effect reads, by the field that names each. */
export function countsIn(effect: Fields): [field: string, counted: unknown][] {
  const ofCondition = (field: string): [string, unknown][] =>
    countsInCondition(effect[field]).map((counted) => [field, counted]);
  return [['per', effect.per], ...ofCondition('if'), ...ofCondition('unless')];
}
