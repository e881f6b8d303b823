import { say } from '../../../../messages/message.js';
import { EFFECTS } from '../schema.js';
import { checkConditions, checkCounted, countsIn, NOT_FOR_GUESTS } from './counts.js';
import { type Fields, FILTER_FIELDS, isOneOf, knownIn, type Refuse, within } from './fields.js';
import { checkSteps } from './steps.js';

/** By field: the fields of which it needs one beside it. */
const GOES_WITH: Readonly<Record<string, readonly string[]>> = {
  per: ['bonus', 'target'],
  perTag: ['per', 'bonusBySet', 'targetBySet'],
  steps: ['when'],
  others: ['protects'],
  ...Object.fromEntries(FILTER_FIELDS.map((field) => [field, ['protects']])),
  for: EFFECTS.filter((effect) => effect !== 'protects' && effect !== 'shields' && effect !== 'seesHands'),
};

/** A score is made of bonuses, and a target can depend on a score. Neither can depend on itself. */
function checkCircle(effect: Fields, refuse: Refuse): void {
  const isBonus = 'bonus' in effect || 'bonusBySet' in effect;
  if (!isBonus && !('target' in effect || 'targetBySet' in effect)) return;
  for (const [field, counted] of countsIn(effect)) {
    if (typeof counted === 'string' && (isBonus ? /-(?:score|target)$/ : /-target$/).test(counted))
      refuse([field], say('deckRule.circle'));
  }
}

export function checkEffect(effect: Fields, guest: boolean, refuse: Refuse): void {
  if (EFFECTS.filter((name) => name in effect).length !== 1) {
    refuse([], say('deckRule.oneEffect', { effects: EFFECTS.join(', ') }));
  } else {
    for (const [field, others] of Object.entries(GOES_WITH)) {
      if (field in effect && !others.some((other) => other in effect))
        refuse([field], say('deckRule.onlyWith', { fields: others.join(', ') }));
    }
    if ('when' in effect && !('steps' in effect)) refuse(['steps'], say('deck.required'));
  }
  const known = knownIn('trigger', guest, { hasThem: true, isInPlay: true });
  if (isOneOf(effect.when, 'steal', 'robbed', 'treasure', 'play')) known.it = 'open';
  else if (effect.when === 'secret') known.it = 'hidden';
  checkCounted(effect, 'per', 'perTag', known, refuse);
  checkConditions(effect, known, refuse);
  checkCircle(effect, refuse);
  for (const field of ['forbids', 'when', 'shields'])
    if (guest && effect[field] === 'secret') refuse([field], NOT_FOR_GUESTS);
  checkSteps(effect.steps, known, within(refuse, 'steps'));
}
