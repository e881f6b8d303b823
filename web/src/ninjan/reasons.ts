import type { GameEvent } from '../api/types.js';
import { say, t } from '../platform/words.js';
import type { Suit } from './suit.js';

/** For explaining alone. What is legal is the server's to say. */
const BEATS: Record<Suit, Suit> = { rock: 'scissors', scissors: 'paper', paper: 'rock' };

export const suitOf = (card: string): Suit => card.split(':')[0] as Suit;
export const valueOf = (card: string): number => Number(card.split(':')[1]);

/** The piles of which this card would have to take one. */
export function beatenBy(card: string, piles: readonly (readonly string[])[]): number[] {
  return piles.flatMap((cards, pile) => (suitOf(cards.at(-1) ?? '') === BEATS[suitOf(card)] ? [pile] : []));
}

export function whatBeats(card: string): string {
  const suit = suitOf(card);
  return t('web.ninjan.beats', {
    suit: say('web.ninjan.throw', { suit }),
    victim: say('web.ninjan.victim', { suit: BEATS[suit] }),
  });
}

export function reasonFor({ type, data }: GameEvent): string | undefined {
  if (type === 'PileCaptured')
    return t('web.ninjan.whyCaptured', { beats: whatBeats(data.card), forced: data.forced });
  if (type === 'CardStacked') return t('web.ninjan.whyStacked');
  return type === 'PicksRevealed' ? t('web.ninjan.whyOrder') : undefined;
}
