import type { ReactNode } from 'react';
import { NinjaHead } from '../art/avatar.js';
import { numeral } from '../platform/numbers.js';
import { say, t } from '../platform/words.js';
import { flight } from '../table/use-flights.js';
import { type Suit, SUIT_COLOURS, SuitShape } from './suit.js';

interface Look {
  suit: Suit;
  value: string;
  ground: string;
  mark: string;
}

/** Cards that cost points are night-coloured. */
function lookOf(id: string): Look {
  const [suit, value] = id.split(':') as [Suit, string];
  const { deep, pale } = SUIT_COLOURS[suit];
  const colours = Number(value) < 0 ? { ground: '#232538', mark: pale } : { ground: deep, mark: '#fdf6e4' };
  return { suit, value: numeral(Number(value)), ...colours };
}

export function cardName(id: string): string {
  const [suit, value] = id.split(':') as [Suit, string];
  return t('web.ninjan.card', { suit: say('web.ninjan.suit', { suit }), value: Number(value) });
}

/** `zone` is where it lies, for cards on a table. */
export function NinjanCard({ id, zone }: { id: string; zone?: string }): ReactNode {
  const { suit, value, ground, mark } = lookOf(id);
  const { deep, pale } = SUIT_COLOURS[suit];
  return (
    <span className="ninjan-card" {...(zone && flight(id, zone))}>
      <svg viewBox="0 0 60 84" aria-hidden>
        <rect width="60" height="84" rx="6" fill="#fdf6e4" />
        <rect x="2" y="2" width="56" height="80" rx="4.5" fill={ground} />
        <text x="6" y="18.5" fill={mark}>
          {value}
        </text>
        <g transform="translate(38.5 4.5) scale(.68)">
          <SuitShape suit={suit} fill={mark} line={ground} />
        </g>
        <circle cx="30" cy="48" r="23" fill={pale} fillOpacity={mark === pale ? 0.3 : 0.45} />
        <path d="M8 82c0-16 8-25 22-25s22 9 22 25z" fill="#171d30" />
        <g transform="translate(13.5 25.5) scale(1.1)">
          <NinjaHead band={pale} />
        </g>
        <circle cx="30" cy="68" r="12" fill="#fdf6e4" />
        <g transform="translate(21 59) scale(.75)">
          <SuitShape suit={suit} fill={deep} line="#fdf6e4" />
        </g>
        <path d="M17.5 66a3 3 0 1 0 .01 0zM42.5 66a3 3 0 1 0 .01 0z" fill="#f8dcb8" />
      </svg>
    </span>
  );
}

/** A card in miniature, for what a seat has captured. */
export function NinjanChip({ id, zone }: { id: string; zone: string }): ReactNode {
  const { suit, value, ground, mark } = lookOf(id);
  return (
    <span className="ninjan-card chip" {...flight(id, zone)}>
      <svg viewBox="0 0 30 42" aria-hidden>
        <rect x=".5" y=".5" width="29" height="41" rx="4" fill={ground} stroke={mark} />
        <text x="15" y="19" fill={mark} textAnchor="middle">
          {value}
        </text>
        <g transform="translate(7 22.5) scale(.67)">
          <SuitShape suit={suit} fill={mark} line={ground} />
        </g>
      </svg>
    </span>
  );
}
