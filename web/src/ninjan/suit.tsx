import type { ReactNode } from 'react';
import { suitToken } from '../../../src/domain/pictures/ninjan/cards.js';
import type { Schemas } from '../api/types.js';
import { Shapes } from '../art/shapes.js';
import { rich, say, t } from '../platform/words.js';

export type Suit = Schemas['NinjanSuit'];

export const SUITS: readonly Suit[] = ['rock', 'paper', 'scissors'];

export function SuitToken({ suit }: { suit: Suit }): ReactNode {
  return (
    <svg className="suit-token" viewBox="0 0 36 36" role="img" aria-label={t('web.ninjan.suit', { suit })}>
      <Shapes of={suitToken(suit)} />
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
