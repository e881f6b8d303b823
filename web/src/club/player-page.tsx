import type { ReactNode } from 'react';
import { api, unwrap } from '../api/client.js';
import { session } from '../api/session.js';
import type { Schemas } from '../api/types.js';
import { useFetched } from '../api/use-fetched.js';
import { findKind, KINDS } from '../kinds.js';
import { numeral, percent } from '../platform/numbers.js';
import { useStore } from '../platform/store.js';
import { roughly } from '../platform/time.js';
import { t } from '../platform/words.js';
import { Loaded } from '../ui/failure.js';
import { PlayerLink } from '../ui/player-link.js';
import { Section } from '../ui/section.js';
import { useTitle } from '../ui/use-title.js';
import { Figures } from './figures.js';
import { BlockButton, Challenge, useBlocked } from './opponents.js';
import { RatingPlot } from './rating-plot.js';

function Results({ stats }: { stats: Schemas['PlayerStats'] }): ReactNode {
  const { of, games, forfeits, secondsPerMove, results } = stats;
  return (
    <Section title={t('web.club.results')}>
      <p className="muted">{t('web.club.counted', { of, games })}</p>
      {games > 0 && (
        <>
          <Figures
            rows={results}
            columns={[
              {
                head: t('web.new.game'),
                cell: ({ ruleset, seats, withBots }) =>
                  t('web.club.table', { game: findKind(ruleset)?.name ?? ruleset, seats, withBots }),
                role: 'wide',
              },
              { head: t('web.club.games'), cell: (row) => numeral(row.games) },
              { head: t('web.club.wins'), cell: (row) => numeral(row.wins) },
              { head: t('web.club.share'), cell: (row) => percent(row.points / row.games), role: 'minor' },
            ]}
          />
          <p>
            {secondsPerMove !== null && t('web.club.promptness', { time: roughly(secondsPerMove) })}{' '}
            {t('web.club.forfeits', { count: forfeits })}
          </p>
        </>
      )}
    </Section>
  );
}

function Profile({ profile: { id, name, ratings, stats } }: { profile: Schemas['Profile'] }): ReactNode {
  const me = useStore(session)?.id;
  const isOther = me !== undefined && me !== id;
  const blocked = useBlocked(isOther)?.some(({ playerId }) => playerId === id);
  useTitle(name);
  return (
    <>
      <div className="entry">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        {isOther && blocked === false && <Challenge playerId={id} name={name} />}
        {isOther && blocked !== undefined && <BlockButton playerId={id} name={name} blocked={blocked} />}
      </div>
      <div className="columns">
        {KINDS.map(({ id: ruleset, name: game }) => {
          const rating = ratings[ruleset];
          return (
            <Section key={ruleset} title={game}>
              {rating ? (
                <>
                  <p>
                    <span className="rating-figure">{numeral(rating.rating)}</span>{' '}
                    <small>{t('web.club.ratedGames', { count: rating.games })}</small>
                  </p>
                  <RatingPlot id={id} ruleset={ruleset} games={rating.games} />
                </>
              ) : (
                <p className="muted">{t('web.club.unrated')}</p>
              )}
            </Section>
          );
        })}
        <Results stats={stats} />
        {stats.headToHead.length > 0 && (
          <Section title={t('web.club.headToHead')}>
            <Figures
              rows={stats.headToHead}
              columns={[
                { head: t('web.club.opponent'), cell: (row) => <PlayerLink {...row} />, role: 'wide' },
                { head: t('web.club.games'), cell: (row) => numeral(row.games), role: 'minor' },
                { head: t('web.club.ahead'), cell: (row) => numeral(row.ahead) },
                { head: t('web.club.behind'), cell: (row) => numeral(row.behind) },
              ]}
            />
          </Section>
        )}
      </div>
    </>
  );
}

export function PlayerPage({ id }: { id: string }): ReactNode {
  const profile = useFetched(['player', id], () =>
    unwrap(api.GET('/v1/players/{id}', { params: { path: { id } } })),
  );
  return (
    <div className="page stack">
      <Loaded from={profile}>{(data) => <Profile profile={data} />}</Loaded>
    </div>
  );
}
