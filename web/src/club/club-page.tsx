import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { SignUpForm } from '../account/sign-up.js';
import { session } from '../api/session.js';
import { KINDS } from '../kinds.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import { Section } from '../ui/section.js';
import { useTitle } from '../ui/use-title.js';
import { Leaderboard } from './leaderboard.js';
import { Blocked, Opponents } from './opponents.js';
import { QuickGame } from './quick-game.js';
import { TournamentList } from './tournament-list.js';

export function ClubPage(): ReactNode {
  const player = useStore(session);
  useTitle(t('web.club.title'));
  return (
    <div className="page stack">
      <div className="row greeting">
        <h1>{t('web.club.title')}</h1>
        {player && (
          <Link href={`/players/${player.id}`} className="button">
            {t('web.club.myPage')}
          </Link>
        )}
      </div>
      <div className="columns">
        <div className="stack">
          <Section title={t('web.club.quick')}>
            {player ? <QuickGame /> : <SignUpForm submit={t('web.common.continue')} />}
          </Section>
          {player && <Opponents />}
          {player && <Blocked />}
        </div>
        <div className="stack">
          {player && (
            <Section title={t('web.club.myTournaments')}>
              <TournamentList of="me" />
              <Link href="/tournaments/new" className="button">
                {t('web.club.organise')}
              </Link>
            </Section>
          )}
          <Section title={t('web.club.publicTournaments')}>
            <TournamentList of="all" />
          </Section>
          {KINDS.map((kind) => (
            <Leaderboard key={kind.id} kind={kind} />
          ))}
        </div>
      </div>
    </div>
  );
}
