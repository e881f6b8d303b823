import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { api, unwrap } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { findKind } from '../kinds.js';
import { t } from '../platform/words.js';
import { Paged } from './paged.js';

export function StatusTag({
  tournament: { status, format, round, rounds },
}: {
  tournament: Schemas['Tournament'];
}): ReactNode {
  const isInRounds = status === 'running' && format === 'swiss';
  return (
    <span className={status === 'open' ? 'tag soon' : 'tag'}>
      {isInRounds
        ? t('web.tournament.roundOf', { round, rounds: rounds ?? round })
        : t('web.tournament.status', { status })}
    </span>
  );
}

export function kindText({ ruleset, format, seats, players }: Schemas['Tournament']): string {
  return t('web.tournament.kind', {
    game: findKind(ruleset)?.name ?? ruleset,
    isSwiss: format === 'swiss',
    seats,
    players,
  });
}

export function TournamentList({ of }: { of: 'me' | 'all' }): ReactNode {
  const page = (after?: string): Promise<Schemas['TournamentPage']> => {
    const params = { query: { after, limit: 6 } };
    return unwrap(
      of === 'me' ? api.GET('/v1/me/tournaments', { params }) : api.GET('/v1/tournaments', { params }),
    );
  };
  return (
    <Paged name={['tournaments', of]} page={page} empty={t('web.tournament.none')}>
      {(tournaments) => (
        <ul className="ruled">
          {tournaments.map((tournament) => (
            <li key={tournament.id} className="entry">
              <span>
                <Link href={`/tournaments/${tournament.id}`}>
                  <bdi>{tournament.name}</bdi>
                </Link>
                <small>{kindText(tournament)}</small>
              </span>
              <StatusTag tournament={tournament} />
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}
