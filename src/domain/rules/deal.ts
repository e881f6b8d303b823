import { say } from '../messages/message.js';
import type { Chance } from './chance.js';
import type { Fault } from './ruleset.js';

/** Shuffles the deck. An arranged deal comes out first, first copy first, and goes on top. */
export function shuffleDeck<Card extends string>(
  chance: Chance,
  unshuffled: readonly Card[],
  deal: readonly string[] | null,
): { stream: number; items: Card[] } {
  const rest = [...unshuffled];
  const top = (deal ?? []).flatMap((card) => rest.splice(rest.indexOf(card as Card), 1));
  const { stream, items } = chance.shuffle(rest);
  return { stream, items: [...top, ...items] };
}

/** The places where an arranged deal asks for a card that the deck cannot give. */
export function dealFaults(unshuffled: readonly string[], deal: readonly string[] | null): Fault[] {
  if (deal === null) return [];
  const left = new Map<string, number>();
  for (const card of unshuffled) left.set(card, (left.get(card) ?? 0) + 1);
  return deal.flatMap((card, index) => {
    const copies = left.get(card);
    if (copies !== undefined && copies > 0) {
      left.set(card, copies - 1);
      return [];
    }
    const key = copies === undefined ? 'terms.unknownCard' : 'terms.cardTooOften';
    return [{ pointer: `/deal/${index}`, detail: say(key, { card: JSON.stringify(card) }) }];
  });
}
