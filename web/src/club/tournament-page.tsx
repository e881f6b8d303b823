import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { api, at, unwrap } from '../api/client.js';
import { session } from '../api/session.js';
import { useFetched } from '../api/use-fetched.js';
import { clockText } from '../game/terms.js';
import { useStore } from '../platform/store.js';
import { dateAndTime, duration, SECONDS_IN } from '../platform/time.js';
import { t } from '../platform/words.js';
import { Loaded } from '../ui/failure.js';
import { PlayerLink } from '../ui/player-link.js';
import { Section } from '../ui/section.js';
import { useTitle } from '../ui/use-title.js';
import { Paged } from './paged.js';
import { Standings } from './standings.js';
import { Entry, Organising } from './tournament-actions.js';
import { OwnGames, Rounds } from './tournament-games.js';
import { kindText, StatusTag } from './tournament-list.js';
import type { TournamentProps } from './tournament-props.js';

function Terms({ tournament }: TournamentProps): ReactNode {
  const { organiserId, organiserName, clock, joinHours, roundDays, finishBy, rated, holidays, visibility } =
    tournament;
  const roundLimit = roundDays === null ? t('web.tournament.noLimit') : duration(roundDays * SECONDS_IN.day);
  return (
    <Section title={t('web.terms.title')}>
      <dl className="terms">
        <dt>{t('web.tournament.organiser')}</dt>
        <dd>
          <PlayerLink playerId={organiserId} name={organiserName} />
        </dd>
        <dt>{t('web.terms.clock')}</dt>
        <dd>
          {clockText(clock)} {!holidays && t('web.terms.noHolidays')}
        </dd>
        <dt>{t('web.tournament.toCome')}</dt>
        <dd>{duration(joinHours * SECONDS_IN.hour)}</dd>
        <dt>{t('web.tournament.aRound')}</dt>
        <dd>{finishBy ? t('web.table.until', { until: dateAndTime(finishBy) }) : roundLimit}</dd>
        <dt>{t('web.club.rating')}</dt>
        <dd>{t('web.terms.rated', { rated })}</dd>
        <dt>{t('web.terms.openTo')}</dt>
        <dd>{t('web.tournament.visibility', { visibility })}</dd>
      </dl>
    </Section>
  );
}

function History({ tournament: { id, version }, invite }: TournamentProps): ReactNode {
  return (
    <Paged
      name={['tournament', id, 'events', version]}
      page={(after?: number) =>
        unwrap(api.GET('/v1/tournaments/{id}/events', { params: { path: { id }, query: { after, invite } } }))
      }
      empty=""
    >
      {(events) => (
        <ol className="ruled">
          {events.map(({ seq, at: time, text }) => (
            <li key={seq}>
              <p>{text}</p>
              <small>{dateAndTime(time)}</small>
            </li>
          ))}
        </ol>
      )}
    </Paged>
  );
}

function Tournament(props: TournamentProps): ReactNode {
  const { tournament, isOrganiser } = props;
  useTitle(tournament.name);
  return (
    <>
      <div className="entry">
        <div>
          <h1>
            <bdi>{tournament.name}</bdi>
          </h1>
          <p className="muted">{kindText(tournament)}</p>
        </div>
        <StatusTag tournament={tournament} />
      </div>
      <div className="columns">
        <div className="stack">
          <OwnGames {...props} />
          <Entry {...props} />
          <Standings {...props} />
          {tournament.round > 0 && <Rounds {...props} />}
        </div>
        <div className="stack">
          {isOrganiser && <Organising {...props} />}
          <Terms {...props} />
          <details className="panel">
            <summary>{t('web.tournament.history')}</summary>
            <History {...props} />
          </details>
        </div>
      </div>
    </>
  );
}

export function TournamentPage({ id }: { id: string }): ReactNode {
  const me = useStore(session)?.id;
  const invite = useSearchParams()[0].get('invite') ?? undefined;
  const params = { ...at(id).params, query: { invite } };
  // Under `games`, so that news of any of the player's games fetches it again.
  const found = useFetched(['games', 'tournament', id], () =>
    unwrap(api.GET('/v1/tournaments/{id}', { params })),
  );
  return (
    <div className="page stack">
      <Loaded from={found}>
        {(tournament) => (
          <Tournament tournament={tournament} invite={invite} isOrganiser={tournament.organiserId === me} />
        )}
      </Loaded>
    </div>
  );
}
