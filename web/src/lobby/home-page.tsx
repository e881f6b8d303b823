import './lobby.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { RecoveryNote } from '../account/recovery-note.js';
import { SignUpForm } from '../account/sign-up.js';
import { session } from '../api/session.js';
import { waitingGames } from '../api/turns.js';
import { useStore } from '../platform/store.js';
import { useTitle } from '../ui/use-title.js';
import { GameList } from './game-list.js';
import { QuickPlay } from './quick-play.js';
import { Welcome } from './welcome.js';

export function HomePage(): ReactNode {
  const player = useStore(session);
  const waiting = useStore(waitingGames).join();
  useTitle('Games');
  return (
    <div className="page stack">
      {player ? (
        <div className="row greeting">
          <h1>
            Hello, <bdi>{player.name}</bdi>
          </h1>
          <Link href="/new" className="button">
            Create a game
          </Link>
        </div>
      ) : (
        <Welcome>
          <SignUpForm submit="Start" />
        </Welcome>
      )}
      {player && <GameList title="Your turn" of="me" query={{ waiting: true }} revision={waiting} />}
      <QuickPlay canPlay={player !== null} />
      <div className="columns">
        {player && (
          <div className="stack">
            <GameList
              title="Waiting for others"
              of="me"
              query={{ status: 'running', waiting: false }}
              revision={waiting}
            />
            <GameList title="Not yet started" of="me" query={{ status: 'open' }} revision={waiting} />
            <GameList title="Finished" of="me" query={{ status: 'finished' }} revision={waiting} />
            <RecoveryNote />
          </div>
        )}
        <div className="stack">
          <GameList
            title="Open tables"
            of="all"
            query={{ status: 'open' }}
            empty="Nobody is looking for players just now. A game that is created as public is listed here."
          />
          <GameList title="Watch a game" of="all" query={{ status: 'running' }} />
          <GameList title="Public replays" of="all" query={{ status: 'finished' }} />
        </div>
      </div>
    </div>
  );
}
