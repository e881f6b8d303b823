import type { ReactNode } from 'react';

export const SEAT_COLOURS = ['#ee7358', '#5fb0ee', '#f0bf4c', '#6cc592', '#c79af0'] as const;

export function seatColour(seat: number): string {
  return SEAT_COLOURS[seat % SEAT_COLOURS.length] ?? SEAT_COLOURS[0];
}

/** A masked head, 32 units wide and high. */
export function NinjaHead({ band, bot = false }: { band: string; bot?: boolean }): ReactNode {
  return (
    <>
      <path d="m26 10 5.500-4 .3 4.200-3.300.8 3.300 3.200-4 1z" fill={band} />
      <circle cx="15" cy="17" r="13.500" fill="#171d30" stroke={band} strokeOpacity=".55" />
      <path d="M4.600 8.400h20.800a13.500 13.500 0 0 1 2.400 4.300H2.200a13.500 13.500 0 0 1 2.400-4.300z" fill={band} />
      <rect x="5.500" y="14.500" width="19" height="7.500" rx="3.700" fill={bot ? '#bfe6ee' : '#f8dcb8'} />
      {bot ? (
        <path d="M9.500 16.700h3v3h-3zM17.500 16.700h3v3h-3z" fill="#171d30" />
      ) : (
        <path d="m9 16.400 4.300 1.500a2.100 2.100 0 1 1-4.300-1.500zM21 16.400l-4.300 1.500a2.100 2.100 0 1 0 4.300-1.500z" fill="#171d30" />
      )}
    </>
  );
}

export function Avatar({ seat, bot = false }: { seat: number; bot?: boolean }): ReactNode {
  return (
    <svg className="avatar" viewBox="0 0 32 32" aria-hidden>
      <NinjaHead band={seatColour(seat)} bot={bot} />
    </svg>
  );
}
