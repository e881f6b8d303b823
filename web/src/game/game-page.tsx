import './game.css';
import { type ReactNode, useState } from 'react';
import { Link, Redirect, useSearchParams } from 'wouter';
import { SignInLink } from '../account/sign-in-link.js';
import { ApiError } from '../api/client.js';
import { useCards } from '../api/lookups.js';
import { session, wasRevoked } from '../api/session.js';
import type { GameView } from '../api/types.js';
import { useEvidence } from '../fairness/use-evidence.js';
import { useStore } from '../platform/store.js';
import { t } from '../platform/words.js';
import { Failure, Loading } from '../ui/failure.js';
import { Sheet } from '../ui/sheet.js';
import { GameTable } from './game-table.js';
import type { LiveGame } from './live-game.js';
import { useLiveGame } from './use-live-game.js';
import { WaitingRoom } from './waiting-room.js';

interface NoSuchGameProps {
  error: Error;
  /** The server says the same of every game that it hides, so the reason comes from what this page knows. */
  had?: 'seen' | 'invite';
}

export function NoSuchGame({ error, had }: NoSuchGameProps): ReactNode {
  const player = useStore(session);
  const isRevoked = useStore(wasRevoked);
  const isHidden = error instanceof ApiError && error.code === 'game-not-found';
  return (
    <Sheet title={t('web.game.hidden')}>
      {!isHidden && <Failure error={error} />}
      {isHidden && !isRevoked && (
        <p role="alert">{had ? t(`web.game.lost.${had}`) : t('web.fault.noGame')}</p>
      )}
      <p>{t('web.game.private')}</p>
      <div className="row">
        <SignInLink className="button primary">
          {player ? t('web.game.signInAsOther') : t('web.game.signInToPlay')}
        </SignInLink>
        <Link href="/" className="button">
          {t('web.account.toGames')}
        </Link>
      </div>
    </Sheet>
  );
}

function Start({ view }: { view: GameView }): ReactNode {
  const [isYourTurn] = useState(view.legalMoves.length > 0);
  if (view.you === null) return <p className="notice above-table">{t('web.game.startedWithout')}</p>;
  return <p className="unseen">{t('web.game.hasStarted', { isYourTurn })}</p>;
}

function Game({ game, view }: { game: LiveGame; view: GameView }): ReactNode {
  const cards = useCards(game.id, game.invite);
  const [arrivedAt] = useState(view.status);
  useEvidence(view);
  if (arrivedAt === 'finished' && view.you === null)
    return <Redirect to={`/games/${view.id}/replay`} replace />;
  if (!cards) return <Loading />;
  const hasJustStarted = arrivedAt === 'open' && view.table !== null;
  return (
    <>
      {/* It is here before the table, since a screen reader passes over what a new live region begins with. */}
      <div aria-live="assertive">{hasJustStarted && <Start view={view} />}</div>
      {view.table ? (
        <GameTable game={game} view={view} table={view.table} cards={cards} />
      ) : (
        <WaitingRoom game={game} view={view} cards={cards} />
      )}
    </>
  );
}

function FollowedGame({ id, invite }: { id: string; invite: string | undefined }): ReactNode {
  const game = useLiveGame(id, invite);
  const { view, error } = useStore(game);
  if (error)
    return <NoSuchGame error={error} had={view ? 'seen' : invite === undefined ? undefined : 'invite'} />;
  return view ? <Game game={game} view={view} /> : <Loading />;
}

export function GamePage({ id }: { id: string }): ReactNode {
  const [search] = useSearchParams();
  const token = useStore(session)?.token;
  return <FollowedGame key={token} id={id} invite={search.get('invite') ?? undefined} />;
}
