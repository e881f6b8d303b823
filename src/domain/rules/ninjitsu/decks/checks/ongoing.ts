import { say } from '../../../../messages/message.js';
import { FILTER_FIELDS } from '../compile-steps.js';
import { EFFECTS } from '../ongoing-fields.js';
import { checkConditions, checkPer, countsIn, NOT_FOR_GUESTS } from './counts.js';
import {
  checkCompany,
  eachOf,
  type Fields,
  isOneOf,
  type Known,
  knownIn,
  type Refuse,
  within,
} from './fields.js';
import { checkSteps } from './steps.js';

const GOES_WITH: Readonly<Record<string, readonly string[]>> = {
  per: ['bonus', 'target'],
  perTag: ['per', 'bonusBySet', 'targetBySet'],
  steps: ['when'],
  once: ['when'],
  others: ['protects'],
  against: ['protects'],
  evenYou: ['against'],
  ...Object.fromEntries(FILTER_FIELDS.map((field) => [field, ['protects', 'forbids']])),
  for: EFFECTS.filter((effect) => effect !== 'protects' && effect !== 'shields' && effect !== 'seesHands'),
};
const WITHOUT_CARD = ['turn-start', 'turn-end', 'draw', 'draw-move'];

/** A score is made of bonuses, and a target can depend on a score. Neither can depend on itself. */
function checkCircle(effect: Fields, refuse: Refuse): void {
  for (const field of ['if', 'unless'])
    if ('mutes' in effect && field in effect) refuse([field], say('deckRule.mutes'));
  const isBonus = 'bonus' in effect || 'bonusBySet' in effect;
  if (!isBonus && !('target' in effect || 'targetBySet' in effect)) return;
  for (const [field, counted] of countsIn(effect)) {
    if (typeof counted === 'string' && (isBonus ? /-(?:score|target)$/ : /-target$/).test(counted))
      refuse([field], say('deckRule.circle'));
  }
}

function checkFilter(effect: Fields, refuse: Refuse): void {
  const kind = effect.protects ?? effect.forbids;
  if (kind === undefined || isOneOf(kind, 'treasure', 'permanent', 'action', 'curse', 'cure')) return;
  const reason = say(isOneOf(kind, 'secret', 'collection') ? 'deckRule.hiddenSecrets' : 'deckRule.noFilter');
  for (const field of FILTER_FIELDS) if (field in effect) refuse([field], reason);
}

export function checkEffect(effect: Fields, guest: boolean, place: Partial<Known>, refuse: Refuse): void {
  if (EFFECTS.filter((name) => name in effect).length !== 1) {
    refuse([], say('deckRule.oneEffect', { effects: EFFECTS.join(', ') }));
  } else {
    checkCompany(effect, GOES_WITH, refuse);
    if ('when' in effect && !('steps' in effect)) refuse(['steps'], say('deck.required'));
  }
  const known = knownIn('trigger', guest, { hasThem: true, ...place });
  if ('when' in effect && !isOneOf(effect.when, ...WITHOUT_CARD))
    known.it = effect.when === 'secret' ? 'hidden' : 'open';
  checkPer(effect, known, refuse);
  checkConditions(effect, known, refuse);
  checkCircle(effect, refuse);
  checkFilter(effect, refuse);
  for (const field of ['forbids', 'when', 'shields', 'protects'])
    if (guest && effect[field] === 'secret') refuse([field], NOT_FOR_GUESTS);
  checkSteps(effect.steps, known, within(refuse, 'steps'));
}

export function checkApply(step: Fields, guest: boolean, refuse: Refuse): void {
  const triggers: Fields[] = [];
  eachOf(step.effects, (effect, index) => {
    if ('when' in effect) triggers.push(effect);
    checkEffect(effect, guest, {}, within(refuse, 'effects', index));
    for (const field of [
      'shields',
      'bonusBySet',
      'targetBySet',
      'others',
      ...(effect.protects === 'this' ? ['protects'] : []),
    ])
      if (field in effect) refuse(['effects', index, field], say('deckRule.needsCard'));
  });
  if (step.lasts === 'until-used' && triggers.length === 0)
    refuse(['lasts'], say('deckRule.onlyWith', { fields: 'when' }));
}
