import { useEffect, useEffectEvent, useState } from 'react';
import type { Eyes } from './pages.js';

const STEP_MS = 1100;
/** Safari throws if the address is changed more than a hundred times in ten seconds. */
const ADDRESS_DELAY_MS = 250;

export interface Moment {
  readonly seq: number;
  readonly eyes: Eyes;
  readonly isPlaying: boolean;
  /** Of this moment, through these eyes. */
  readonly link: string;
  readonly seek: (seq: number) => void;
  readonly step: (stops: number) => void;
  readonly togglePlay: () => void;
  readonly setEyes: (eyes: Eyes) => void;
}

function fromAddress(name: string): string {
  return new URLSearchParams(location.search).get(name) ?? '';
}

/** Where the viewer is. `stops` are the rising `seq`s that stepping lands on; a link can name any other. */
export function useMoment(stops: readonly number[], allEyes: readonly Eyes[], isLinkable: boolean): Moment {
  const [first = 1, last = 1] = [stops[0], stops.at(-1)];
  const [seq, setSeq] = useState(() => Math.min(last, Math.max(first, parseInt(fromAddress('at')) || first)));
  const [eyes, setEyes] = useState(() => allEyes.find((each) => each === fromAddress('as')) ?? 'all');
  const [wantsToPlay, setPlaying] = useState(false);
  const isPlaying = wantsToPlay && seq < last;
  const query = `?at=${seq}&as=${eyes}`;

  const stopAfter = (count: number): number =>
    count > 0
      ? (stops.filter((stop) => stop > seq)[count - 1] ?? last)
      : (stops.filter((stop) => stop < seq).at(count) ?? first);
  const advance = useEffectEvent(() => setSeq(stopAfter(1)));
  useEffect(() => {
    const timer = isPlaying ? setInterval(advance, STEP_MS) : undefined;
    return () => clearInterval(timer);
  }, [isPlaying]);
  useEffect(() => {
    const timer = isLinkable
      ? setTimeout(() => history.replaceState(null, '', query), ADDRESS_DELAY_MS)
      : undefined;
    return () => clearTimeout(timer);
  }, [query, isLinkable]);

  const seek = (to: number): void => {
    setPlaying(false);
    setSeq(Math.min(last, Math.max(first, to)));
  };
  const togglePlay = (): void => {
    if (!isPlaying) setSeq(seq === last ? first : stopAfter(1));
    setPlaying(!isPlaying);
  };
  const link = location.origin + location.pathname + query;
  return { seq, eyes, isPlaying, link, seek, step: (count) => seek(stopAfter(count)), togglePlay, setEyes };
}
