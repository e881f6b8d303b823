import { type Message, say } from '../../../messages/message.js';
import { asIssue } from '../../issue-text.js';
import { MAX_CARDS } from '../limits.js';
import { deckShape } from './schema.js';

export type Path = readonly (string | number)[];

export interface Refusal {
  readonly path: Path;
  readonly message: Message;
}

type Fields = Readonly<Record<string, unknown>>;
type Refuse = (path: Path, message: Message) => void;

const NOT_FOR_GUESTS = say('deckRule.guest');
const EFFECTS = ['extraDraw', 'bonus', 'target', 'protects', 'trapProof'];

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function eachOf(list: unknown, visit: (item: Fields, index: number) => void): void {
  if (!Array.isArray(list)) return;
  list.forEach((item: unknown, index) => {
    if (isFields(item)) visit(item, index);
  });
}

function checkTransfer(step: Fields, refuse: Refuse): void {
  const { of = 'you', to = 'you' } = step;
  if (of === 'anyone' || of === 'everyone') {
    refuse(['of'], say('deckRule.ownCardsOf', { of }));
  } else if (of === 'you' && to === 'you') {
    refuse(['of'], say('deckRule.ownCards'));
  } else if (of !== 'you' && to !== 'you') {
    refuse(['to'], say('deckRule.ownCardsTo'));
  }
}

function checkStep(step: Fields, inTrap: boolean, guest: boolean, refuse: Refuse): void {
  for (const field of ['of', 'to', 'by']) {
    if (!inTrap && step[field] === 'victim') refuse([field], say('deckRule.victim'));
  }
  if (step.do === 'steal' || step.do === 'move' || (step.do === 'take' && step.cards === 'hand')) {
    checkTransfer(step, refuse);
  }
  if (step.do === 'take' && step.cards === 'discards') {
    if (step.by === 'owner') refuse(['by'], say('deckRule.discardsOwner'));
    if ('of' in step) refuse(['of'], say('deckRule.discardsOf'));
  }
  if (step.do === 'swap' && step.of !== 'opponent' && step.of !== 'victim') {
    refuse(['of'], say('deckRule.swap'));
  }
  if ('atMost' in step && step.do !== 'hide' && step.cards !== 'treasure') {
    refuse(['atMost'], say('deckRule.atMost'));
  }
  if (guest && (step.do === 'reveal' || step.do === 'hide')) refuse(['do'], NOT_FOR_GUESTS);
  if (guest && step.cards === 'secret') refuse(['cards'], NOT_FOR_GUESTS);
}

function checkEffect(effect: Fields, guest: boolean, refuse: Refuse): void {
  if (EFFECTS.filter((name) => name in effect).length !== 1) {
    refuse([], say('deckRule.oneEffect', { effects: EFFECTS.join(', ') }));
  } else if ('per' in effect && !('bonus' in effect)) {
    refuse(['per'], say('deckRule.per'));
  }
  if (guest && (effect.per === 'your-secrets' || effect.per === 'opponents-secrets')) {
    refuse(['per'], NOT_FOR_GUESTS);
  }
}

function within(refuse: Refuse, ...outer: Path): Refuse {
  return (path, message) => refuse([...outer, ...path], message);
}

function checkCard(card: Fields, guest: boolean, refuse: Refuse): void {
  for (const ability of ['action', 'trap']) {
    eachOf(card[ability], (step, index) => {
      checkStep(step, ability === 'trap', guest, within(refuse, ability, index));
    });
  }
  for (const ability of ['chest', 'permanent']) {
    eachOf(card[ability], (effect, index) => checkEffect(effect, guest, within(refuse, ability, index)));
  }
  if ('chest' in card && !('points' in card)) {
    refuse(['chest'], say('deckRule.chest'));
  }
  if (guest && 'key' in card) refuse(['key'], NOT_FOR_GUESTS);
}

/**
 * What a deck's fields must not do together. It takes any value and passes over what has the wrong
 * shape, so that these faults can be listed along with those of the shape.
 */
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
