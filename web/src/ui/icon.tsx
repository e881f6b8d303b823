import type { ReactNode } from 'react';

const PATHS = {
  action: 'M13.5 2 5 13.5h6L10 22l9-12h-6z',
  trap: 'M10 8.5a6.7 6.7 0 1 0 .01 0zM8.5 6.5h3v2h-3zM10 6l1-2.5-1 2.5M11 3.5l3-1-3 1M14 2.5l2.5 2M20 3l1.5-1M20.5 6.5h2M18 8.5l.5 1.5',
  key: 'M7.5 12a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM11 13l9.5-9.5M18 6l3 3M15 9l2 2',
  chest: 'M3 20V10a5 5 0 0 1 5-5h8a5 5 0 0 1 5 5v10zM3 12h7M14 12h7M10 10.5h4V15h-4z',
  permanent: 'M3 5c6 1.5 12 1.5 18 0M5 11h14M7.5 6 7 21M16.5 6l.5 15M12 6.5V11',
  shield: 'M12 3 4.5 6v6c0 4.5 3 7.5 7.5 9 4.5-1.5 7.5-4.5 7.5-9V6z',
  eye: 'M2 12s3.5-6.5 10-6.5S22 12 22 12s-3.5 6.5-10 6.5S2 12 2 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
  cards: 'M10 4h10v14H10zM7 7H4v14h11',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2',
  check: 'm4.5 12.5 5 5 10-11',
  cross: 'M6 6l12 12M18 6 6 18',
  dash: 'M6 12h12',
  warning: 'M12 3.5 2.5 20h19zM12 10v4.5M12 17.3v.1',
  crown: 'M4 18 3 7l5.5 4L12 4.5l3.5 6.5L21 7l-1 11z',
  globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18',
  sliders:
    'M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM8 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
  play: 'M7 4.5v15l12-7.5z',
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
