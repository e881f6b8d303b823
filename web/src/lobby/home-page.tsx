import './lobby.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { RecoveryNote } from '../account/recovery-note.js';
import { SignUpForm } from '../account/sign-up.js';
import { session } from '../api/session.js';
import { useStore } from '../platform/store.js';
import { rich, say, t } from '../platform/words.js';
import { useTitle } from '../ui/use-title.js';
import { GameList } from './game-list.js';
import { QuickPlay } from './quick-play.js';
import { Welcome } from './welcome.js';

export function HomePage(): ReactNode {
  const player = useStore(session);
  useTitle(t('web.common.games'));
  return (
    <div className="page stack">
      {player ? (
        <div className="row greeting">
          <h1>{rich(say('web.lobby.hello', { name: player.name }))}</h1>
          <Link href="/new" className="button">
            {t('web.lobby.create')}
          </Link>
        </div>
      ) : (
        <Welcome>
          <SignUpForm submit={t('web.lobby.start')} />
        </Welcome>
      )}
      {player && (
        <GameList title={t('web.lobby.yourTurn')} of="me" query={{ waiting: true, order: 'deadline' }} />
      )}
      <QuickPlay canPlay={player !== null} />
      <div className="columns">
        {player && (
          <div className="stack">
            <GameList
              title={t('web.lobby.waiting')}
              of="me"
              query={{ status: 'running', waiting: false }}
            />
            <GameList
              title={t('web.lobby.notStarted')}
              of="me"
              query={{ status: 'open' }}
            />
            <GameList
              title={t('web.lobby.finished')}
              of="me"
              query={{ status: 'finished' }}
            />
            <RecoveryNote />
          </div>
        )}
        <div className="stack">
          <GameList
            title={t('web.lobby.open')}
            of="all"
            query={{ status: 'open' }}
            empty={t('web.lobby.noneOpen')}
          />
          <GameList title={t('web.lobby.watch')} of="all" query={{ status: 'running' }} />
          <GameList title={t('web.lobby.replays')} of="all" query={{ status: 'finished' }} />
        </div>
      </div>
    </div>
  );
}
