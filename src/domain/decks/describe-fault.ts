import type { DeckFault } from './language.js';

/** All of a fault but its line number, such as `card tripwire, trap[0].of: Only a trap has a victim.` */
export function describeFault({ card, field, detail }: DeckFault): string {
  const place = [card === null ? null : `card ${card}`, field].filter((part) => part !== null).join(', ');
  return place === '' ? detail : `${place}: ${detail}`;
}
