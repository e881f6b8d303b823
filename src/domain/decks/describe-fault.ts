import { say, type Text } from '../messages/message.js';
import type { DeckFault } from './language.js';

/** All of a fault but its line number, such as `card tripwire, trap[0].of: Only a trap has a victim.` */
export function describeFault({
  card,
  field,
  detail,
}: Pick<DeckFault, 'card' | 'field'> & { detail: Text }): Text {
  if (card === null) return field === null ? detail : say('schema.at', { pointer: field, detail });
  return field === null
    ? say('deck.inCard', { card, detail })
    : say('deck.inCardField', { card, field, detail });
}
