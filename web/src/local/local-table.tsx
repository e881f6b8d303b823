import type { ReactNode } from 'react';
import { hasEnded } from '../api/client.js';
import { Prompt } from '../game/prompt.js';
import { frameScene } from './frame-scene.js';
import { LocalPanel } from './local-panel.js';
import { LocalResult } from './local-result.js';
import { eventsUpTo, presentOf } from './present.js';
import type { LocalGame } from './use-local-game.js';
import { useUnfolding } from './use-unfolding.js';
import { t } from '../platform/words.js';
import { Cloth } from '../table/cloth.js';
import { useControls } from '../table/controls.js';
import type { GameKind } from '../table/kind.js';
import { isNews } from '../table/news.js';
import { Retry } from '../ui/retry.js';
import type { Stretch } from '../worker/jobs.js';

interface LocalTableProps {
  kind: GameKind;
  game: LocalGame;
  stretch: Stretch;
  /** For a variation: how the real game ended, in a sentence. */
  realEnding?: string;
  /** What stands above the table. */
  head: (progress: string | null) => ReactNode;
}

/** The table of a game that is played in this page alone. */
export function LocalTable({ kind, game, stretch, realEnding, head }: LocalTableProps): ReactNode {
  const { view, replay } = stretch;
  const { beat, skip } = useUnfolding(kind, stretch);
  const sight = beat?.frame ?? presentOf(stretch);
  const past = eventsUpTo(sight.seq, game.stretches);
  // What one seat was told must not pass for what another remembers.
  const isOneSeat = game.stretches.every((each) => each.view.you === view.you);
  const scene = frameScene(replay, sight, isOneSeat ? past : [], eventsUpTo(sight.seq, [stretch]));
  const moves = beat || game.isThinking ? [] : view.legalMoves;
  const controls = useControls(kind, moves, game.play);
  const isOver = hasEnded(view) && !beat;
  const isVariation = realEnding !== undefined;
  const ending = past.at(-1)?.text ?? '';
  const others = view.seats.flatMap(({ left }, seat) => (left || seat === view.you ? [] : [seat]));

  return (
    <div className="table-page variation">
      <div className="stack">
        {head(scene && kind.progress(scene.table))}
        {isOver && (
          <LocalResult view={view}>
            <p>{isVariation ? t('web.variation.ending', { ending }) : ending}</p>
            {isVariation && <p>{t('web.variation.realEnding', { ending: realEnding })}</p>}
          </LocalResult>
        )}
        {scene && (
          <Cloth kind={kind} scene={scene} controls={{ ...controls, isBusy: game.isThinking }}>
            {!isOver && (
              <Prompt
                view={{ ...view, waitingFor: game.isThinking ? others : [] }}
                decision={moves[0]?.n}
                news={past.findLast((event) => isNews(kind, event))}
                onSkip={beat && skip}
              />
            )}
            <Retry error={game.error} onRetry={game.retry} />
          </Cloth>
        )}
      </div>
      <LocalPanel kind={kind} cards={replay.cards} past={past}>
        {isVariation && <p className="muted">{t('web.variation.begins')}</p>}
      </LocalPanel>
    </div>
  );
}
