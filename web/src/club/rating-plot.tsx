import type { ReactNode } from 'react';
import { api, unwrap } from '../api/client.js';
import { useFetched } from '../api/use-fetched.js';
import { numeral } from '../platform/numbers.js';
import { t } from '../platform/words.js';
import type { GameKind } from '../table/kind.js';

const FIRST_RATING = 1000;
const PLOTTED_GAMES = 200;

export function RatingPlot({
  id,
  ruleset,
  games,
}: {
  id: string;
  ruleset: GameKind['id'];
  games: number;
}): ReactNode {
  const params = { path: { id, ruleset }, query: { limit: PLOTTED_GAMES } };
  const { data } = useFetched(
    ['rating', id, ruleset, games],
    () => unwrap(api.GET('/v1/players/{id}/ratings/{ruleset}', { params })),
    { refreshInterval: 0 },
  );
  if (!data) return null;
  const ratings = [
    ...data.items.map(({ rating }) => rating),
    ...(data.next === null ? [FIRST_RATING] : []),
  ].reverse();
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const path = ratings.map(
    (rating, index) =>
      `${(100 * index) / (ratings.length - 1)} ${(100 * (high - rating)) / (high - low || 1)}`,
  );
  const words = t('web.club.plot', { count: data.items.length, low, high });
  return (
    <figure className="rating-plot" dir="ltr">
      <div className="axis" aria-hidden>
        <span>{numeral(high)}</span>
        <span>{numeral(low)}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        <path d={`M${path.join(' ')}`} />
      </svg>
      <figcaption dir="auto">{words}</figcaption>
    </figure>
  );
}
