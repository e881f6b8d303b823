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

/** With those that wait for the player, these hold each of their games exactly once. */
const OTHER_LISTS = [
  [t('web.lobby.notStarted'), { status: 'open' }],
  [t('web.lobby.waiting'), { status: 'running', waiting: false, left: false, order: 'played' }],
  [t('web.lobby.goingOn'), { status: 'running', left: true, order: 'played' }],
  [t('web.lobby.finished'), { status: 'finished', order: 'played' }],
  [t('web.lobby.cancelled'), { status: 'cancelled', order: 'played' }],
] as const;

export function HomePage(): ReactNode {
  const player = useStore(session);
  useTitle(t('web.common.games'));
  return (
    <div key={player?.id} className="page stack">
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
            {OTHER_LISTS.map(([title, query]) => (
              <GameList key={title} title={title} of="me" query={query} />
            ))}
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
          <GameList title={t('web.lobby.watch')} of="all" query={{ status: 'running', order: 'played' }} />
          <GameList title={t('web.lobby.replays')} of="all" query={{ status: 'finished', order: 'played' }} />
        </div>
      </div>
    </div>
  );
}
