import type { ReactNode } from 'react';
import { ninjaHead, seatColour } from '../../../src/domain/pictures/art/figures.js';
import { Shapes } from './shapes.js';

/** A masked head, 32 units wide and high. */
export function NinjaHead({ band, bot = false }: { band: string; bot?: boolean }): ReactNode {
  return <Shapes of={ninjaHead(band, bot)} />;
}

export function Avatar({ seat, bot = false }: { seat: number; bot?: boolean }): ReactNode {
  return (
    <svg className="avatar" viewBox="0 0 32 32" aria-hidden>
      <NinjaHead band={seatColour(seat)} bot={bot} />
    </svg>
  );
}
