import type { ReactNode } from 'react';
import { CARD_BACK } from '../../../src/domain/pictures/art/figures.js';
import { Shapes } from './shapes.js';

export function CardBack(): ReactNode {
  return (
    <svg className="card-back" viewBox="0 0 60 84" aria-hidden>
      <Shapes of={CARD_BACK} />
    </svg>
  );
}
