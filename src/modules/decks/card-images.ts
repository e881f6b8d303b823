import type { Speech } from '../../domain/messages/speech.js';
import { LANGUAGES } from '../../domain/messages/languages.js';

/** Gives each card the address of its face. `owner` is the URL of its deck or its game. */
export function withImages<Card extends { readonly id: string }>(
  cards: readonly Card[],
  owner: string,
  { language }: Speech,
): (Card & { image: string })[] {
  const query = language === LANGUAGES[0] ? '' : `?lang=${language}`;
  return cards.map((card) => ({ ...card, image: `${owner}/cards/${card.id}/face.svg${query}` }));
}
