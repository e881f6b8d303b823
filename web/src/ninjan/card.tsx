import type { ReactNode } from 'react';
import { cardChip, cardFace } from '../../../src/domain/pictures/ninjan/cards.js';
import { Shapes } from '../art/shapes.js';
import { numeral } from '../platform/numbers.js';
import { say, t } from '../platform/words.js';
import { flight } from '../table/use-flights.js';
import type { Suit } from './suit.js';

function lookOf(id: string): [suit: Suit, value: number, numeral: string] {
  const [suit, value] = id.split(':') as [Suit, string];
  return [suit, Number(value), numeral(Number(value))];
}

export function cardName(id: string): string {
  const [suit, value] = id.split(':') as [Suit, string];
  return t('web.ninjan.card', { suit: say('web.ninjan.suit', { suit }), value: Number(value) });
}

/** `zone` is where it lies, for cards on a table. */
export function NinjanCard({ id, zone }: { id: string; zone?: string }): ReactNode {
  return (
    <span className="ninjan-card" {...(zone && flight(id, zone))}>
      <svg viewBox="0 0 60 84" aria-hidden>
        <Shapes of={cardFace(...lookOf(id))} />
      </svg>
    </span>
  );
}

/** A card in miniature, for what a seat has captured. */
export function NinjanChip({ id, zone }: { id: string; zone: string }): ReactNode {
  return (
    <span className="ninjan-card chip" {...flight(id, zone)}>
      <svg viewBox="0 0 30 42" aria-hidden>
        <Shapes of={cardChip(...lookOf(id))} />
      </svg>
    </span>
  );
}
