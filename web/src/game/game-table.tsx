import { type ReactNode, useState } from 'react';
import { SignInLink } from '../account/sign-in-link.js';
import { client, hasEnded } from '../api/client.js';
import { session } from '../api/session.js';
import { waitingGames } from '../api/turns.js';
import type { Card, GameView, LegalMove, Table } from '../api/types.js';
import { useAction } from '../api/use-action.js';
import { kindOf } from '../kinds.js';
import { holdsStreams } from '../platform/front-tab.js';
import { useStore } from '../platform/store.js';
import { rich, say } from '../platform/words.js';
import { ArrangedBanner } from '../table/arranged.js';
import { Cloth } from '../table/cloth.js';
import { useControls } from '../table/controls.js';
import type { Scene } from '../table/kind.js';
import { Failure } from '../ui/failure.js';
import { useTitle } from '../ui/use-title.js';
import { lastCommand, lastMoveOf } from './last-turn.js';
import type { LiveGame } from './live-game.js';
import { Nudges } from './nudges.js';
import { Outcome } from './outcome.js';
import { Playback } from './playback.js';
import { Prompt } from './prompt.js';
import { Recap } from './recap.js';
import { SidePanel } from './side-panel.js';

interface GameTableProps {
  game: LiveGame;
  view: GameView;
  table: Table;
  cards: readonly Card[];
}

export function GameTable({ game, view, table, cards }: GameTableProps): ReactNode {
  const kind = kindOf(view);
  const { events } = useStore(game);
  const player = useStore(session);
  const [playback] = useState(() => new Playback(game));
  const shown = useStore(playback) ?? view;
  const past = events.slice(0, shown.version);
  const { you } = view;
  const scene: Scene = {
    table: shown.table ?? table,
    seats: view.seats.map((seat, index) => ({ ...seat, left: shown.seats[index]?.left ?? false })),
    you,
    waitingFor: shown.waitingFor,
    winners: shown.result?.winners ?? [],
    cards,
    recent:
      you === null || hasEnded(shown) ? lastCommand(past) : past.slice(Math.max(0, lastMoveOf(you, past))),
  };

  const { busy, error, run } = useAction();
  const play = (move: LegalMove): void => run(async () => game.accept(await client.move(view.id, move)));
  // While earlier moments are shown, moves are offered only if they answer the decision that is on show.
  const moves = shown.legalMoves[0]?.n === view.legalMoves[0]?.n && !busy ? view.legalMoves : [];
  const controls = useControls(kind, moves, play);

  const isListedAsWaiting = useStore(waitingGames).includes(view.id);
  useTitle(kind.name, useStore(holdsStreams) ? view.legalMoves.length > 0 : isListedAsWaiting);

  return (
    <div className="table-page">
      <div className="stack">
        <h1>
          {kind.name} <small>{kind.progress(scene.table)}</small>
        </h1>
        {view.arranged && <ArrangedBanner />}
        {!player && (
          <p className="notice">
            {rich(say('web.game.watching'), { link: (words) => <SignInLink>{words}</SignInLink> })}
          </p>
        )}
        {hasEnded(shown) && <Outcome view={view} events={events} />}
        {you !== null && !hasEnded(view) && (
          <Recap kind={kind} view={view} you={you} events={events} playback={playback} />
        )}
        <Nudges game={game} view={view} />
        <Cloth kind={kind} scene={scene} controls={controls}>
          {!hasEnded(shown) && (
            <Prompt
              view={shown}
              decision={moves[0]?.n}
              news={past.findLast(({ type }) => type in kind.dwell || type === 'SeatLeft')}
              onSkip={shown.version < view.version ? playback.skip : undefined}
            />
          )}
          <Failure error={error} />
        </Cloth>
      </div>
      <SidePanel
        game={game}
        view={view}
        cards={cards}
        story={past.filter(({ type }) => !kind.minor.includes(type))}
      />
    </div>
  );
}
