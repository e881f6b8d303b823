import './game.css';
import { type ReactNode, useEffect, useState } from 'react';
import { Redirect, useSearchParams } from 'wouter';
import { SignInLink } from '../account/sign-in-link.js';
import { useCards } from '../api/lookups.js';
import { session } from '../api/session.js';
import type { GameView } from '../api/types.js';
import { useEvidence } from '../fairness/use-evidence.js';
import { holdsStreams } from '../platform/front-tab.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import { Failure, Loading } from '../ui/failure.js';
import { Sheet } from '../ui/sheet.js';
import { GameTable } from './game-table.js';
import { LiveGame } from './live-game.js';
import { WaitingRoom } from './waiting-room.js';

export function NoSuchGame({ error }: { error: Error }): ReactNode {
  const player = useStore(session);
  return (
    <Sheet title={t('web.game.hidden')}>
      <Failure error={error} />
      <p>{t('web.game.private')}</p>
      <SignInLink className="button primary">
        {player ? t('web.game.signInAsOther') : t('web.game.signInToPlay')}
      </SignInLink>
    </Sheet>
  );
}

function Game({ game, view }: { game: LiveGame; view: GameView }): ReactNode {
  const cards = useCards(game.id, game.invite);
  const [cameLate] = useState(view.status === 'finished');
  useEvidence(view);
  if (cameLate && view.you === null) return <Redirect to={`/games/${view.id}/replay`} replace />;
  if (!cards) return <Loading />;
  if (!view.table) return <WaitingRoom game={game} view={view} cards={cards} />;
  return <GameTable game={game} view={view} table={view.table} cards={cards} />;
}

function FollowedGame({ id, invite }: { id: string; invite: string | undefined }): ReactNode {
  const [game] = useState(() => new LiveGame(id, invite));
  const { view, error, isConnected } = useStore(game);
  const streaming = useStore(holdsStreams);
  useEffect(() => {
    const controller = new AbortController();
    if (streaming) void game.follow(controller.signal);
    return () => controller.abort();
  }, [game, streaming]);

  if (error) return <NoSuchGame error={error} />;
  return (
    <>
      {!isConnected && (
        <p className="offline" role="status">
          {t('web.game.offline')}
        </p>
      )}
      {view ? <Game game={game} view={view} /> : <Loading />}
    </>
  );
}

export function GamePage({ id }: { id: string }): ReactNode {
  const [search] = useSearchParams();
  const token = useStore(session)?.token;
  return <FollowedGame key={token} id={id} invite={search.get('invite') ?? undefined} />;
}
