import { type ReactNode, useMemo } from 'react';
import type { Occupant, Replay, Schemas } from '../api/types.js';
import type { Fetched } from '../api/use-fetched.js';
import { numeral, percent } from '../platform/numbers.js';
import { t } from '../platform/words.js';
import type { GameKind } from '../table/kind.js';
import { nameOf } from '../table/seat.js';
import { Failure, Loading } from '../ui/failure.js';
import { Plot, type Point, SeatLine } from './plot.js';
import type { Moment } from './use-moment.js';

type Review = Schemas['Review'];

function criticism(
  { seat, label, chance, preferred }: Schemas['ReviewedDecision'],
  seats: readonly Occupant[],
): string {
  return t('web.replay.criticism', {
    player: nameOf({ seats }, seat),
    move: label,
    chance: percent(chance),
    better: preferred.label,
    betterChance: percent(preferred.chance),
  });
}

function costly(review: Review | undefined): Schemas['ReviewedDecision'][] {
  return review?.decisions.filter(({ seq }) => review.costliest.includes(seq)) ?? [];
}

export function Remark({
  review,
  seq,
  seats,
}: {
  review: Review | undefined;
  seq: number;
  seats: readonly Occupant[];
}): ReactNode {
  const decision = costly(review).find((each) => each.seq === seq);
  return (
    decision && <p className="remark">{t('web.replay.remark', { criticism: criticism(decision, seats) })}</p>
  );
}

function chanceLines({ decisions }: Review, { seats, result, version }: Replay): Point[][] {
  const winners = result?.winners ?? [];
  return seats.map((_occupant, seat) => [
    ...decisions.filter((decision) => decision.seat === seat).map(({ seq, chance }): Point => [seq, chance]),
    [version, winners.includes(seat) ? 1 / winners.length : 0],
  ]);
}

interface AnalysisProps {
  kind: GameKind;
  replay: Replay;
  review: Fetched<Review> | undefined;
  stops: readonly number[];
  moment: Moment;
}

export function Analysis({ kind, replay, review, stops, moment }: AnalysisProps): ReactNode {
  const { seats } = replay;
  const scores = useMemo(() => {
    const rows = stops.map((seq) => {
      const table = replay.frames[seq - 1]?.table;
      return { seq, points: table ? kind.scores(table) : [] };
    });
    const all = [...new Set(rows.flatMap(({ points }) => points))];
    const lines = replay.seats.map((_occupant, seat) =>
      rows.map(({ seq, points }): Point => [seq, points[seat] ?? 0]),
    );
    return { lines, range: [Math.min(0, ...all), Math.max(1, ...all)] as const };
  }, [kind, replay, stops]);
  const ready = review?.data?.status === 'ready' ? review.data : undefined;
  const mistakes = costly(ready);
  const marks = mistakes.map((decision) => ({
    seat: decision.seat,
    at: [decision.seq, decision.chance] as const,
    label: criticism(decision, seats),
  }));

  return (
    <section className="panel stack" aria-label={t('web.replay.analysis')}>
      <div className="columns">
        <Plot title={t('web.replay.score')} {...scores} format={numeral} stops={stops} moment={moment} />
        {ready && (
          <Plot
            title={t('web.replay.chances')}
            lines={chanceLines(ready, replay)}
            range={[0, 1]}
            format={percent}
            marks={marks}
            stops={stops}
            moment={moment}
          />
        )}
        {review &&
          !ready &&
          (review.error ? <Failure error={review.error} /> : <Loading>{t('web.replay.reviewing')}</Loading>)}
      </div>
      <ul className="row legend">
        {seats.map(({ name }, seat) => (
          <li key={seat}>
            <svg viewBox="0 0 28 6" aria-hidden>
              <SeatLine seat={seat} path="M0 3h28" />
            </svg>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      {marks.length > 0 && (
        <details>
          <summary>{t('web.replay.costlyCount', { count: marks.length })}</summary>
          <small>{t('web.replay.estimates')}</small>
          <ul className="story" aria-label={t('web.replay.costly')}>
            {marks.map(({ at: [seq], label }) => (
              <li key={seq}>
                <button onClick={() => moment.seek(seq)}>{label}</button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
