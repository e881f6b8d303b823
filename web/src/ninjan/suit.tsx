import type { ReactNode } from 'react';
import type { Schemas } from '../api/types.js';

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
  const lines = { fill: 'none', stroke: line, strokeWidth: 1.3, strokeLinecap: 'round', strokeLinejoin: 'round' } as const;
  switch (suit) {
    case 'rock':
      return (
        <>
          <path d="m1 16 3-9 7-4 8 2.500 4 8.500-3.500 7H5.500z" fill={fill} />
          <path d="m5.500 8.500 5.500 3 6.500-4M11 11.500l-1.500 7M11 11.500l8 4" {...lines} />
        </>
      );
    case 'paper':
      return (
        <>
          <path d="M4 1.500h11l5.500 5.500v15.500H4z" fill={fill} />
          <path d="M14.500 3v4.500H19M7.500 11h9.500M7.500 14.700h9.500M7.500 18.400h6" {...lines} />
        </>
      );
    case 'scissors':
      return (
        <>
          <path d="M4.500.5c4.500 3.500 8.500 9 11.500 15l-2.500 1.500C9 12.500 5.500 7 4.500.5zM19.500.5C15 4 11 9.500 8 15.500l2.500 1.500c4.500-4.500 8-10 9-16.500z" fill={fill} />
          <path d="M6.500 15.500a3.400 3.400 0 1 0 .01 0zM17.500 15.500a3.400 3.400 0 1 0 .01 0z" fill="none" stroke={fill} strokeWidth="2.200" />
          <path d="M12 12v.1" {...lines} strokeWidth="1.700" />
        </>
      );
  }
}

export function SuitToken({ suit }: { suit: Suit }): ReactNode {
  const { deep } = SUIT_COLOURS[suit];
  return (
    <svg className="suit-token" viewBox="-6 -6 36 36" role="img" aria-label={suit}>
      <circle cx="12" cy="12" r="17" fill={deep} stroke="#fdf6e4" strokeWidth="1.500" />
      <SuitShape suit={suit} fill="#fdf6e4" line={deep} />
    </svg>
  );
}

/** Which suit beats which. */
export function SuitCycle(): ReactNode {
  return (
    <p className="suit-cycle">
      <SuitToken suit="rock" /> beats <SuitToken suit="scissors" /> beats <SuitToken suit="paper" /> beats <SuitToken suit="rock" />
    </p>
  );
}
