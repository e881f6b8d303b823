import type { PointerEvent, ReactNode } from 'react';
import { t } from '../platform/words.js';
import type { Moment } from './use-moment.js';

export type Point = readonly [seq: number, value: number];

export interface Mark {
  readonly seat: number;
  readonly at: Point;
  readonly label: string;
  readonly onPress: () => void;
}

interface PlotProps {
  title: string;
  /** A line for each seat. */
  lines: readonly (readonly Point[])[];
  range: readonly [low: number, high: number];
  format: (value: number) => string;
  marks?: readonly Mark[];
  stops: readonly number[];
  moment: Moment;
}

/** Each seat's line has its own dashes, so that colour is not needed to tell them apart. */
const DASHES = ['none', '8 4', '2 4', '10 4 2 4', '4 4'];

export function SeatLine({ seat, path }: { seat: number; path: string }): ReactNode {
  return <path className={`line seat-${seat}`} d={path} strokeDasharray={DASHES[seat]} />;
}

export function Plot({
  title,
  lines,
  range: [low, high],
  format,
  marks = [],
  stops,
  moment,
}: PlotProps): ReactNode {
  const [first = 0, last = 1] = [stops[0], stops.at(-1)];
  const x = (seq: number): number => (100 * (seq - first)) / (last - first);
  const y = (value: number): number => (100 * (high - value)) / (high - low);
  const pathOf = (line: readonly Point[]): string =>
    line.map(([seq, value], index) => `${index === 0 ? 'M' : 'L'}${x(seq)} ${y(value)}`).join('');
  const scrub = ({ currentTarget, clientX, buttons }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const seq = first + ((clientX - left) / width) * (last - first);
    if (buttons === 1) moment.seek(stops.find((stop) => stop >= Math.round(seq)) ?? last);
  };

  return (
    <figure className="plot" dir="ltr">
      <figcaption dir="auto">{title}</figcaption>
      <div className="axis" aria-hidden>
        <span>{format(high)}</span>
        <span>{format(low)}</span>
      </div>
      <div className="field-of-plot">
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={t('web.replay.plot', { title })}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            scrub(event);
          }}
          onPointerMove={scrub}
        >
          <path className="rule" d={`M0 ${y(low < 0 ? 0 : (low + high) / 2)}H100`} />
          {lines.map((line, seat) => (
            <SeatLine key={seat} seat={seat} path={pathOf(line)} />
          ))}
          <path className="cursor" d={`M${x(moment.seq)} 0V100`} />
        </svg>
        {marks.map(({ seat, at: [seq, value], label, onPress }) => (
          <span
            key={seq}
            className={`mark seat-${seat}`}
            title={label}
            style={{ left: `${x(seq)}%`, top: `${y(value)}%` }}
            aria-hidden
            onClick={onPress}
          />
        ))}
      </div>
    </figure>
  );
}
