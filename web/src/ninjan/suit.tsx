import type { ReactNode } from 'react';
import type { Schemas } from '../api/types.js';
import { rich, say, t } from '../platform/words.js';

export type Suit = Schemas['NinjanSuit'];

export const SUITS: readonly Suit[] = ['rock', 'paper', 'scissors'];

export const SUIT_COLOURS: Record<Suit, { deep: string; pale: string }> = {
  rock: { deep: '#b93a26', pale: '#ffb4a2' },
  scissors: { deep: '#22744a', pale: '#9fe3bb' },
  paper: { deep: '#2363b0', pale: '#abd2ff' },
};

interface ShapeProps {
  suit: Suit;
  fill: string;
  /** For the lines on it. */
  line: string;
}

/** 24 units wide and high. The outlines differ enough to be told apart at any size, without colour. */
export function SuitShape({ suit, fill, line }: ShapeProps): ReactNode {
  const lines = {
    fill: 'none',
    stroke: line,
    strokeWidth: 1.3,
    strokeLinecap: 'round',
    strokeLinejoin: 'round',
  } as const;
  switch (suit) {
    case 'rock':
      return (
        <>
          <path d="m1 16 3-9 7-4 8 2.5 4 8.5-3.5 7H5.5z" fill={fill} />
          <path d="m5.5 8.5 5.5 3 6.5-4M11 11.5l-1.5 7M11 11.5l8 4" {...lines} />
        </>
      );
    case 'paper':
      return (
        <>
          <path d="M4 1.5h11l5.5 5.5v15.5H4z" fill={fill} />
          <path d="M14.5 3v4.5H19M7.5 11h9.5M7.5 14.7h9.5M7.5 18.4h6" {...lines} />
        </>
      );
    case 'scissors':
      return (
        <>
          <path
            d="M4.5.5c4.5 3.5 8.5 9 11.5 15l-2.5 1.5C9 12.5 5.5 7 4.5.5zM19.5.5C15 4 11 9.5 8 15.5l2.5 1.5c4.5-4.5 8-10 9-16.5z"
            fill={fill}
          />
          <path
            d="M6.5 15.5a3.4 3.4 0 1 0 .01 0zM17.5 15.5a3.4 3.4 0 1 0 .01 0z"
            fill="none"
            stroke={fill}
            strokeWidth="2.2"
          />
          <path d="M12 12v.1" {...lines} strokeWidth="1.7" />
        </>
      );
  }
}

export function SuitToken({ suit }: { suit: Suit }): ReactNode {
  const { deep } = SUIT_COLOURS[suit];
  return (
    <svg className="suit-token" viewBox="-6 -6 36 36" role="img" aria-label={t('web.ninjan.suit', { suit })}>
      <circle cx="12" cy="12" r="17" fill={deep} stroke="#fdf6e4" strokeWidth="1.5" />
      <SuitShape suit={suit} fill="#fdf6e4" line={deep} />
    </svg>
  );
}

/** Which suit beats which. */
export function SuitCycle(): ReactNode {
  return (
    <p className="suit-cycle">
      {rich(say('web.ninjan.cycle'), {
        rock: () => <SuitToken suit="rock" />,
        scissors: () => <SuitToken suit="scissors" />,
        paper: () => <SuitToken suit="paper" />,
      })}
    </p>
  );
}
