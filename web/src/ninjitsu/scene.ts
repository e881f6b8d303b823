import type { Card, Schemas } from '../api/types.js';
import type { Scene } from '../table/kind.js';

export type NinjitsuScene = Scene<Schemas['NinjitsuTable']>;
export type Definition = Schemas['NinjitsuCard'];
export type Placed = Schemas['NinjitsuPlacedCard'];

/** What it takes to draw a card. */
export type Face = Pick<Definition, 'id' | 'name' | 'points' | 'abilities' | 'text' | 'rank' | 'tags'>;

export function definitions(cards: readonly Card[]): Definition[] {
  return cards.filter((card) => card.ruleset === 'ninjitsu');
}

export function faceOf({ cards }: NinjitsuScene, id: string): Face {
  return definitions(cards).find((card) => card.id === id) ?? { id, name: id, abilities: [], text: '' };
}

/** Each card once, with the number of its copies. */
export function grouped(ids: readonly string[]): [id: string, copies: number][] {
  const copies = new Map<string, number>();
  for (const id of ids) copies.set(id, (copies.get(id) ?? 0) + 1);
  return [...copies];
}

export function isAtTarget({ score, visibleScore, target, exactTarget }: Schemas['NinjitsuSeat']): boolean {
  const points = score ?? visibleScore;
  return exactTarget ? points === target : points >= target;
}
