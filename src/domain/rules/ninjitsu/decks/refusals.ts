import { type Message, say } from '../../../messages/message.js';
import { asIssue } from '../../issue-text.js';
import { MAX_CARDS, MAX_STEPS_PER_CARD } from '../limits.js';
import { checkCondition, checkConditions, checkPer, NOT_FOR_GUESTS } from './checks/counts.js';
import {
  checkCompany,
  eachOf,
  type Fields,
  isFields,
  knownIn,
  type Path,
  type Refuse,
  within,
} from './checks/fields.js';
import { checkEffect } from './checks/ongoing.js';
import { checkSteps, countSteps } from './checks/steps.js';
import { FILTER_FIELDS } from './compile-steps.js';
import { deckShape, WITH_EFFECTS, WITH_STEPS } from './schema.js';

export interface Refusal {
  readonly path: Path;
  readonly message: Message;
}

function checkReaction(reaction: Fields, guest: boolean, refuse: Refuse): void {
  const moves: unknown[] = Array.isArray(reaction.to) ? reaction.to : [];
  const answersSecrets = moves.some((move) => String(move).startsWith('secret'));
  const isCardless = moves.includes('draw') || moves.includes('win');
  const known = knownIn('reaction', guest, {
    hasThem: true,
    guardsSecret: moves.includes('secret-theft'),
    answersHit: 'onYou' in reaction && moves.includes('action'),
  });
  if (
    'onYou' in reaction &&
    moves.some((move) => !/^(action|curse|reaction|trap|.*-theft)$/.test(String(move)))
  )
    refuse(['onYou'], say('deckRule.onYou'));
  if (guest && answersSecrets) refuse(['to'], NOT_FOR_GUESTS);
  for (const field of FILTER_FIELDS) {
    if (field in reaction && answersSecrets) refuse([field], say('deckRule.hiddenSecrets'));
    else if (field in reaction && isCardless) refuse([field], say('deckRule.noFilter'));
  }
  checkConditions(reaction, known, refuse);
  known.it = answersSecrets ? 'hidden' : 'open';
  checkSteps(reaction.steps, known, within(refuse, 'steps'));
}

function checkAttach(attach: Fields, guest: boolean, refuse: Refuse): void {
  if (attach.steals === true && attach.of !== 'opponent') refuse(['of'], say('deckRule.attachSteals'));
  if (attach.bound === true && ('follows' in attach || (attach.of ?? 'you') !== 'you'))
    refuse(['bound'], say('deckRule.bound'));
  checkCompany(attach, { per: ['points'], perTag: ['per'] }, refuse);
  checkPer(attach, knownIn('key', guest, { isInPlay: true }), refuse);
  if (/-(?:score|target|points|highest|lowest)$/.test(String(attach.per)))
    refuse(['per'], say('deckRule.circle'));
  if (attach.cards !== 'secret') return;
  if (guest) refuse(['cards'], NOT_FOR_GUESTS);
  if ('steals' in attach)
    refuse(['steals'], say('deckRule.onlyWithCards', { cards: 'treasure, permanent, face-up' }));
  for (const field of FILTER_FIELDS) if (field in attach) refuse([field], say('deckRule.hiddenSecrets'));
}

function stepsIn(card: Fields): number {
  const lists = [
    ...WITH_STEPS.map((ability) => card[ability]),
    isFields(card.reaction) && card.reaction.steps,
  ];
  for (const ability of WITH_EFFECTS) eachOf(card[ability], ({ steps }) => lists.push(steps));
  return lists.reduce<number>((sum, list) => sum + countSteps(list), 0);
}

function checkCard(card: Fields, guest: boolean, refuse: Refuse): void {
  for (const ability of WITH_STEPS) {
    const hasThem = ability === 'trap' || (ability === 'whenPlayed' && 'curse' in card);
    const isInPlay =
      ability === 'whenPlayed' || ('points' in card && (ability === 'trap' || ability === 'whenTurnedUp'));
    checkSteps(
      card[ability],
      knownIn(ability, guest, { hasThem, isInPlay, hasHost: ability === 'whenPlayed' && 'attach' in card }),
      within(refuse, ability),
    );
  }
  for (const ability of WITH_EFFECTS) {
    const place = { isInPlay: true, hasHost: ability === 'permanent' && 'attach' in card };
    eachOf(card[ability], (effect, index) =>
      checkEffect(effect, guest, place, within(refuse, ability, index)),
    );
  }
  for (const field of ['playIf', 'treasureIf'])
    checkCondition(card[field], knownIn('action', guest), within(refuse, field));
  checkCompany(card, { playIf: ['action', 'permanent', 'attach', 'curse'] }, refuse);
  const { key, reaction, attach } = card;
  if (isFields(key)) {
    for (const check of [checkPer, checkConditions])
      check(key, knownIn('key', false, { isInPlay: true }), within(refuse, 'key'));
  }
  if (isFields(reaction)) checkReaction(reaction, guest, within(refuse, 'reaction'));
  if (isFields(attach)) checkAttach(attach, guest, within(refuse, 'attach'));
  checkCompany(card, { whenCured: ['curse'], treasureIf: ['points'] }, refuse);
  if ('chest' in card && !('points' in card)) refuse(['chest'], say('deckRule.chest'));
  if ('whenPlayed' in card && !['points', 'permanent', 'attach', 'curse'].some((way) => way in card))
    refuse(['whenPlayed'], say('deckRule.neverFaceUp'));
  for (const ability of ['key', 'whenTurnedUp'])
    if (guest && ability in card) refuse([ability], NOT_FOR_GUESTS);
  if (stepsIn(card) > MAX_STEPS_PER_CARD)
    refuse([], say('deckRule.tooManySteps', { max: MAX_STEPS_PER_CARD }));
}

/** What a deck's fields must not do together. It takes any value. */
export function refusals(deck: unknown): Refusal[] {
  if (!isFields(deck)) return [];
  const found: Refusal[] = [];
  const refuse: Refuse = (path, message) => found.push({ path, message });
  const ids = new Set<unknown>();
  let size = 0;
  eachOf(deck.cards, (card, index) => {
    checkCard(card, deck.guest === true, within(refuse, 'cards', index));
    if (typeof card.id === 'string' && ids.has(card.id)) {
      refuse(['cards', index, 'id'], say('deckRule.sameId'));
    }
    ids.add(card.id);
    size += typeof card.copies === 'number' ? card.copies : 1;
  });
  if (size > MAX_CARDS) refuse(['cards'], say('deckRule.size', { size, max: MAX_CARDS }));
  return found;
}

/** Accepts exactly the decks that can be played. */
export const deckSchema = deckShape
  .superRefine((deck, context) => {
    for (const { path, message } of refusals(deck))
      context.addIssue({ code: 'custom', path: [...path], message: asIssue(message) });
  })
  .meta({ id: 'NinjitsuDeck', description: 'A set of Ninjitsu cards.' });
