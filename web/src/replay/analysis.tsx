import { type ReactNode, useMemo } from 'react';
import type { Replay } from '../api/types.js';
import type { Fetched } from '../api/use-fetched.js';
import { numeral, percent } from '../platform/numbers.js';
import { t } from '../platform/words.js';
import type { GameKind } from '../table/kind.js';
import { Loading } from '../ui/failure.js';
import { Retry } from '../ui/retry.js';
import { costlyMoves, criticism, positionBefore, type Review } from './advice.js';
import { Plot, type Point, SeatLine } from './plot.js';
import type { Moment } from './use-moment.js';

function chanceLines({ decisions }: Review, { seats, result, version, as, you }: Replay): Point[][] {
  const winners = result?.winners ?? [];
  const lineOf = (seat: number): Point[] => [
    ...decisions.filter((decision) => decision.seat === seat).map(({ seq, chance }): Point => [seq, chance]),
    [version, winners.includes(seat) ? 1 / winners.length : 0],
  ];
  return seats.map((_occupant, seat) => (as === 'all' || seat === you ? lineOf(seat) : []));
}

function scoreLines(kind: GameKind, { frames, seats }: Replay, stops: readonly number[]): Point[][] {
  const rows = stops.map((seq) => {
    const table = frames[seq - 1]?.table;
    return { seq, points: table ? kind.scores(table) : [] };
  });
  return seats.map((_occupant, seat) => rows.map(({ seq, points }): Point => [seq, points[seat] ?? 0]));
}

interface AnalysisProps {
  kind: GameKind;
  /** Through the chosen eyes. */
  replay: Replay;
  /** As much of it as those eyes may see, once it has come. */
  review: Review | undefined;
  /** Undefined where no review is to come. */
  reviewing: Pick<Fetched<Review>, 'error' | 'mutate'> | undefined;
  stops: readonly number[];
  moment: Moment;
  /** Goes to a moment, and brings the table into sight. */
  onShow: (seq: number) => void;
}

export function Analysis({
  kind,
  replay,
  review,
  reviewing,
  stops,
  moment,
  onShow,
}: AnalysisProps): ReactNode {
  const scores = useMemo(() => {
    const lines = scoreLines(kind, replay, stops);
    const all = [...new Set(lines.flat().map(([, points]) => points))];
    return { lines, range: [Math.min(0, ...all), Math.max(1, ...all)] as const };
  }, [kind, replay, stops]);
  const marks = costlyMoves(review).map((decision) => ({
    seat: decision.seat,
    at: [decision.seq, decision.chance] as const,
    label: criticism(decision, replay),
    onPress: () => onShow(positionBefore(decision)),
  }));

  return (
    <section className="panel stack" aria-label={t('web.replay.analysis')}>
      <div className="columns">
        <Plot title={t('web.replay.score')} {...scores} format={numeral} stops={stops} moment={moment} />
        {review && (
          <Plot
            title={t('web.replay.chances')}
            lines={chanceLines(review, replay)}
            range={[0, 1]}
            format={percent}
            marks={marks}
            stops={stops}
            moment={moment}
          />
        )}
        {reviewing && !review && !reviewing.error && <Loading>{t('web.replay.reviewing')}</Loading>}
        {reviewing && !review && <Retry error={reviewing.error} onRetry={() => reviewing.mutate()} />}
      </div>
      <ul className="row legend">
        {replay.seats.map(({ name }, seat) => (
          <li key={seat}>
            <svg viewBox="0 0 28 6" aria-hidden>
              <SeatLine seat={seat} path="M0 3h28" />
            </svg>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      {replay.as !== 'all' && replay.result && (
        <small>{t('web.replay.partReview', { isSeat: replay.you !== null })}</small>
      )}
      {review && marks.length === 0 && <p>{t('web.replay.noneCostly')}</p>}
      {marks.length > 0 && (
        <details>
          <summary>{t('web.replay.costlyCount', { count: marks.length })}</summary>
          <small>{t('web.replay.estimates')}</small>
          <ul className="story" aria-label={t('web.replay.costly')}>
            {marks.map(({ at: [seq], label, onPress }) => (
              <li key={seq}>
                <button onClick={onPress}>{label}</button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
