import type { ReactNode } from 'react';
import { SIGNS } from '../../../src/domain/pictures/art/signs.js';

const PATHS = {
  ...SIGNS,
  shield: 'M12 3 4.5 6v6c0 4.5 3 7.5 7.5 9 4.5-1.5 7.5-4.5 7.5-9V6z',
  cards: 'M10 4h10v14H10zM7 7H4v14h11',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2',
  check: 'm4.5 12.5 5 5 10-11',
  cross: 'M6 6l12 12M18 6 6 18',
  dash: 'M6 12h12',
  warning: 'M12 3.5 2.5 20h19zM12 10v4.5M12 17.3v.1',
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
