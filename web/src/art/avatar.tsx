import type { ReactNode } from 'react';

export const SEAT_COLOURS = ['#ee7358', '#5fb0ee', '#f0bf4c', '#6cc592', '#c79af0'] as const;

export function seatColour(seat: number): string {
  return SEAT_COLOURS[seat % SEAT_COLOURS.length] ?? SEAT_COLOURS[0];
}

/** A masked head, 32 units wide and high. */
export function NinjaHead({ band, bot = false }: { band: string; bot?: boolean }): ReactNode {
  return (
    <>
      <path d="m26 10 5.5-4 .3 4.2-3.3.8 3.3 3.2-4 1z" fill={band} />
      <circle cx="15" cy="17" r="13.5" fill="#171d30" stroke={band} strokeOpacity=".55" />
      <path d="M4.6 8.4h20.8a13.5 13.5 0 0 1 2.4 4.3H2.2a13.5 13.5 0 0 1 2.4-4.3z" fill={band} />
      <rect x="5.5" y="14.5" width="19" height="7.5" rx="3.7" fill={bot ? '#bfe6ee' : '#f8dcb8'} />
      {bot ? (
        <path d="M9.5 16.7h3v3h-3zM17.5 16.7h3v3h-3z" fill="#171d30" />
      ) : (
        <path
          d="m9 16.4 4.3 1.5a2.1 2.1 0 1 1-4.3-1.5zM21 16.4l-4.3 1.5a2.1 2.1 0 1 0 4.3-1.5z"
          fill="#171d30"
        />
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
