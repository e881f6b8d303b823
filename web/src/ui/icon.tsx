import type { ReactNode } from 'react';

const PATHS = {
  action: 'M13.500 2 5 13.500h6L10 22l9-12h-6z',
  trap: 'M10.500 8a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM15 9.500l2.500-2.500M20 2v1.500M22.500 6H21M17 3l.7 1M7 15a3.500 3.500 0 0 1 3-3.500',
  key: 'M7.500 12a4.500 4.500 0 1 0 0 9 4.500 4.500 0 0 0 0-9zM11 13l9.500-9.500M18 6l3 3M15 9l2 2',
  chest: 'M3 20V10a5 5 0 0 1 5-5h8a5 5 0 0 1 5 5v10zM3 12h7M14 12h7M10 10.500h4V15h-4z',
  permanent: 'M3 5c6 1.500 12 1.500 18 0M5 11h14M7.500 6 7 21M16.500 6l.5 15M12 6.500V11',
  shield: 'M12 3 4.500 6v6c0 4.500 3 7.500 7.500 9 4.500-1.500 7.500-4.500 7.500-9V6z',
  eye: 'M2 12s3.500-6.500 10-6.500S22 12 22 12s-3.500 6.500-10 6.500S2 12 2 12zM12 9.500a2.500 2.500 0 1 0 0 5 2.500 2.500 0 0 0 0-5z',
  cards: 'M10 4h10v14H10zM7 7H4v14h11',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2',
  check: 'm4.500 12.500 5 5 10-11',
  cross: 'M6 6l12 12M18 6 6 18',
  dash: 'M6 12h12',
  warning: 'M12 3.500 2.500 20h19zM12 10v4.500M12 17.300v.1',
  crown: 'M4 18 3 7l5.500 4L12 4.500l3.500 6.500L21 7l-1 11z',
  sliders: 'M4 7h9M19 7h1M4 17h1M11 17h9M16 4.500a2.500 2.500 0 1 0 0 5 2.500 2.500 0 0 0 0-5zM8 14.500a2.500 2.500 0 1 0 0 5 2.500 2.500 0 0 0 0-5z',
  play: 'M7 4.500v15l12-7.500z',
  pause: 'M8 5v14M16 5v14',
  back: 'm15 5-7 7 7 7',
  forward: 'm9 5 7 7-7 7',
  first: 'm18 5-7 7 7 7M6 5v14',
  last: 'm6 5 7 7-7 7M18 5v14',
} as const;

export type IconName = keyof typeof PATHS;

/** Without a label it is decoration. */
export function Icon({ name, label }: { name: IconName; label?: string }): ReactNode {
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 24 24" role={label && 'img'} aria-hidden={!label}>
      {label && <title>{label}</title>}
      <path d={PATHS[name]} />
    </svg>
  );
}
