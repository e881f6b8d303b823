import type { ReactNode } from 'react';
import { hasEnded } from '../api/client.js';
import { Prompt } from '../game/prompt.js';
import { frameScene } from '../local/frame-scene.js';
import { LocalPanel } from '../local/local-panel.js';
import { LocalResult } from '../local/local-result.js';
import { eventsUpTo, presentOf } from '../local/present.js';
import type { LocalGame } from '../local/use-local-game.js';
import { useUnfolding } from '../local/use-unfolding.js';
import { t } from '../platform/words.js';
import { Cloth } from '../table/cloth.js';
import { useControls } from '../table/controls.js';
import type { GameKind } from '../table/kind.js';
import { isNews } from '../table/news.js';
import { Retry } from '../ui/retry.js';
import type { Stretch } from '../worker/jobs.js';

interface VariationTableProps {
  kind: GameKind;
  game: LocalGame;
  stretch: Stretch;
  /** How the real game ended, in a sentence. */
  realEnding: string;
  /** What stands above the table. */
  head: (progress: string | null) => ReactNode;
}

export function VariationTable({ kind, game, stretch, realEnding, head }: VariationTableProps): ReactNode {
  const { view, replay } = stretch;
  const { beat, skip } = useUnfolding(kind, stretch);
  const sight = beat?.frame ?? presentOf(stretch);
  const past = eventsUpTo(sight.seq, game.stretches);
  const scene = frameScene(replay, sight, past, eventsUpTo(sight.seq, [stretch]));
  const moves = beat || game.isThinking ? [] : view.legalMoves;
  const controls = useControls(kind, moves, game.play);
  const isOver = hasEnded(view) && !beat;
  const others = view.seats.flatMap(({ left }, seat) => (left || seat === view.you ? [] : [seat]));

  return (
    <div className="table-page variation">
      <div className="stack">
        {head(scene && kind.progress(scene.table))}
        {isOver && (
          <LocalResult view={view}>
            <p>{t('web.variation.ending', { ending: past.at(-1)?.text ?? '' })}</p>
            <p>{t('web.variation.realEnding', { ending: realEnding })}</p>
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
        <p className="muted">{t('web.variation.begins')}</p>
      </LocalPanel>
    </div>
  );
}
