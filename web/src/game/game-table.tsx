import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { RecoveryNote } from '../account/recovery-note.js';
import { SignInLink } from '../account/sign-in-link.js';
import { cache } from '../api/cache.js';
import { client, hasEnded } from '../api/client.js';
import { UNTIL_REACHED } from '../api/connection.js';
import { session } from '../api/session.js';
import { waitingGames } from '../api/turns.js';
import type { Card, GameView, LegalMove, Table } from '../api/types.js';
import { kindOf } from '../kinds.js';
import { holdsStreams } from '../platform/front-tab.js';
import { useStore } from '../platform/store.js';
import { isolated, rich, say } from '../platform/words.js';
import { ArrangedBanner } from '../table/arranged.js';
import { Cloth } from '../table/cloth.js';
import { useControls } from '../table/controls.js';
import type { GameKind } from '../table/kind.js';
import { lastMoveOf } from '../table/last-move.js';
import { isNews, isTold } from '../table/news.js';
import { Failure } from '../ui/failure.js';
import { useTitle } from '../ui/use-title.js';
import { Announcer } from './announcer.js';
import type { LiveGame } from './live-game.js';
import { NextGame } from './next-game.js';
import { Nudges } from './nudges.js';
import { Outcome } from './outcome.js';
import { OwnStanding } from './own-standing.js';
import { isPressedForTime, Playback } from './playback.js';
import { Prompt } from './prompt.js';
import { Recap } from './recap.js';
import { SidePanel } from './side-panel.js';
import { useScene } from './use-scene.js';

interface GameTableProps {
  game: LiveGame;
  view: GameView;
  table: Table;
  cards: readonly Card[];
}

/** While an earlier moment is on show, a move must answer its decision, unless waiting would cost the player time. */
function offeredMoves(kind: GameKind, view: GameView, shown: GameView): readonly LegalMove[] {
  if (shown.legalMoves[0]?.n === view.legalMoves[0]?.n) return view.legalMoves;
  return isPressedForTime(view) ? view.legalMoves.filter((move) => kind.isOfferedEarly?.(move)) : [];
}

export function GameTable({ game, view, table, cards }: GameTableProps): ReactNode {
  const kind = kindOf(view);
  const { events } = useStore(game);
  const player = useStore(session);
  const [playback] = useState(() => new Playback(game));
  useEffect(() => playback.attach(), [playback]);
  const shown = useStore(playback) ?? view;
  const past = events.slice(0, shown.version);
  const story = past.filter((event) => isTold(kind, event));
  const scene = useScene({ view, shown, table, past, cards });
  const { you } = view;

  const sending = useMutation(
    {
      mutationFn: async (move: LegalMove) => game.accept(await client.move(view.id, move)),
      ...UNTIL_REACHED,
    },
    cache,
  );
  const pending = sending.isPending ? sending.variables : undefined;
  const moves = pending ? [] : offeredMoves(kind, view, shown);
  const controls = useControls(kind, moves, sending.mutate);
  const select = (piece: string | null): void => {
    // A move is weighed against the table as it is now.
    if (moves.length > 0 && controls.movesOf(piece).length > 0) playback.skip();
    controls.select(piece);
  };

  const isListedAsWaiting = useStore(waitingGames).includes(view.id);
  useTitle(
    view.title ? isolated(view.title) : kind.name,
    useStore(holdsStreams) ? view.legalMoves.length > 0 : isListedAsWaiting,
  );

  const isPlaying = you !== null && !hasEnded(view);
  const lastMove = you === null ? -1 : lastMoveOf(you, events);
  return (
    <div className="table-page">
      <div className="stack">
        <div className="row spread table-head">
          <h1>
            <bdi>{view.title ?? kind.name}</bdi> <small>{kind.progress(scene.table)}</small>
          </h1>
          <NextGame from={view.id} />
        </div>
        {view.arranged && <ArrangedBanner />}
        {!player && (
          <p className="notice">
            {rich(say('web.game.watching'), { link: (words) => <SignInLink>{words}</SignInLink> })}
          </p>
        )}
        {hasEnded(shown) && <Outcome view={view} events={events} />}
        {isPlaying && <OwnStanding you={you} events={events} />}
        {isPlaying && <Recap kind={kind} you={you} events={events} playback={playback} />}
        <Nudges game={game} view={view} />
        <Cloth kind={kind} scene={scene} controls={{ ...controls, select, isBusy: pending !== undefined }}>
          {!hasEnded(shown) && (
            <Prompt
              view={{ ...shown, seats: view.seats }}
              decision={moves[0]?.n}
              news={past.findLast((event) => isNews(kind, event))}
              pending={pending}
              onSkip={shown.version < view.version ? playback.skip : undefined}
            />
          )}
          <Failure error={sending.error ?? undefined} />
        </Cloth>
        <Announcer kind={kind} story={story} />
        {you !== null && <RecoveryNote folded />}
      </div>
      <SidePanel
        game={game}
        view={view}
        scene={scene}
        story={story}
        onRewind={lastMove < 0 ? undefined : () => playback.rewind(lastMove)}
      />
    </div>
  );
}
