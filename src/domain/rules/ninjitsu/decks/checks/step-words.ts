import { SINGLE_SEATS } from '../step-fields.js';
import { BRANCHES } from '../step-schema.js';
import { type Fields, isOneOf } from './fields.js';

export const FACE_UP = ['treasure', 'permanent', 'face-up', 'curse'];
const IMPLIED_CARDS: Readonly<Record<string, string>> = { play: 'hand', reveal: 'secret', hide: 'treasure' };

export const cardsOf = (step: Fields): unknown => step.cards ?? IMPLIED_CARDS[String(step.do)];

export function branchesOf(step: Fields): readonly string[] {
  return Object.entries(BRANCHES).find(([verb]) => verb === step.do)?.[1] ?? [];
}

export function namesThem(step: Fields): boolean {
  return (
    isOneOf(step.of, ...SINGLE_SEATS) ||
    step.to === 'opponent' ||
    step.cards === 'host' ||
    (branchesOf(step).length > 0 && 'of' in step)
  );
}
